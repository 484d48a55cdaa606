/** The answer being put together: an option, its fields, a target and a line of narration. */
import { computed, signal } from "@preact/signals";
import type { Field, OptionView, PromptView } from "../../net/wire.gen.ts";
import { storedInTab } from "../../ui/saved/stored.ts";
import { send } from "../session/requests.ts";
import { mainPrompt, myPrompts } from "./my-prompts.ts";

export type Value = Field["default"];
export type Values = Record<string, Value>;

/** The longest line that the engine takes. */
export const LINE_LIMIT = 500;

interface Picked {
  prompt: string;
  option: string;
  values: Values;
  /** Its author has gone back to the moves. */
  closed?: boolean;
}

const picked = storedInTab<Picked | undefined>("answer", undefined);
/** A fighter tapped before any option: every option that can aims at it. */
const aimed = signal<{ prompt: string; fighter: string }>();
export const narration = storedInTab("answer.say", "");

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
  if (picked.value?.closed) return;
  const prompt = myPrompts.value.find(({ id }) => id === picked.value?.prompt);
  const option = prompt?.options.find(({ id, enabled }) => enabled && id === picked.value!.option);
  return prompt && option &&
    { prompt, option, values: valuesOf(prompt, option, picked.value!.values) };
});

export async function answer(prompt: PromptView, option: OptionView, fields?: Values) {
  const say = narration.value;
  if (!await send({ kind: "answer", prompt: prompt.id, option: option.id, fields, say })) return;
  if (narration.value === say) narration.value = "";
  if (picked.value?.prompt === prompt.id) picked.value = undefined;
}

/** What was typed for this prompt is kept, for any option that has the same field. */
export function pick(prompt: PromptView, option: OptionView): void {
  if (!option.fields) return void answer(prompt, option);
  const earlier = picked.value?.prompt === prompt.id ? picked.value.values : {};
  const typed = prompt.options.flatMap(({ fields }) => fields ?? [])
    .filter(({ id, kind }) => kind === "text" && id in earlier);
  const values = Object.fromEntries(typed.map(({ id }) => [id, earlier[id]]));
  picked.value = { prompt: prompt.id, option: option.id, values };
}

export function setField(id: string, value: Value): void {
  picked.value = { ...picked.value!, values: { ...picked.value!.values, [id]: value } };
}

export function dropAnswer(): void {
  picked.value &&= { ...picked.value, closed: true };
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
