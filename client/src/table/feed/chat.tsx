import { SendHorizontal } from "lucide-preact";
import { IconButton } from "../../ui/button.tsx";
import { SelectField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { LineInput } from "../../ui/forms/line-input.tsx";
import { storedInTab } from "../../ui/saved/stored.ts";
import { t } from "../../ui/text.ts";
import { send } from "../session/requests.ts";
import { events, isGm, me, seats } from "../store.ts";

const typed = storedInTab("chat", "");
const hearer = storedInTab("hearer", "");

/** Whoever last whispered to this viewer. */
function whisperer(): string | undefined {
  const { seat } = me.value;
  const latest = events.value.findLast(({ facts }) =>
    facts.seat !== seat && (facts.to === seat || (isGm.value && facts.to === "gm"))
  );
  return latest && (isGm.value ? latest.facts.seat as string : "gm");
}

async function speak(): Promise<void> {
  const text = typed.value;
  if (!text.trim()) return;
  typed.value = "";
  const to = /^\s*\/reply\b/i.test(text) ? whisperer() : hearer.value || undefined;
  if (!await send({ kind: "chat", text, to }) && !typed.value) typed.value = text;
}

/** One who was chosen and has since gone stays listed, or a whisper would seem to be for all. */
function hearers() {
  const players = Object.values(seats.value)
    .filter(({ id, role, promoted }) => id !== me.value.seat && (role !== "gm" || promoted))
    .map(({ id, name }) => ({ value: id, label: t("chat.to", { name }) }));
  const choices = [
    { value: "", label: t("chat.to_all") },
    { value: "gm", label: t("chat.to_gm") },
    ...isGm.value ? players : [],
  ];
  const listed = choices.some(({ value }) => value === hearer.value);
  return listed ? choices : [...choices, { value: hearer.value, label: t("chat.to_nobody") }];
}

export function Chat() {
  return (
    <Form class="chat" onSubmit={speak}>
      <SelectField
        label={t("chat.hearer")}
        hideLabel
        value={hearer.value}
        choices={hearers()}
        onChange={(value) => hearer.value = value}
      />
      <LineInput
        text={typed}
        label={t("chat.label")}
        hint={t("chat.hint")}
        shortcut="C"
        limit={2000}
      />
      <IconButton icon={SendHorizontal} label={t("chat.send")} type="submit" />
    </Form>
  );
}
