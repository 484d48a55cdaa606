import { computed } from "@preact/signals";
import type { EventView } from "../../net/wire.gen.ts";
import { language } from "../../ui/loading/catalogue.ts";

const dates = computed(() => new Intl.DateTimeFormat(language.value, { dateStyle: "full" }));
const times = computed(() => new Intl.DateTimeFormat(language.value, { timeStyle: "short" }));

export function dateOf({ at }: EventView): string {
  return dates.value.format(at);
}

export function timeOf({ at }: EventView): string {
  return times.value.format(at);
}
