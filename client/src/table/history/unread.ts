/** Whispers and mentions that this seat has yet to see. Each is known by the seq of its change. */
import { computed, signal, untracked } from "@preact/signals";
import { attempt } from "../../net/refusal.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { stored } from "../../ui/saved/stored.ts";
import { CHAT } from "../chat/kinds.ts";
import { events, hasEarlier, shown } from "../store.ts";
import { excerpt } from "./excerpt.ts";

const NONE: number[] = [];

const seat = computed(() => shown.value?.me.seat);
const lines = () => stored(`unread:${seat.value}`, NONE);
const inSight = signal(!document.hidden);
document.addEventListener("visibilitychange", () => inSight.value = !document.hidden);
/** The change that the feed's latest cards begin with. */
const firstDrawn = signal(0);

export const unread = computed(() => lines().value.length);
/** Those that the feed has no room to show. */
export const missed = computed(() => lines().value.filter((seq) => seq < firstDrawn.value));

function isForMe({ kind, facts, private: whispered }: EventView): boolean {
  const me = shown.peek()!.me;
  const named = [whispered && facts.to, facts.mentions].flat();
  return CHAT.includes(kind) && facts.seat !== me.seat &&
    (named.includes(me.seat) || (me.role === "gm" && named.includes("gm")));
}

function add(told: EventView[]): void {
  const seqs = told.filter(isForMe).map(({ seq }) => seq);
  if (seqs.length) lines().value = [...new Set([...lines().peek(), ...seqs])].sort((a, b) => a - b);
}

async function addBetween(after: number, before: number): Promise<void> {
  const { eventsFrom } = await import("./pages.ts");
  for await (const event of eventsFrom("after", { after, before, kinds: CHAT.join() })) {
    add([event]);
  }
}

export function forget(isRead: (seq: number) => boolean): void {
  if (lines().value.some(isRead)) lines().value = lines().value.filter((seq) => !isRead(seq));
}

/** An effect. What was said while this browser was away may be older than the recent events. */
export function noteUnread(): void {
  const told = events.value;
  if (!seat.value || !told.length) return;
  untracked(() => {
    const checked = stored(`checked:${seat.value}`, 0);
    const [after, before] = [checked.value, told[0].seq];
    checked.value = told.at(-1)!.seq;
    add(told.filter(({ seq }) => seq > after));
    if (after && hasEarlier.value && before > after + 1) attempt(addBetween(after, before));
  });
}

/** An effect for while the feed is drawn. `first` is the change that its latest cards begin with. */
export function markRead(first: number): void {
  firstDrawn.value = first;
  const part = excerpt.value;
  if (!inSight.value) return;
  if (!part) forget((seq) => seq >= first);
  else if (part.search) forget((seq) => part.events.some((event) => event.seq === seq));
}
