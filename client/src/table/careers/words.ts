import type { FightEntry, Tally } from "../../net/wire.gen.ts";
import { language } from "../../ui/loading/catalogue.ts";
import { has, list, t } from "../../ui/text.ts";
import { fighterName } from "../translated-names.ts";

export const NAME_LIMIT = 60;
const MOST_NAMES = 3;

export function fightName({ number, billing }: Pick<FightEntry, "number" | "billing">): string {
  return billing?.name ?? t("records.fight", { number });
}

export function names(all: readonly string[]): string {
  const count = all.length - MOST_NAMES;
  const shown = (count > 1 ? all.slice(0, MOST_NAMES) : all).map(fighterName);
  return list(count > 1 ? [...shown, t("records.others", { count })] : shown);
}

export function ending(how: string | null): string {
  return has(`records.how.${how}`) ? t(`records.how.${how}`) : "";
}

export function tallied(tally: Tally): string {
  return t("records.tally", { ...tally });
}

export function day(seconds: number | null): string {
  const date = new Date((seconds ?? 0) * 1000);
  return seconds ? date.toLocaleDateString(language.value, { dateStyle: "medium" }) : "";
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
