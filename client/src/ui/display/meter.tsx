import { Term } from "./term.tsx";

interface Props {
  label: string;
  value: number;
  max: number;
  /** Shown instead of "value/max", and read out. */
  text?: string;
  /** Cuts the bar into this many bands or boxes. */
  segments?: number;
  /** Any CSS colour, such as "var(--bad)". */
  colour?: string;
  /** Makes the label a <Term>. */
  term?: string;
}

export function Meter({ label, value, max, text, segments = 1, colour, term }: Props) {
  const now = Math.max(0, Math.min(value, max));
  const reading = text ?? `${value}/${max}`;
  return (
    <div class="meter">
      <Term name={term}>{label}</Term>
      <span
        class="meter-bar"
        role="meter"
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={max}
        aria-valuenow={now}
        aria-valuetext={reading}
        style={{ "--fill": `${now / (max || 1)}`, "--segments": `${segments}`, "--colour": colour }}
      />
      <b aria-hidden="true">{reading}</b>
    </div>
  );
}
