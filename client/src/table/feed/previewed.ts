import type { EventView, View } from "../../net/wire.gen.ts";
import { isNamed } from "./wording.tsx";

/** The GM's events, less what the server keeps from the seat that they are looking through. */
export function asPreviewed(events: EventView[], { fighters, me }: View): EventView[] {
  const veils = (fact: unknown) =>
    isNamed(fact) && fighters[fact.id]?.secret && !me.fighters.includes(fact.id);
  const hears = (id: string) => id === me.seat || me.fighters.includes(id);
  return events.filter((event) => !event.private || event.audience?.some(hears)).map((event) => {
    if (!Object.values(event.facts).flat().some(veils)) return event;
    const dice = event.working?.filter(({ sides }) => sides);
    return { ...event, working: dice?.length ? dice : undefined };
  });
}
