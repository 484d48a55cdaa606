/** The answer being put together: an option, its fields, a target and a line of narration. */
import { computed, signal } from "@preact/signals";
import type { Choice, Field, OptionView, PromptView } from "../../net/wire.gen.ts";
import { send } from "../session/requests.ts";
import { table } from "../store.ts";
import { mainPrompt, myPrompts } from "./my-prompts.ts";

export type Value = Field["default"];
export type Values = Record<string, Value>;

/** The longest line that the engine takes. */
export const LINE_LIMIT = 500;

const picked = signal<{ prompt: string; option: string; values: Values }>();
/** A fighter tapped before any option: every option that can aims at it. */
const aimed = signal<{ prompt: string; fighter: string }>();
export const narration = signal("");

function accepts(field: Field, value: Value | undefined): value is Value {
  if (value === undefined) return false;
  if (field.choices) return field.choices.some((choice) => choice.value === value);
  return typeof value !== "number" || (value >= (field.low ?? 0) && value <= (field.high ?? 0));
}

function targetField(option: OptionView): Field | undefined {
  return option.fields?.find(({ kind }) => kind === "fighter");
}

/** Options are redrawn as tokens move, so what was chosen gives way once it is no longer offered. */
export function valuesOf(prompt: PromptView, option: OptionView, chosen: Values = {}): Values {
  const aim = aimed.value?.prompt === prompt.id ? aimed.value.fighter : undefined;
  return Object.fromEntries((option.fields ?? []).map((field) => {
    const wanted = chosen[field.id] ?? (field === targetField(option) ? aim : undefined);
    return [field.id, accepts(field, wanted) ? wanted : field.default];
  }));
}

export const pendingAnswer = computed(() => {
  const prompt = myPrompts.value.find(({ id }) => id === picked.value?.prompt);
  const option = prompt?.options.find(({ id, enabled }) => enabled && id === picked.value!.option);
  return prompt && option &&
    { prompt, option, values: valuesOf(prompt, option, picked.value!.values) };
});

export async function answer(prompt: PromptView, option: OptionView, fields?: Values) {
  const say = narration.value;
  if (!await send({ kind: "answer", prompt: prompt.id, option: option.id, fields, say })) return;
  if (narration.value === say) narration.value = "";
  if (picked.value?.prompt === prompt.id) dropAnswer();
}

export function pick(prompt: PromptView, option: OptionView): void {
  if (option.fields) picked.value = { prompt: prompt.id, option: option.id, values: {} };
  else answer(prompt, option);
}

export function setField(id: string, value: Value): void {
  picked.value = { ...picked.value!, values: { ...picked.value!.values, [id]: value } };
}

export function dropAnswer(): void {
  picked.value = undefined;
}

/** For the map: the ids of the fighters that can be tapped as a target now. */
export const targets = computed(() => {
  const options = pendingAnswer.value
    ? [pendingAnswer.value.option]
    : mainPrompt.value?.options ?? [];
  const choices = options.flatMap((option) => option.enabled && targetField(option)?.choices || []);
  return [...new Set(choices.map(({ value }) => value))];
});

export const target = computed(() => {
  const field = pendingAnswer.value && targetField(pendingAnswer.value.option);
  if (field) return pendingAnswer.value!.values[field.id] as string;
  return aimed.value?.prompt === mainPrompt.value?.id ? aimed.value?.fighter : undefined;
});

export function chooseTarget(fighter: string): void {
  if (!targets.value.includes(fighter)) return;
  if (pendingAnswer.value) setField(targetField(pendingAnswer.value.option)!.id, fighter);
  else aimed.value = { prompt: mainPrompt.value!.id, fighter };
}

type Effect = Pick<Choice, "rung" | "rolls" | "first_rung" | "cost" | "blind"> & { times: number };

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
      .filter(([value]) => Object.values(values).includes(value))
      .reduce((sum, [, rungs]) => sum + rungs, choice?.rung ?? 0);
    return { ...choice, rung, times: 1 };
  };
  return [
    { cost: option.cost, rolls: option.rolls, times: 1 },
    ...(option.fields ?? []).map(ofField),
  ];
}

/** Undefined where there is no roll, or its odds are not ours to know. */
export function rungOf(option: OptionView, values: Values): number | undefined {
  const all = effects(option, values);
  if (typeof option.rung !== "number" || all.some(({ blind }) => blind)) return;
  const rung = all.reduce((sum, { rung = 0, times }) => sum + rung * times, option.rung);
  return onLadder(rung);
}

function onLadder(rung: number): number {
  return Math.max(0, Math.min(rung, table.value.odds.length - 1));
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
export function oddsOf(option: OptionView, values: Values): number | undefined {
  const rung = rungOf(option, values);
  if (rung === undefined) return;
  return [...earlierRolls(option, values), rung]
    .reduce((odds, each) => odds * table.value.odds[onLadder(each)] / 100, 1);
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
