/** What an option costs and how likely it is to succeed, with its fields as they are set. */
import type { Choice, Field, Label, OptionView } from "../../net/wire.gen.ts";
import type { Values } from "./answer.ts";

/** The percentage at each rung. */
type Ladder = readonly number[];
type Effect = Pick<Choice, "rung" | "rolls" | "first_rung" | "cost" | "blind"> & {
  times: number;
  hardest?: number;
};

/** What the option and each of its chosen fields add. The server has done the rules' part. */
function effects(option: OptionView, values: Values): Effect[] {
  const ofField = (field: Field): Effect => {
    if (field.kind === "text") return { times: 0 };
    if (!field.choices) {
      const times = Number(values[field.id]);
      const rolls = Object.entries(times ? field.rolls ?? {} : {})
        .map(([name, rung]) => [name, rung + (field.rung ?? 0) * times]);
      return { ...field, rolls: Object.fromEntries(rolls), times };
    }
    const choice = field.choices.find(({ value }) => value === values[field.id]);
    const rung = Object.entries(choice?.rungs ?? {})
      .filter(([value]) => values[value] === true || Object.values(values).includes(value))
      .reduce((sum, [, rungs]) => sum + rungs, choice?.rung ?? 0);
    return { ...choice, rung, times: 1 };
  };
  return [
    { cost: option.cost, rolls: option.rolls, times: 1 },
    ...(option.fields ?? []).map(ofField),
  ];
}

/** Undefined where there is no roll, or its odds are not ours to know. */
export function rungOf(option: OptionView, values: Values, ladder: Ladder): number | undefined {
  const all = effects(option, values);
  if (typeof option.rung !== "number" || all.some(({ blind }) => blind)) return;
  const rung = all.reduce((sum, { rung = 0, times }) => sum + rung * times, option.rung);
  const hardest = Math.max(...all.map(({ hardest = 0, times }) => hardest * times));
  return onLadder(rung - hardest, ladder);
}

function onLadder(rung: number, ladder: Ladder): number {
  return Math.max(0, Math.min(rung, ladder.length - 1));
}

/** The rungs of the rolls that must succeed before the last, in the order that they are rolled. */
export function earlierRolls(option: OptionView, values: Values): number[] {
  const all = effects(option, values);
  const names = [...new Set(all.flatMap(({ rolls }) => Object.keys(rolls ?? {})))].sort();
  return names.map((name, index) =>
    all.reduce(
      (sum, { rolls, first_rung = 0 }) => sum + (rolls?.[name] ?? 0) + (index ? 0 : first_rung),
      0,
    )
  );
}

/** Of every roll succeeding, from 0 to 1. */
export function oddsOf(option: OptionView, values: Values, ladder: Ladder): number | undefined {
  const rung = rungOf(option, values, ladder);
  if (rung === undefined) return;
  return [...earlierRolls(option, values), rung]
    .reduce((odds, each) => odds * ladder[onLadder(each, ladder)] / 100, 1);
}

/** The warning that holds with the fields as they are set. */
export function caveatOf(option: OptionView, values: Values): Label | undefined {
  return option.caveats?.find(({ when }) =>
    Object.entries(when ?? {}).every(([id, value]) => values[id] === value)
  )?.label;
}

export function costOf(option: OptionView, values: Values): [string, number][] {
  const total = new Map<string, number>();
  for (const { cost, times } of effects(option, values)) {
    for (const [code, amount] of Object.entries(cost ?? {})) {
      total.set(code, (total.get(code) ?? 0) + amount * times);
    }
  }
  return [...total].filter(([, amount]) => amount !== 0);
}
