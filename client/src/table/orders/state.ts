/** Squads and their orders. A replay of format 1 has neither. */
import { computed } from "@preact/signals";
import type { Order } from "../../net/wire.gen.ts";
import { language } from "../../ui/loading/catalogue.ts";
import { t } from "../../ui/text.ts";
import { numbered, shortNames } from "../fighters/short-names.ts";
import type { Fighter } from "../game.ts";
import { fight, fighters, isGm, ownerOf, roster, view } from "../store.ts";

const sentSquads = computed(() => view.value.squads);
const sentOrders = computed(() => view.value.orders);

export const squads = computed(() => sentSquads.value ?? []);
export const orders = computed<Record<string, Order | undefined>>(() => sentOrders.value ?? {});

export function squadOf(id: string): readonly string[] | undefined {
  return squads.value.find((members) => members.includes(id));
}

/** Between fights, those who fell in the last may yet get up for the next. */
export function isOut({ benched, fallen, sidelined }: Fighter): boolean {
  return benched || (fight.value.status === "running" && (fallen || sidelined));
}

export function takesOrders(fighter: Fighter): boolean {
  return isGm.value && !ownerOf(fighter.id) && !isOut(fighter);
}

export function orderWords({ task, target }: Order): string {
  const name = task !== "spread" && fighters.value[target ?? ""]?.name;
  return name ? t(`order.${task}.at`, { target: name }) : t(`order.${task}`);
}

const names = computed(() =>
  JSON.stringify(roster.value.filter(({ offstage }) => !offstage).map(({ name }) => name))
);
const short = computed(() => shortNames(JSON.parse(names.value), language.value === "es"));

export function shortName({ name }: Fighter): string {
  return short.value.get(name) ?? name;
}

/** "Hardened Ganger ×8", or the first member's name and how many are with them. */
export function withCopiesCounted(names: string[]): string[] {
  return [...Map.groupBy(names, (name) => numbered(name).stem)].map(([name, alike]) =>
    alike.length > 1 ? t("squad.copies", { name, count: alike.length }) : alike[0]
  );
}

export function squadName(members: Fighter[]): string {
  if (members.length === 1) return members[0].name;
  const stems = new Set(members.map(({ name }) => numbered(name).stem));
  const [name] = stems;
  return stems.size === 1
    ? t("squad.copies", { name, count: members.length })
    : t("squad.mixed", { name, count: members.length - 1 });
}
