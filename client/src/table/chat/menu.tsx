/** What the commands do, without the commands: who speaks, how, and to whom. */
import type { Signal } from "@preact/signals";
import { bound, type Choice, SelectField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { guests, isGm, me } from "../store.ts";
import { fighterName } from "../translated-names.ts";
import { hearer, manner, speaker } from "./message.ts";
import { voices } from "./voices.tsx";

function speakers(): Choice[] {
  return [
    { value: "", label: t("chat.as_myself") },
    ...voices.value.map(({ id, name }) => ({ value: id, label: fighterName(name) })),
  ];
}

function manners(): Choice[] {
  const commands = ["", "me", "ooc", "roll", ...isGm.value ? ["desc"] : []];
  return commands.map((value) => ({ value, label: t(`chat.manner.${value || "say"}`) }));
}

function hearers(): Choice[] {
  const players = guests.value.filter(({ id }) => id !== me.value.seat)
    .map(({ id, name }) => ({ value: id, label: t("chat.to", { name }) }));
  return [{ value: "", label: t("chat.to_all") }, { value: "gm", label: t("chat.to_gm") }]
    .concat(players);
}

/** A choice that has since gone stays listed, or a whisper would seem to be for all. */
function Select({ name, of, among }: { name: string; of: Signal<string>; among: Choice[] }) {
  const listed = among.some(({ value }) => value === of.value);
  return (
    <SelectField
      label={t(`chat.${name}`)}
      hideLabel
      {...bound(of)}
      choices={listed ? among : [...among, { value: of.value, label: t("chat.gone") }]}
    />
  );
}

export function Menu() {
  return (
    <div class="chat-menu">
      <Select name="speaker" of={speaker} among={speakers()} />
      <Select name="manner" of={manner} among={manners()} />
      <Select name="hearer" of={hearer} among={hearers()} />
    </div>
  );
}
