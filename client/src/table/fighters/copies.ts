/** What copies of one fighter are called, alone and together. */
import { computed } from "@preact/signals";
import { language } from "../../ui/loading/catalogue.ts";
import { t } from "../../ui/text.ts";
import type { Fighter } from "../game.ts";
import { roster } from "../store.ts";
import { numbered, shortNames } from "./short-names.ts";

const names = computed(() =>
  JSON.stringify(roster.value.filter(({ offstage }) => !offstage).map(({ name }) => name))
);
const short = computed(() => shortNames(JSON.parse(names.value), language.value === "es"));

export function shortName({ name }: Fighter): string {
  return short.value.get(name) ?? name;
}

export function withCopiesCounted(names: string[]): string[] {
  return [...Map.groupBy(names, (name) => numbered(name).stem)].map(([name, alike]) =>
    alike.length > 1 ? t("squad.copies", { name, count: alike.length }) : alike[0]
  );
}

/** "Hardened Ganger ×8", or the first member's name and how many are with them. */
export function squadName(members: Fighter[]): string {
  if (members.length === 1) return members[0].name;
  const stems = new Set(members.map(({ name }) => numbered(name).stem));
  const [name] = stems;
  return stems.size === 1
    ? t("squad.copies", { name, count: members.length })
    : t("squad.mixed", { name, count: members.length - 1 });
}
