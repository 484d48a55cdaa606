import { useSignal } from "@preact/signals";
import { Delete, Dices, Plus } from "lucide-preact";
import { Button, IconButton } from "../../../ui/button.tsx";
import { type Choice, SelectField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { type Editing, moveName } from "./editing.ts";

const LONGEST_COMBO = 8;
const USUAL_COMBO = 3;

export function ComboSteps({ sheet, study, combo }: Omit<Editing, "change"> & { combo: string[] }) {
  return (
    <ol class="sl-steps">
      {combo.map((id, index) => {
        const move = study.moves.find((each) => each.id === id);
        return move && <li key={index} data-known={move.known}>{moveName(sheet, move)}</li>;
      })}
    </ol>
  );
}

interface NextProps {
  number: number;
  known: Choice[];
  full: boolean;
  add: (move: string) => void;
}

function NextComboStep({ number, known, full, add }: NextProps) {
  const chosen = useSignal("");
  const { value } = known.find(({ value }) => value === chosen.value) ?? known[0];
  return (
    <>
      <SelectField
        hideLabel
        label={t("slayer.sheet.next_step", { number })}
        value={value}
        choices={known}
        onChange={(id) => chosen.value = id}
      />
      <IconButton
        tone="plain"
        icon={Plus}
        label={t("slayer.sheet.add_step", { number })}
        disabled={full}
        onClick={() => add(value)}
      />
    </>
  );
}

export function Combos(editing: Editing) {
  const { sheet, study, change } = editing;
  const known = study.moves.filter(({ known }) => known).map((move) => ({
    value: move.id,
    label: moveName(sheet, move),
  }));
  const combos = [0, 1, 2].map((index) => sheet.combos[index] ?? []).concat(sheet.combos.slice(3));
  return (
    <div class="stack">
      <p>
        {t(`slayer.sheet.combos_${study.refresh_rate ? "help" : "dry"}`, {
          rate: study.refresh_rate,
        })}
      </p>
      {combos.map((combo, index) => {
        const set = (steps: string[]) => change({ combos: combos.with(index, steps) });
        const number = index + 1;
        return (
          <div key={index} class="card row">
            <b class="sl-seal">{number}</b>
            {combo.length
              ? <ComboSteps {...editing} combo={combo} />
              : <p class="muted sl-no-steps">{t("slayer.sheet.no_steps")}</p>}
            <NextComboStep
              number={number}
              known={known}
              full={combo.length >= LONGEST_COMBO}
              add={(id) => set([...combo, id])}
            />
            <IconButton
              icon={Delete}
              label={t("slayer.sheet.drop_step", { number })}
              disabled={!combo.length}
              onClick={() => set(combo.slice(0, -1))}
            />
          </div>
        );
      })}
    </div>
  );
}

/** Drawn from the free attacks of the sheet's better techniques, which a player will use most. */
export function suggestedCombos({ sheet, study }: Editing): string[][] {
  const levels = new Map(study.techniques.map(({ id, level }) => [id, level]));
  const attacks = study.moves.filter(({ known, attack, energy }) => known && attack && !energy);
  const trained = attacks.filter(({ technique }) => levels.get(technique)! > 1);
  const pool = trained.length > 1 ? trained : attacks;
  const draw = () =>
    Array.from({ length: USUAL_COMBO }, () => pool[Math.floor(Math.random() * pool.length)].id);
  return sheet.combos.map(draw);
}

export function SuggestCombos(editing: Editing) {
  return (
    <div class="row">
      <Button icon={Dices} onClick={() => editing.change({ combos: suggestedCombos(editing) })}>
        {t("slayer.build.suggest_combos")}
      </Button>
    </div>
  );
}
