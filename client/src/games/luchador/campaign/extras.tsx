import { Plus } from "lucide-preact";
import { Button } from "../../../ui/button.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { boundTo, SelectField, TextField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import type { Extra } from "../wire.gen.ts";
import { abilityName, choicesOf, PURSUITS, words } from "./terms.ts";

export function sameExtra(one: Extra, other: Extra): boolean {
  const same = one.name.localeCompare(other.name, undefined, { sensitivity: "accent" }) === 0;
  return same && one.kind === other.kind;
}

export function extraTitle({ kind, name }: Extra): string {
  return words("extras.title", { kind: abilityName(kind), name });
}

interface Props {
  verb: string;
  known: Extra[];
  disabled?: boolean;
  onAdd: (extra: Extra) => void;
}

export function NewExtra({ verb, known, disabled, onAdd }: Props) {
  const [typed, set] = useDraft<Extra>({ kind: "language", name: "", expertise: 0 });
  const extra = { ...typed, name: typed.name.trim() };
  const add = () => {
    onAdd(extra);
    set({ name: "" });
  };
  return (
    <Form class="career-line" onSubmit={add}>
      <SelectField
        label={words("extras.kind")}
        {...boundTo(typed, "kind", set)}
        choices={choicesOf(PURSUITS, "check")}
      />
      <TextField
        label={words("extras.subject")}
        placeholder={words(`extras.such_as.${typed.kind}`)}
        {...boundTo(typed, "name", set)}
        maxLength={60}
      />
      <Button
        type="submit"
        icon={Plus}
        disabled={disabled || !extra.name || known.some((each) => sameExtra(each, extra))}
      >
        {verb}
      </Button>
    </Form>
  );
}
