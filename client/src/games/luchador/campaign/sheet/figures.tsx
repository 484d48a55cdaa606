import { Term } from "../../../../ui/display/term.tsx";
import type { Figures } from "../../wire.gen.ts";
import { abilityName, words } from "../terms.ts";

/** Named numbers in a row of boxes. */
export function Boxes({ numbers }: { numbers: Record<string, number | null> }) {
  return (
    <dl class="career-boxes">
      {Object.entries(numbers).map(([name, value]) => (
        <div key={name}>
          <dt>
            <Term name={name}>{words(`figure.${name}`)}</Term>
          </dt>
          <dd class="display">{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The undead have no vitality. */
export function Figured({ figures, speed }: { figures: Figures; speed?: number }) {
  const { initiative, fatigue, resilience, vitality } = figures;
  const numbers = { initiative, fatigue, resilience, vitality: vitality || null };
  return <Boxes numbers={speed === undefined ? numbers : { ...numbers, speed }} />;
}

export function Ability({ name }: { name: string }) {
  return <Term help={words(`about.${name}`)}>{abilityName(name)}</Term>;
}

export function Statistics({ figures }: { figures: Figures }) {
  return (
    <dl class="career-boxes career-sheet-stats">
      {figures.stats.map(({ stat, rating, level }) => (
        <div key={stat}>
          <dt>
            <Ability name={stat} />
          </dt>
          <dd class="display">{rating}</dd>
          <dd>
            <Term name="level">{words("shop.level", { level })}</Term>
          </dd>
        </div>
      ))}
    </dl>
  );
}
