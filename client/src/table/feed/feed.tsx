import { computed, useSignalEffect } from "@preact/signals";
import { type ComponentType, Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { EventView } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { FeedTools, Found, MoreButton, NewestButton, NightHeading } from "../history/entries.tsx";
import { excerpt, isSearch, jump, scrolled } from "../history/excerpt.ts";
import { beginsNight } from "../history/nights.ts";
import { markRead } from "../history/unread.ts";
import { connection } from "../session/requests.ts";
import { hasEarlier, isSeated, previewed } from "../store.ts";
import { type CardProps, FeedCard, Line } from "./card.tsx";
import { Chat } from "../chat/box.tsx";
import { type Card, cardsOf, drawn, recent } from "./cards.ts";
import { useKeptPlace } from "./kept-place.ts";
import { reader, RunCard } from "./run-card.tsx";
import { type Run, withRuns } from "./runs.ts";
import { wordingOf } from "./wording.tsx";

type After = ComponentType<{ events: EventView[] }>;

const MOST_CARDS = 50;
const TOLD_IN_FULL = 2;
const recentCards = computed(() => cardsOf(recent.value));

function SteadyCard({ events, older }: CardProps) {
  return useMemo(() => <FeedCard events={events} older={older} />, [
    older,
    events.length,
    events.at(-1),
    previewed.value?.me.seat,
  ]);
}

function Cards({ cards, After }: { cards: Card[]; After?: After }) {
  const marked = excerpt.value?.marked;
  const runs: Run[] = isSearch.value ? cards : withRuns(cards, reader);
  const latest = recentCards.value.findLast(({ events }) => events[0].action !== undefined)?.id;
  return (
    <ol>
      {runs.map(({ id, events, moves }, place) => (
        <Fragment key={id}>
          {connection.value && beginsNight(events.at(-1)!, runs[place - 1]?.events.at(-1)) && (
            <NightHeading event={events.at(-1)!} />
          )}
          {events.some(({ seq }) => seq === marked) && <li class="marker" aria-hidden="true" />}
          {moves
            ? (
              <RunCard
                run={runs[place]}
                live={moves.at(-1)!.id === latest}
                sought={events.some(({ seq }) => seq === marked)}
                older={place < runs.length - TOLD_IN_FULL}
              />
            )
            : <SteadyCard events={events} older={place < runs.length - TOLD_IN_FULL} />}
          {isSearch.value ? <Found event={events[0]} /> : After && <After events={events} />}
        </Fragment>
      ))}
    </ol>
  );
}

/** The latest cards or, while the reader is elsewhere, that part of the history. */
function FeedList({ After }: { After?: After }) {
  const list = useRef<HTMLDivElement>(null);
  const past = excerpt.value;
  const cards = past ? cardsOf(past.events) : recentCards.value.slice(-MOST_CARDS);
  const goesBack = past
    ? past.before !== null
    : hasEarlier.value || recentCards.value.length > MOST_CARDS;
  useKeptPlace(list, !!past);
  useLayoutEffect(() => {
    list.current!.scrollTop = 0;
    list.current!.querySelector(".marker")?.scrollIntoView({ block: "center" });
  }, [jump.value]);
  useLayoutEffect(() => () => void (isSearch.peek() || (excerpt.value = undefined)), []);
  useSignalEffect(() => markRead(recentCards.value.at(-MOST_CARDS)?.events.at(-1)?.seq ?? 0));
  return (
    <div
      ref={list}
      class="feed"
      role="region"
      aria-label={t("table.feed")}
      tabIndex={0}
      onScroll={({ currentTarget }) => connection.peek() && scrolled(currentTarget)}
    >
      {cards.length === 0 && !goesBack && (
        <p class="empty">{t(isSearch.value ? "history.nothing_found" : "feed.empty")}</p>
      )}
      <div>
        {connection.value && goesBack && <MoreButton side="before" />}
        <Cards cards={cards} After={After} />
        {past && past.after !== null && <MoreButton side="after" />}
      </div>
    </div>
  );
}

/** `After` adds list items after a card. A replay has no connection, and so no history. */
export function Feed({ After }: { After?: After }) {
  return (
    <>
      {connection.value && <FeedTools />}
      <FeedList After={After} />
      <NewestButton />
      {isSeated.value && <Chat />}
    </>
  );
}

/** The latest calls, for a screen with no room for the feed. */
export function Ticker() {
  const latest = drawn(recent.value).filter(wordingOf).slice(-3);
  return (
    <div class="ticker" aria-hidden="true">
      {latest.map((event) => <Line key={`${event.seq} ${event.index}`} event={event} />)}
    </div>
  );
}
