/** Belts and billing in a view. A replay of format 1 has neither. */
import { computed } from "@preact/signals";
import type { BeltView, Billing, View } from "../../net/wire.gen.ts";
import { view } from "../store.ts";

const NONE: BeltView[] = [];

export const belts = computed(() => view.value.belts ?? NONE);
export const nextBilling = computed(() => view.value.next_billing);

export function wornBy(fighter: string, all: View["belts"] = NONE): BeltView[] {
  return all.filter(({ wearers }) => wearers.includes(fighter));
}

export function atStake(billing: Billing | null | undefined, all = NONE): BeltView[] {
  return all.filter(({ id }) => billing?.belts.includes(id));
}
