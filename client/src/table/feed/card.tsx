import { useSignal } from "@preact/signals";
import { Dices, Lock } from "lucide-preact";
import type { EventView, Working } from "../../net/wire.gen.ts";
import { Die } from "../../ui/display/die.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { deferrable } from "../../ui/slices.tsx";
import { t } from "../../ui/text.ts";
import { CHAT } from "../chat/kinds.ts";
import { ChatLine } from "../chat/line.tsx";
import { richWords, wordingOf } from "./wording.tsx";

const Workings = lazy(async () => (await import("./working.tsx")).Workings);
const MOST_DICE = 12;

function Privacy({ facts }: EventView) {
  if (facts.everyone) return null;
  const name = facts.to === "gm" ? t("dock.the_gm") : facts.to_name as string | undefined;
  return (
    <small class="privacy">
      <Lock /> {name ? t("feed.whisper", { name }) : t("feed.private")}
    </small>
  );
}

function diceOf({ working = [] }: EventView): Working[] {
  return working.filter(({ sides }) => sides).slice(0, MOST_DICE);
}

/** A line without dice of its own shows those of an unspoken roll that led straight to it. */
export function Line({ event, after }: { event: EventView; after?: EventView }) {
  const wording = wordingOf(event);
  if (!wording) return null;
  if (CHAT.includes(event.kind)) {
    return <ChatLine event={event}>{event.private && <Privacy {...event} />}</ChatLine>;
  }
  const borrows = diceOf(event).length === 0 && after && !wordingOf(after);
  const dice = diceOf(borrows && wording.tone !== "heading" ? after : event);
  const noted = after?.private && after.kind === event.kind;
  return (
    <p class={`line ${wording.tone}`} data-kind={event.kind}>
      <span class="grow">
        {event.private && !noted && <Privacy {...event} />}
        {richWords(wording)}
      </span>
      {dice.length > 0 && (
        <span class="dice">
          {dice.map(({ sides, value }, index) => <Die key={index} sides={sides!} value={value} />)}
        </span>
      )}
    </p>
  );
}

const CardLine = deferrable(Line);

export interface CardProps {
  events: EventView[];
  /** Not left to :nth-last-child, with which each new card would restyle all the others. */
  older?: boolean;
}

/** One action: its commentary, and its working on demand. */
export function FeedCard({ events, older }: CardProps) {
  const open = useSignal(false);
  return (
    <li class="entry" data-older={older && !open.value}>
      {events.map((event, index) => (
        <CardLine
          key={index}
          event={event}
          after={events[index - 1]}
        />
      ))}
      {events.some(({ working }) => working) && (
        <details onToggle={(event) => open.value = event.currentTarget.open}>
          <summary title={t("feed.working")}>
            <Dices /> {t("feed.working")}
          </summary>
          {open.value && <Workings events={events} />}
        </details>
      )}
    </li>
  );
}
