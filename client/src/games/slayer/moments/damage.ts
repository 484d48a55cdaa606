/** The number that a panel puts on a hit. */
import type { EventView } from "../../../net/wire.gen.ts";
import type { Change } from "../../../table/motion/beats.ts";
import type { Named } from "../../../table/motion/cues.ts";

export const HITS = ["slayer.hit", "slayer.critical"];

export interface Damage {
  measure: "box" | "power";
  count: number;
}

const idOf = (fact: unknown) => (fact as Named).id;

/** The latest hit before an event, in which that event's fighter had this part. */
export function lastHit({ events }: Change, event: EventView, part: "who" | "target") {
  return events.slice(0, events.indexOf(event))
    .findLast(({ kind, facts }) =>
      HITS.includes(kind) && idOf(facts[part]) === idOf(event.facts.who)
    );
}

/** The box that it marked, or else its Power. A secret sheet's stay off even the GM's screen. */
export function damageOf({ events, after }: Change, hit?: EventView): Damage | undefined {
  if (!hit) return;
  const next = events[events.indexOf(hit) + 1];
  if (next?.kind === "slayer.blow") return { measure: "box", count: Number(next.facts.box) };
  const count = hit.working?.find(({ key }) => /(^|\/)power\b/.test(key))?.value;
  const secret = after.fighters[idOf(hit.facts.who)]?.secret;
  return count && count > 0 && !secret ? { measure: "power", count } : undefined;
}
