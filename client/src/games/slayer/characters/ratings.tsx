/** A sheet's portrait, attributes and techniques. */
import { useId } from "preact/hooks";
import { say } from "../../../table/labels.ts";
import { ChoiceField } from "../../../ui/forms/fields.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { t } from "../../../ui/text.ts";
import { LOOKS } from "../art/looks.ts";
import { Face } from "../art/token.tsx";
import { ATTRIBUTES, type Editing } from "./editing.ts";

const BASIC = ["punch", "kick", "wrestle", "block"];

export function Looks({ sheet, change }: Editing) {
  const choices = LOOKS.map((_, look) => ({
    value: `${look}`,
    label: t(`slayer.look.${look}`),
    art: (
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Face look={look} />
      </svg>
    ),
  }));
  return (
    <div class="sl-looks">
      <ChoiceField
        label={t("slayer.sheet.look")}
        value={`${sheet.look}`}
        choices={choices}
        onChange={(look) => change({ look: +look })}
      />
    </div>
  );
}

interface RatingProps {
  id: string;
  name: string;
  value: number;
  low: number;
  high: number;
  remark: string;
  onChange: (value: number) => void;
}

/** A row of ink dots, filled up to the value. */
export function Rating({ id, name, value, low, high, remark, onChange }: RatingProps) {
  const group = useId();
  const values = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return (
    <div class="sl-rating" role="radiogroup" aria-label={name}>
      <span>
        <span class="display">
          <Term name={`slayer.${id}`}>{name}</Term>
        </span>
        <small class="muted">{remark}</small>
      </span>
      <span class="choices">
        {values.map((each) => (
          <label key={each} class="choice" data-filled={each > 0 && each < value}>
            <input
              type="radio"
              name={group}
              checked={each === value}
              onChange={() =>
                onChange(each)}
            />
            {each}
          </label>
        ))}
      </span>
    </div>
  );
}

export function Attributes({ sheet, study, change, high }: Editing & { high: number }) {
  const { stamina, die, refresh_rate } = study;
  return (
    <div>
      {ATTRIBUTES.map((id) => (
        <Rating
          key={id}
          id={id}
          name={t(`slayer.rating.${id}`)}
          value={sheet[id]}
          low={1}
          high={high}
          remark={t(`slayer.sheet.gives_${id}`, { stamina, die, refresh_rate, chi: sheet.chi })}
          onChange={(value) => change({ [id]: value })}
        />
      ))}
    </div>
  );
}

export function Techniques(
  { sheet, study, change, high, priced }: Editing & { high: number; priced?: boolean },
) {
  const levels: Record<string, number> = {
    ...sheet.techniques,
    ...Object.fromEntries(sheet.arts.map(({ id, level }) => [id, level])),
  };
  const set = (id: string, level: number) =>
    change(
      id in sheet.techniques
        ? { techniques: { ...sheet.techniques, [id]: level } }
        : { arts: sheet.arts.map((art) => art.id === id ? { ...art, level } : art) },
    );
  return (
    <div>
      {study.techniques.map(({ id, name, cost }) => (
        <Rating
          key={id}
          id={id}
          name={say(name)}
          value={levels[id]}
          low={+BASIC.includes(id)}
          high={high}
          remark={[
            t(`slayer.sheet.level_${levels[id] ?? 0}`),
            ...priced && cost ? [t("slayer.sheet.points", { count: cost })] : [],
          ].join(" · ")}
          onChange={(level) => set(id, level)}
        />
      ))}
    </div>
  );
}
