import { computed } from "@preact/signals";
import { type ComponentType, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { EventView } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { events, isSeated, previewed } from "../store.ts";
import { FeedCard, Line } from "./card.tsx";
import { Chat } from "../chat/box.tsx";
import { asPreviewed } from "./previewed.ts";
import { inEffect } from "./in-effect.ts";
import { wordingOf } from "./wording.tsx";

const MOST_CARDS = 50;

const told = computed(() =>
  (previewed.value ? asPreviewed(inEffect(events.value), previewed.value) : inEffect(events.value))
    .filter((event) => event.working || wordingOf(event))
);

/** An action's card sits where its latest event does, so chat never pushes a live one away. */
const cards = computed(() => {
  const grouped = new Map<string, EventView[]>();
  for (const event of told.value) {
    const id = typeof event.action === "number" ? `action ${event.action}` : `seq ${event.seq}`;
    const earlier = grouped.get(id) ?? [];
    grouped.delete(id);
    grouped.set(id, [...earlier, event]);
  }
  return [...grouped].slice(-MOST_CARDS);
});

function SteadyCard({ events }: { events: EventView[] }) {
  return useMemo(() => <FeedCard events={events} />, [
    events.length,
    events.at(-1),
    previewed.value?.me.seat,
  ]);
}

/** `After` adds list items after a card. */
export function Feed({ After }: { After?: ComponentType<{ events: EventView[] }> }) {
  return (
    <>
      <div class="feed" role="region" aria-label={t("table.feed")} tabIndex={0}>
        {cards.value.length === 0 && <p class="empty">{t("feed.empty")}</p>}
        <ol>
          {cards.value.map(([id, events]) => (
            <Fragment key={id}>
              <SteadyCard events={events} />
              {After && <After events={events} />}
            </Fragment>
          ))}
        </ol>
      </div>
      {isSeated.value && <Chat />}
    </>
  );
}

/** The latest calls, for a screen with no room for the feed. */
export function Ticker() {
  const latest = told.value.filter(wordingOf).slice(-3);
  return (
    <div class="ticker" aria-hidden="true">
      {latest.map((event) => <Line key={`${event.seq} ${event.index}`} event={event} />)}
    </div>
  );
}
