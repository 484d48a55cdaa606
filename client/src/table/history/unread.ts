/** Whispers and mentions that this seat has yet to see. */
import { computed, signal } from "@preact/signals";
import type { EventView } from "../../net/wire.gen.ts";
import { stored } from "../../ui/saved/stored.ts";
import { events, hasEarlier, shown } from "../store.ts";
import { excerpt } from "./excerpt.ts";

const CHAT = ["table.chat", "table.roll"];

const seat = computed(() => shown.value?.me.seat);
const isGm = computed(() => shown.value?.me.role === "gm");
const readUntil = computed(() => stored(`read:${seat.value}`, 0));
const inSight = signal(!document.hidden);
document.addEventListener("visibilitychange", () => inSight.value = !document.hidden);

/** Those from before the recent events, and those that the feed had no room to show. */
export const missed = signal<EventView[]>([]);

function isForMe({ kind, facts, private: whispered }: EventView): boolean {
  if (!seat.value || !CHAT.includes(kind) || facts.seat === seat.value) return false;
  const named = [whispered && facts.to, facts.mentions].flat();
  return named.includes(seat.value) || (isGm.value && named.includes("gm"));
}

const fresh = computed(() =>
  events.value.filter((event) => event.seq > readUntil.value.value && isForMe(event))
);

export const unread = computed(() => fresh.value.length + missed.value.length);

/** An effect for while the feed is drawn. `first` is the change that its list begins with. */
export function markRead(first: number): void {
  const last = fresh.value.at(-1) ?? events.value.at(-1);
  if (!last || !seat.value || !inSight.value || excerpt.value) return;
  const above = fresh.value.filter(({ seq }) => seq < first);
  if (above.length) missed.value = [...missed.peek(), ...above];
  readUntil.value.value = Math.max(readUntil.value.peek(), last.seq);
}

/** Looks through what was said between a seat's last visit and the recent events. */
export async function findMissed(): Promise<void> {
  const [after, before] = [readUntil.peek().peek(), events.peek()[0]?.seq];
  if (!after || !hasEarlier.peek() || !(before > after + 1)) return;
  const { fetchPage } = await import("./pages.ts");
  const page = await fetchPage({ after, before, kinds: CHAT.join(), limit: 1000 });
  missed.value = [...page.events.filter(isForMe), ...missed.peek()];
}
