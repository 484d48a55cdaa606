import { Mic } from "lucide-preact";
import { sendAndClose } from "../../../table/session/requests.ts";
import { isGm, plays } from "../../../table/store.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { type Choice, ChoiceField, TextField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import { heroes, roleText, warrior } from "../state.ts";

const SORTS = ["complication", "simplification", "colour"] as const;

function Narration({ voices }: { voices: Choice[] }) {
  const blank = { fighter: voices[0].value, sort: SORTS[0], trait: "", text: "" };
  const [kept, set, forget] = useDraft(blank, "slayer.narration");
  const voiced = voices.some(({ value }) => value === kept.fighter);
  const typed = voiced ? kept : { ...kept, fighter: blank.fighter, trait: "" };
  const { fighter, sort, text } = typed;
  const bind = (name: keyof typeof typed, reset = {}) => ({
    label: t(`slayer.narrate.${name}`),
    value: typed[name],
    onChange: (value: string) => set({ ...typed, ...reset, [name]: value }),
  });
  const hero = warrior(fighter);
  const traits = hero?.details.traits.map((value) => ({
    value,
    label: roleText(hero.id, value),
  }));
  const intent = hero
    ? { kind: "narrate" as const, ...typed }
    : { kind: "decree" as const, sort, text };
  const narrate = async (aloud: boolean) => {
    if (!await sendAndClose({ ...intent, aloud })) return;
    forget();
    if (!isGm.value) toast(t("slayer.narrate.sent"));
  };
  return (
    <Form onSubmit={() => narrate(false)}>
      <TextField
        {...bind("text")}
        maxLength={500}
        required
        autofocus
        placeholder={t(`slayer.narrate.${sort}`)}
      />
      {voices.length > 1 && <ChoiceField {...bind("fighter", { trait: "" })} choices={voices} />}
      <ChoiceField
        {...bind("sort")}
        hint={t(`slayer.priced.${sort}.help`)}
        choices={SORTS.map((value) => ({
          value,
          label: t(`slayer.${hero ? "priced" : "kind"}.${value}`),
        }))}
      />
      {!!traits?.length && (
        <ChoiceField
          {...bind("trait")}
          choices={[{ value: "", label: t("slayer.narrate.no_trait") }, ...traits]}
        />
      )}
      <div class="row">
        <Button tone="primary" type="submit">
          {t(hero ? "slayer.narrate.propose" : "slayer.narrate.decree")}
        </Button>
        <Button icon={Mic} onClick={() => narrate(true)}>{t("slayer.field.aloud")}</Button>
      </div>
    </Form>
  );
}

export function Narrate() {
  const mine = heroes.value.filter((hero) => plays(hero));
  const voices = mine.map(({ id, name }) => ({ value: id, label: name }));
  if (isGm.value) voices.unshift({ value: "", label: t("slayer.overlord") });
  return (
    <Dialog title={t("slayer.tool.narrate")}>
      {voices.length
        ? <Narration voices={voices} />
        : <p class="empty">{t("refusal.slayer.cannot_narrate")}</p>}
    </Dialog>
  );
}
