import { CheckField, type Choice } from "../../ui/forms/fields.tsx";

interface Props {
  label: string;
  choices: Choice[];
  value: string[];
  onChange: (value: string[]) => void;
}

/** Any number of the choices. */
export function ChecksField({ label, choices, value, onChange }: Props) {
  const set = (id: string, on: boolean) =>
    onChange([...value.filter((each) => each !== id), ...on ? [id] : []]);
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      {choices.map(({ value: id, label }) => (
        <CheckField
          key={id}
          label={label}
          value={value.includes(id)}
          onChange={(on) => set(id, on)}
        />
      ))}
    </fieldset>
  );
}
