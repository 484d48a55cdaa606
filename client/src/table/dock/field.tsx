import type { ComponentChild } from "preact";
import type { Choice, Field } from "../../net/wire.gen.ts";
import {
  CheckField,
  ChoiceField,
  NumberField,
  SelectField,
  TextField,
} from "../../ui/forms/fields.tsx";
import { isolated } from "../../ui/text.ts";
import { Portrait } from "../fighters/portrait.tsx";
import { help, say } from "../labels.ts";
import { fighterName } from "../translated-names.ts";
import { fighters } from "../store.ts";
import { LINE_LIMIT, type Value } from "./answer.ts";

const MOST_CHIPS = 6;

interface Props {
  field: Field;
  value: Value;
  onChange: (value: Value) => void;
  /** More words for a choice, such as the odds that it would give. */
  remark?: (choice: Choice) => string | undefined;
}

function Choices({ field, value, onChange, remark }: Props) {
  const choices = field.choices!.map((choice) => {
    const fighter = field.kind === "fighter" ? fighters.value[choice.value] : undefined;
    const own = choice.name ? fighterName(choice.name) : choice.label && say(choice.label);
    const words = [fighter?.name, own];
    const label = [...words, remark?.(choice)].filter(Boolean).map(isolated).join(" · ");
    return { value: choice.value, label, art: fighter && <Portrait fighter={fighter} /> };
  });
  const chosen = field.choices!.find((choice) => choice.value === value)?.label;
  const hint = (chosen && help(chosen)) ?? help(field.label);
  const Control = choices.length > MOST_CHIPS ? SelectField : ChoiceField;
  const shared = { label: say(field.label), value: value as string, onChange };
  return <Control {...shared} hint={hint} choices={choices} />;
}

/** The control for one of the engine's typed fields. */
export function TypedField(props: Props): ComponentChild {
  const { field, value, onChange } = props;
  const shared = { label: say(field.label), hint: help(field.label), onChange };
  switch (field.kind) {
    case "number":
      return <NumberField {...shared} value={+value} min={field.low ?? 0} max={field.high ?? 0} />;
    case "toggle":
      return <CheckField {...shared} value={!!value} />;
    case "text":
      return <TextField {...shared} value={`${value}`} maxLength={LINE_LIMIT} />;
    default:
      return <Choices {...props} />;
  }
}
