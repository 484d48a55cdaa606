import type { Choice } from "./fields.tsx";

interface Props {
  label: string;
  choices: (Choice & { title?: string })[];
  value: string[];
  onChange: (value: string[]) => void;
  /** Side by side, and not a line each. */
  chips?: boolean;
  class?: string;
}

/** Any number of the choices, in the order that they were ticked. */
export function ChecksField({ label, choices, value, onChange, chips, class: name = "" }: Props) {
  const toggle = (id: string) =>
    onChange(value.includes(id) ? value.filter((each) => each !== id) : [...value, id]);
  const boxes = choices.map(({ value: id, label, art, title }) => (
    <label key={id} class={chips ? "choice" : "check"} title={title}>
      <input
        type="checkbox"
        checked={value.includes(id)}
        onChange={() =>
          toggle(id)}
      />
      {art}
      <span>{label}</span>
    </label>
  ));
  return (
    <fieldset class={`field ${name}`}>
      <legend class="field-label">{label}</legend>
      {chips ? <div class="choices">{boxes}</div> : boxes}
    </fieldset>
  );
}
