/** Words from the catalogues. A component that calls these redraws when the language changes. */
import { computed } from "@preact/signals";
import type { ComponentChild } from "preact";
import { type Entry, language, messages } from "./loading/catalogue.ts";

/** `count` picks a plural form, and `variant` (any whole number) one of an array's variants. */
export type Params<Value = string | number> = Record<string, Value | null | undefined>;

const plurals = computed(() => new Intl.PluralRules(language.value));
const lists = computed(() => new Intl.ListFormat(language.value));
const percents = computed(() => new Intl.NumberFormat(language.value, { style: "percent" }));

function template(entry: Entry, { count, variant }: Params<unknown>): string {
  if (Array.isArray(entry)) return template(entry[Number(variant ?? 0) % entry.length], { count });
  if (typeof entry === "string") return entry;
  return entry[plurals.value.select(Number(count))] ?? entry.other;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Unfenced, an Arabic or Hebrew name pulls the numbers and names beside it out of order. */
export function isolated<Word>(word: Word): Word | string {
  return typeof word === "string" && RIGHT_TO_LEFT.test(word) ? `\u2068${word}\u2069` : word;
}

export function has(key: string): boolean {
  return messages.value.has(key);
}

/** Like `t`, for parameters that are elements, such as { who: <b>{name}</b> }. */
export function rich(key: string, params: Params<ComponentChild> = {}): ComponentChild[] {
  const entry = messages.value.get(key);
  if (entry === undefined) {
    console.error(`No text for "${key}"`);
    return [key];
  }
  return template(entry, params).split(/\{(\w+)\}/)
    .map((piece, index) => index % 2 ? isolated(params[piece]) : piece);
}

export function t(key: string, params?: Params): string {
  return rich(key, params).join("");
}

/** "A, B and C" in the viewer's language. */
export function list(items: string[]): string {
  return lists.value.format(items.map(isolated));
}

export function percent(chance: number): string {
  // Spain puts a space before the sign. Mexico does not, and the odds' ring has no room for one.
  return percents.value.format(chance).replace(/\s/, "");
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
