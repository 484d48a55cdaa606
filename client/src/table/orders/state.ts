/** Squads and their orders. A replay of format 1 has neither. */
import { computed } from "@preact/signals";
import type { Order } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import type { Fighter } from "../game.ts";
import { fight, fighters, isGm, ownerOf, view } from "../store.ts";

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
