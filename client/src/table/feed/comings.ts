/** Fighters who come or go in one step share one line of the feed. */
import type { EventView } from "../../net/wire.gen.ts";

const KINDS = /^table\.(added|benched|removed|revealed|vanished)$/;

/** An event that stands for several lists their fighters as `all`. */
export function withComingsJoined(told: EventView[]): EventView[] {
  const joined: EventView[] = [];
  for (const event of told) {
    const last = joined.at(-1);
    const alike = last?.seq === event.seq && last.kind === event.kind;
    if (alike && last.private === event.private && KINDS.test(event.kind)) {
      const all = [last.facts.all ?? last.facts.who, event.facts.who].flat();
      joined[joined.length - 1] = { ...last, facts: { ...last.facts, all } };
    } else {
      joined.push(event);
    }
  }
  return joined;
}
