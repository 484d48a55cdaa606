/** Keeps the story's events in step with a live table, fetching what came before we did. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { attempt } from "../../net/refusal.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { connection, tableJson } from "../../table/session/requests.ts";
import { arrivals, events, fight } from "../../table/store.ts";
import { fightEvents } from "../story/store.ts";

/** The fight that was well under way when this viewer arrived. */
export const joinedLate = signal<number>();

const number = computed(() => fight.value.number);

function withLater(earlier: EventView[], since: number): EventView[] {
  const last = earlier.at(-1)?.seq ?? since - 1;
  const later = events.peek().filter((event) => event.seq > last && !event.private);
  return later.length ? [...earlier, ...later] : earlier;
}

async function catchUp(): Promise<void> {
  const wanted = number.peek();
  const earlier = await tableJson<EventView[]>("story");
  if (number.peek() === wanted && earlier.length) fightEvents.value = withLater(earlier, Infinity);
}

/** Returns a function that stops following. */
export function followStory(): () => void {
  let following = number.peek();
  let since = (events.peek().at(-1)?.seq ?? 0) + 1;
  if (fight.peek().status === "running") joinedLate.value = following;
  const stops = [
    // A snapshot brings only the latest events, so each new connection may have left a gap.
    connection.peek()!.socket.state.subscribe((state) => {
      if (state === "open" && number.peek()) attempt(catchUp());
    }),
    effect(() => {
      const [now, latest] = [number.value, events.value.at(-1)];
      untracked(() => {
        if (now !== following) {
          const seenToBegin = now === following + 1 && arrivals.value.at(-1) === latest;
          [following, since, fightEvents.value] = [now, latest?.seq ?? 0, []];
          if (!seenToBegin) attempt(catchUp());
        }
        fightEvents.value = withLater(fightEvents.value, since);
      });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
