/** Fetches the history as the reader moves through it, and keeps what is shown up to date. */
import { attempt } from "../../net/refusal.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { CHAT } from "../chat/kinds.ts";
import { recent } from "../feed/cards.ts";
import { STRIKING } from "../feed/in-effect.ts";
import { events, hasEarlier, me } from "../store.ts";
import { asked, type Excerpt, excerpt, jump, jumpTo, type Search, type Side } from "./excerpt.ts";
import { ofRecent, withNewer, withOlder, withRecent } from "./joining.ts";
import { fetchPage } from "./pages.ts";

const CONTEXT_EVENTS = 40;

let work: Promise<unknown> = Promise.resolve();
const waiting = new Set<string>();
/** Scrolling stops fetching after a failure, or each turn of the wheel would report it again. */
let failed = false;

/** One change at a time, each worked out from the excerpt as the one before left it. */
function change(
  name: string,
  fetchChange: (part: Excerpt) => Promise<((part: Excerpt) => Excerpt) | undefined>,
): Promise<unknown> {
  if (waiting.has(name)) return work;
  waiting.add(name);
  const run = async () => {
    waiting.delete(name);
    const [part, place] = [excerpt.peek(), jump.peek()];
    const apply = part && await fetchChange(part);
    if (apply && excerpt.peek() && jump.peek() === place) excerpt.value = apply(excerpt.peek()!);
  };
  return work = work.then(async () => failed = !await attempt(run()));
}

function leaveNewest(): void {
  if (!excerpt.peek()) excerpt.value = ofRecent(recent.peek(), hasEarlier.peek());
}

export function extend(side: Side): Promise<unknown> {
  leaveNewest();
  const edge = excerpt.peek()![side];
  return change(side, async (part) => {
    if (edge === null || edge !== part[side]) return;
    const page = await fetchPage({ ...part.search, [side]: edge });
    return (part) => side === "before" ? withOlder(part, page) : withNewer(part, page);
  });
}

export function approach(side?: Side): void {
  leaveNewest();
  if (side && !failed) extend(side);
}

export async function find(search: Search): Promise<void> {
  if (!search.q.trim() && !search.filter) return excerpt.peek()?.search && jumpTo(undefined);
  const page = await fetchPage(search);
  if (asked.peek() === search) jumpTo({ ...page, search });
}

export async function showInPlace(marked: number): Promise<void> {
  const [older, newer] = await Promise.all([
    fetchPage({ before: marked + 1, limit: CONTEXT_EVENTS }),
    fetchPage({ after: marked, limit: CONTEXT_EVENTS }),
  ]);
  jumpTo(withNewer({ ...older, marked }, newer));
}

/** The server has left out what was struck, so after an undo or a redo it is asked again. */
function refetch(): void {
  change("refetch", async ({ search, before, events }) => {
    const limit = Math.min(events.length + CONTEXT_EVENTS, 1000);
    const after = before === null ? 0 : Math.max(0, Math.min(before, events[0]?.seq ?? 0) - 1);
    const page = await fetchPage({ ...search, after, limit });
    return (part) => withNewer({ ...part, events: [] }, page);
  });
}

function findNewer(): void {
  change("newer", async ({ search, seq }) => {
    const page = await fetchPage({ ...search, after: seq });
    return (part) => withNewer(part, page);
  });
}

function isOwnLine({ kind, facts }: EventView): boolean {
  return CHAT.includes(kind) && facts.seat === me.peek().seat;
}

let followed = events.peek().at(-1)?.seq ?? 0;

recent.subscribe((told) => {
  const [part, news] = [excerpt.peek(), told.filter(({ seq }) => seq > followed)];
  followed = told.at(-1)?.seq ?? 0;
  if (!part || !news.length) return;
  if (!part.search && news.some(isOwnLine)) return jumpTo(undefined);
  if (part.after === null && part.search) findNewer();
  else if (part.after === null) excerpt.value = withRecent(part, told);
  if (news.some(({ kind }) => STRIKING.test(kind))) refetch();
});
