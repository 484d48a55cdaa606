/** The book's vocabulary, in the order of a sheet. */
import type { Choice } from "../../../ui/forms/fields.tsx";
import { type Params, t } from "../../../ui/text.ts";

export const STATS = [
  "strength",
  "agility",
  "conditioning",
  "presence",
  "wits",
  "determination",
] as const;
export const STYLES = ["aerialist", "technico", "gimmico", "bruiser"] as const;
export const SKILL_GROUPS = {
  combat: ["strike", "throw", "tackle", "armed"],
  wrestling: ["grab", "hold", "slam", "drop"],
  mike: ["promo", "intimidate", "trick", "beg"],
} as const;
export const ATTACKS = [...SKILL_GROUPS.combat, ...SKILL_GROUPS.wrestling];
export const SKILLS = [...ATTACKS, ...SKILL_GROUPS.mike];
export const PURSUITS = ["language", "craft", "knowledge", "pilot"] as const;

export type Stat = typeof STATS[number];
export type Style = typeof STYLES[number];
export type Skill = typeof SKILLS[number];

/** A text of the campaign's dialogs. */
export function words(key: string, params?: Params): string {
  return t(`luchador.campaign.${key}`, params);
}

export function abilityName(ability: string): string {
  return t(`luchador.check.${ability}`);
}

export function choicesOf<Value extends string>(
  values: readonly Value[],
  prefix: string,
): Choice<Value>[] {
  return values.map((value) => ({ value, label: t(`luchador.${prefix}.${value}`) }));
}
