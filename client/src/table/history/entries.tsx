/** The ways into the history. All that is behind them loads on demand. */
import { computed, useSignalEffect } from "@preact/signals";
import { ArrowDown, Download, Search } from "lucide-preact";
import { attempt } from "../../net/refusal.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { sentByPress } from "../../ui/input/presses.ts";
import { lazy, reportLoadFailure } from "../../ui/loading/lazy.tsx";
import { stored } from "../../ui/saved/stored.ts";
import { t } from "../../ui/text.ts";
import { events, me, previewed } from "../store.ts";
import { asked, EVERYTHING, excerpt, isSearch, jumpTo, type Side, withPaging } from "./excerpt.ts";
import { dateOf, timeOf } from "./dates.ts";
import { NIGHT_GAP_MS } from "./nights.ts";
import { forget, missed, noteUnread, unread } from "./unread.ts";

const SearchBar = lazy(async () => (await import("./search-bar.tsx")).SearchBar, ["history"]);
const Previously = lazy(async () => (await import("./previously.tsx")).Previously, ["history"]);

function showInPlace(seq: number): Promise<unknown> {
  return sentByPress(withPaging((paging) => attempt(paging.showInPlace(seq))));
}

/** With an event, its night; without, the whole campaign. */
export function downloadHistory(event?: EventView): void {
  sentByPress(
    import("./download.ts").then((file) => attempt(file.downloadLog(event)), reportLoadFailure),
  );
}

function showMissed(): void {
  const [first] = missed.value;
  showInPlace(first).then((shown) => shown && forget((seq) => seq === first));
}

export function FeedTools() {
  const count = missed.value.length;
  return (
    <div class="feed-tools">
      {asked.value
        ? <SearchBar />
        : (
          <Button small tone="quiet" icon={Search} onClick={() => asked.value = EVERYTHING}>
            {t("history.open")}
          </Button>
        )}
      {count > 0 && (
        <Button small tone="primary" onClick={showMissed}>{t("history.missed", { count })}</Button>
      )}
    </div>
  );
}

export function NightHeading({ event }: { event: EventView }) {
  const [label, download] = [t("history.download_night"), () => downloadHistory(event)];
  return (
    <li class="night">
      {dateOf(event)}
      <IconButton small icon={Download} label={label} onClick={download} />
    </li>
  );
}

export function Found({ event }: { event: EventView }) {
  return (
    <li class="found">
      <Button small tone="quiet" onClick={() => showInPlace(event.seq)}>
        {t("history.in_place", { time: timeOf(event) })}
      </Button>
    </li>
  );
}

export function MoreButton({ side }: { side: Side }) {
  const extend = () => sentByPress(withPaging((paging) => paging.extend(side)));
  return <Button small tone="quiet" class="more" onClick={extend}>{t(`history.${side}`)}</Button>;
}

export function UnreadMark() {
  const count = unread.value;
  if (!count) return null;
  return <span class="unread" role="img" aria-label={t("history.unread", { count })}>{count}</span>;
}

export function NewestButton() {
  if (!excerpt.value) return null;
  return (
    <div class={isSearch.value ? "newest" : "newest floating"}>
      <Button small icon={ArrowDown} onClick={() => jumpTo(undefined)}>
        {t(isSearch.value ? "history.leave_search" : "history.newest")} <UnreadMark />
      </Button>
    </div>
  );
}

const seat = computed(() => !previewed.value && me.value.seat);
/** While the Previously card is open, when this seat was last here; or else null. */
export const lastVisit = computed(() => stored<number | null>(`previously:${seat.value}`, null));

/** A browser that is new to the seat goes by whether the recent events reach an earlier night. */
function noteVisit(): void {
  if (!seat.value) return;
  const seen = stored<number | null>(`seen:${seat.value}`, null);
  const now = Math.max(Date.now(), events.value.at(-1)?.at ?? 0);
  const away = now - (seen.peek() ?? events.value[0]?.at ?? now) >= NIGHT_GAP_MS;
  if (away && lastVisit.value.peek() === null) lastVisit.value.value = seen.peek() ?? now;
  seen.value = now;
}

/** For someone who comes back: what they missed, and what happened last time. */
export function Welcome() {
  useSignalEffect(noteVisit);
  useSignalEffect(noteUnread);
  return seat.value && lastVisit.value.value !== null ? <Previously /> : null;
}
