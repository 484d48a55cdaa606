import type { EventView, View } from "../../net/wire.gen.ts";

/** What a patch says once for all of its events. */
export interface Shared {
  seq: number;
  at: number;
  step?: number;
  action?: number;
  /** The first event's. The others count on from it. */
  index?: number;
}

/** A patch's events made whole, as a snapshot's are. `view` is the one that the patch leads to. */
export function restored(events: EventView[], shared: Shared, view: View): EventView[] {
  const { seq, at, step, action } = shared;
  return events.map((event, place) => {
    const index = shared.index === undefined ? undefined : shared.index + place;
    const facts = Object.entries(event.facts).map(([name, fact]) => [name, named(fact, view)]);
    return { ...{ seq, at, step, action, index }, ...event, facts: Object.fromEntries(facts) };
  });
}

function named(fact: unknown, view: View): unknown {
  if (typeof fact !== "object" || fact === null || Object.keys(fact).join() !== "id") return fact;
  const fighter = view.fighters[(fact as { id: string }).id];
  return fighter ? { id: fighter.id, name: fighter.name } : fact;
}
