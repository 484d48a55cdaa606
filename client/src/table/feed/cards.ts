/** From events to the cards of the feed. */
import { computed } from "@preact/signals";
import type { EventView } from "../../net/wire.gen.ts";
import { events, played, previewed } from "../store.ts";
import { withComingsJoined } from "./comings.ts";
import { inEffect } from "./in-effect.ts";
import { asPreviewed } from "./previewed.ts";
import { withUndosJoined } from "./undos.ts";
import { wordingOf } from "./wording.tsx";

export interface Card {
  id: string;
  events: EventView[];
}

/** The recent events that the feed may show, oldest first. */
export const recent = computed(() => inEffect(played(events.value)));

/** Those with something to draw for this viewer. */
export function drawn(told: EventView[]): EventView[] {
  const seen = previewed.value ? asPreviewed(told, previewed.value) : told;
  return withUndosJoined(
    withComingsJoined(seen).filter((event) => event.working || wordingOf(event)),
  );
}

/** An action's card sits where its latest event does, so chat never pushes a live one away. */
export function cardsOf(told: EventView[]): Card[] {
  const grouped = new Map<string, EventView[]>();
  for (const event of drawn(told)) {
    const id = typeof event.action === "number" ? `action ${event.action}` : `seq ${event.seq}`;
    const earlier = grouped.get(id) ?? [];
    grouped.delete(id);
    grouped.set(id, [...earlier, event]);
  }
  return [...grouped].map(([id, events]) => ({ id, events }));
}
