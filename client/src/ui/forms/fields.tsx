/** Labelled form controls. Each takes a `value` and calls `onChange` with the new one. */
import { useSignal } from "@preact/signals";
import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { IconButton } from "../button.tsx";
import { t } from "../text.ts";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: ComponentChildren;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  disabled?: boolean;
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean;
  /** Drawn before the label, in a <ChoiceField>. */
  art?: ComponentChildren;
}

/** The `value` and `onChange` of a field that edits a signal. */
export function bound<Value>(held: { value: Value }) {
  return { value: held.value, onChange: (value: Value) => held.value = value };
}

/** The same for a field that edits one of a form's values. */
export function boundTo<Values, Key extends keyof Values>(
  values: Values,
  key: Key,
  set: (change: Pick<Values, Key>) => void,
) {
  const onChange = (value: Values[Key]) => set({ [key]: value } as Pick<Values, Key>);
  return { value: values[key], onChange };
}

type FrameProps = Pick<Field<unknown>, "label" | "hint" | "hideLabel"> & {
  children: (id: string) => ComponentChildren;
};

function Frame({ label, hint, hideLabel, children }: FrameProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "unseen" : "field-label"}>{label}</label>
      {children(id)}
      {hint && <small class="muted">{hint}</small>}
    </div>
  );
}

interface TextProps extends Field<string> {
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  multiline?: boolean;
}

export function TextField({ label, hint, hideLabel, onChange, multiline, ...rest }: TextProps) {
  const onInput = (event: Event) => onChange((event.target as HTMLInputElement).value);
  const shared = { ...rest, onInput, dir: "auto" } as const;
  return (
    <Frame label={label} hint={hint} hideLabel={hideLabel}>
      {(id) =>
        multiline
          ? <textarea id={id} rows={3} {...shared} />
          : <input id={id} type="text" autocomplete="off" {...shared} />}
    </Frame>
  );
}

type NumberProps = Field<number> & { min?: number; max?: number; step?: number };

export function NumberField(props: NumberProps) {
  const { label, value, onChange, disabled, min = -Infinity, max = Infinity, step = 1 } = props;
  // Half-typed text such as "-" must survive a redraw.
  const typed = useSignal<string | null>(null);
  const set = (wanted: number) => onChange(Math.max(min, Math.min(wanted, max)));
  const type = (input: HTMLInputElement) => {
    typed.value = input.value;
    if (!Number.isNaN(input.valueAsNumber)) set(input.valueAsNumber);
  };
  return (
    <Frame {...props}>
      {(id) => (
        <span class="stepper">
          <IconButton
            icon={Minus}
            label={t("ui.less", { label })}
            tabIndex={-1}
            disabled={disabled || value <= min}
            onClick={() => set(value - step)}
          />
          <input
            id={id}
            type="number"
            min={props.min}
            max={props.max}
            step={step}
            disabled={disabled}
            value={typed.value ?? value}
            onInput={(event) => type(event.currentTarget)}
            onBlur={() => typed.value = null}
          />
          <IconButton
            icon={Plus}
            label={t("ui.more", { label })}
            tabIndex={-1}
            disabled={disabled || value >= max}
            onClick={() => set(value + step)}
          />
        </span>
      )}
    </Frame>
  );
}

export function IntegerField(props: NumberProps) {
  return <NumberField {...props} onChange={(value) => props.onChange(Math.trunc(value))} />;
}

/** A browser shows a choice at once. One that is then refused must be drawn as it was. */
function useRefusable<Value>(onChange: (value: Value) => unknown) {
  const [, redraw] = useState({});
  return async (value: Value) => {
    await onChange(value);
    redraw({});
  };
}

type ChoiceProps<Value extends string> = Field<Value> & { choices: Choice<Value>[] };

export function SelectField<Value extends string>(props: ChoiceProps<Value>) {
  const choose = useRefusable(props.onChange);
  return (
    <Frame {...props}>
      {(id) => (
        <select
          id={id}
          value={props.value}
          disabled={props.disabled}
          onChange={(event) => choose(event.currentTarget.value as Value)}
        >
          {props.choices.map(({ value, label, disabled }) => (
            <option key={value} value={value} disabled={disabled}>{label}</option>
          ))}
        </select>
      )}
    </Frame>
  );
}

/** A few choices side by side, as radio buttons that look like chips. */
export function ChoiceField<Value extends string>(props: ChoiceProps<Value>) {
  const name = useId();
  const choose = useRefusable(props.onChange);
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={props.hideLabel ? "unseen" : "field-label"}>{props.label}</legend>
      <div class="choices">
        {props.choices.map(({ value, label, disabled, art }) => (
          <label key={value} class="choice">
            <input
              type="radio"
              name={name}
              disabled={disabled}
              checked={value === props.value}
              onChange={() => choose(value)}
            />
            {art}
            {label}
          </label>
        ))}
      </div>
      {props.hint && <small class="muted">{props.hint}</small>}
    </fieldset>
  );
}

export function CheckField({ label, value, onChange, hint, disabled }: Field<boolean>) {
  const choose = useRefusable(onChange);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      <span>{label} {hint && <small class="muted">{hint}</small>}</span>
    </label>
  );
}
