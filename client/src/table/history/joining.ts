/** Putting pages together into one excerpt of a bounded size. Changes are never split. */
import type { EventView } from "../../net/wire.gen.ts";
import type { Excerpt, Page } from "./excerpt.ts";

const MOST_EVENTS = 400;

function withoutEnd(part: Excerpt): Excerpt {
  const after = part.events[MOST_EVENTS - 1]?.seq ?? Infinity;
  const events = part.events.filter(({ seq }) => seq <= after);
  return events.length < part.events.length ? { ...part, events, after } : part;
}

function withoutStart(part: Excerpt): Excerpt {
  const before = part.events.at(-MOST_EVENTS)?.seq ?? 0;
  const events = part.events.filter(({ seq }) => seq >= before);
  return events.length < part.events.length ? { ...part, events, before } : part;
}

export function withOlder(part: Excerpt, { events, before }: Page): Excerpt {
  const last = events.at(-1)?.seq ?? 0;
  const kept = part.events.filter(({ seq }) => seq > last);
  return withoutEnd({ ...part, events: [...events, ...kept], before });
}

export function withNewer(part: Excerpt, { events, after, seq }: Page): Excerpt {
  const first = events[0]?.seq ?? Infinity;
  const kept = part.events.filter((event) => event.seq < first);
  return withoutStart({ ...part, events: [...kept, ...events], after, seq });
}

/** The socket's events are the truth from the change after their first, which may be cut short. */
export function withRecent(part: Excerpt, recent: EventView[]): Excerpt {
  const from = Math.max(recent[0]?.seq ?? Infinity, (part.before ?? 0) - 1);
  if (from > part.seq) return { ...part, after: part.seq };
  const events = [
    ...part.events.filter(({ seq }) => seq <= from),
    ...recent.filter(({ seq }) => seq > from),
  ];
  return withoutEnd({ ...part, events, seq: Math.max(part.seq, recent.at(-1)!.seq) });
}

/** Where reading back begins. Its first change may be cut short, so that is fetched again. */
export function ofRecent(recent: EventView[], goesBack: boolean): Excerpt {
  const before = goesBack ? (recent[0]?.seq ?? Number.MAX_SAFE_INTEGER - 1) + 1 : null;
  return withoutStart({ events: recent, before, after: null, seq: recent.at(-1)?.seq ?? 0 });
}
