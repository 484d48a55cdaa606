import { Plus, X } from "lucide-preact";
import { Button } from "../../../ui/button.tsx";
import { withItem } from "../../../ui/forms/draft.ts";
import {
  boundTo,
  CheckField,
  IntegerField,
  SelectField,
  TextField,
} from "../../../ui/forms/fields.tsx";
import type { Signature } from "../wire.gen.ts";
import { abilityName, ATTACKS, choicesOf, words } from "./terms.ts";

export type Move = Omit<Signature, "flourishes"> & { flourishes: ("athletic" | "posing")[] };

export const NEW_MOVE: Move = {
  name: "",
  attack: "strike",
  risk: 0,
  risk_from: "speed",
  prone_target: false,
  flourishes: [],
  landed: false,
  bought: false,
};
const MOST_FLOURISHES = 8;

/** A move's steps, in the order that they are made. */
export function recipe({ attack, risk, risk_from, prone_target, flourishes }: Move): string {
  const blow = abilityName(attack);
  return [
    ...flourishes.map((flourish) => words(`move.${flourish}`)),
    ...risk ? [words(`move.risk_from.${risk_from}`, { risk })] : [],
    prone_target ? words("move.on_prone", { attack: blow }) : blow,
  ].join(" → ");
}

export function MoveFields({ move, onChange }: { move: Move; onChange: (move: Move) => void }) {
  const set = (change: Partial<Move>) => onChange({ ...move, ...change });
  const { flourishes } = move;
  return (
    <>
      <div class="career-line">
        <TextField label={words("move.name")} {...boundTo(move, "name", set)} maxLength={60} />
        <SelectField
          label={words("move.attack")}
          {...boundTo(move, "attack", set)}
          choices={choicesOf(ATTACKS, "check")}
        />
        <IntegerField label={words("move.risk")} {...boundTo(move, "risk", set)} min={0} max={13} />
        <SelectField
          label={words("move.source")}
          {...boundTo(move, "risk_from", set)}
          disabled={!move.risk}
          choices={choicesOf(["speed", "height"] as const, "design.from")}
        />
      </div>
      <CheckField label={words("move.prone")} {...boundTo(move, "prone_target", set)} />
      <div class="row" role="group" aria-label={words("move.flourishes")}>
        {flourishes.map((flourish, place) => (
          <Button
            key={place}
            icon={X}
            aria-label={words("remove", { name: words(`move.${flourish}`) })}
            onClick={() => set({ flourishes: withItem(flourishes, place) })}
          >
            {words(`move.${flourish}`)}
          </Button>
        ))}
        {(["posing", "athletic"] as const).map((flourish) => (
          <Button
            key={flourish}
            icon={Plus}
            disabled={flourishes.length >= MOST_FLOURISHES}
            onClick={() => set({ flourishes: [...flourishes, flourish] })}
          >
            {words(`move.add.${flourish}`)}
          </Button>
        ))}
      </div>
      <small class="muted">{words("move.hint")}</small>
    </>
  );
}
