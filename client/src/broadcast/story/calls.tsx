/** The commentator's voice: in the feed, across the foot of the picture, and shouted over it. */
import { computed, signal } from "@preact/signals";
import { Mic } from "lucide-preact";
import type { EventView } from "../../net/wire.gen.ts";
import { Line } from "../../table/feed/card.tsx";
import { inEffect } from "../../table/feed/in-effect.ts";
import { richWords, wordingOf } from "../../table/feed/wording.tsx";
import { Portrait } from "../../table/fighters/portrait.tsx";
import { onBeat } from "../../table/motion/beats.ts";
import { events, fight, fighters, played, sideColour } from "../../table/store.ts";
import { momentsAmong } from "./store.ts";
import { type Moment, whose } from "./story.ts";
import { callOf, shoutOf } from "./words.ts";

const SHOUT_MS = 2200;
const CAPTION_LINES = 2;

export function Call({ moment }: { moment: Moment }) {
  return (
    <li class="call" data-moment={moment.name}>
      <b class="display">
        <Mic /> {shoutOf(moment)}
      </b>
      <span>{richWords(callOf(moment))}</span>
    </li>
  );
}

export function Calls({ events }: { events: EventView[] }) {
  return <>{momentsAmong(events).map((moment, index) => <Call key={index} moment={moment} />)}</>;
}

/** In a fight a heading follows hard on the last move, and must not take its place. */
function isLoud(event: EventView): boolean {
  const tones = ["plain", "big", ...fight.value.status === "idle" ? ["heading"] : []];
  return event.kind !== "table.chat" && tones.includes(wordingOf(event)?.tone ?? "");
}

function hasDice({ working = [] }: EventView): boolean {
  return working.some(({ sides }) => sides);
}

/** The latest action's last loud lines, with its narration and its latest dice. */
const latest = computed(() => {
  const recent = inEffect(played(events.value)).slice(-60);
  const last = recent.findLast(isLoud);
  const own = recent.filter(({ action, seq }) =>
    action === last?.action && (typeof action === "number" || seq === last?.seq)
  );
  const loud = own.filter(isLoud).slice(-CAPTION_LINES);
  const chosen = new Set([
    own.findLast(({ kind }) => kind === "table.said"),
    loud.find(hasDice) ?? own.findLast((event) => hasDice(event) && wordingOf(event)),
    ...loud,
  ]);
  return own.filter((event) => chosen.has(event));
});

/** The feed says the same, and is what a screen reader follows. */
export function Caption() {
  const lines = latest.value;
  if (!lines.length) return null;
  const fighter = fighters.value[whose(lines[0]) ?? ""];
  return (
    <div
      class="caption"
      aria-hidden="true"
      style={{ "--side": fighter && sideColour(fighter.side) }}
    >
      {fighter && <Portrait fighter={fighter} />}
      <div class="grow">
        {lines.map((event) => <Line key={`${event.seq} ${event.index}`} event={event} />)}
      </div>
    </div>
  );
}

const shouted = signal<Moment>();

function shoutAbout(events: EventView[]): void {
  const moment = momentsAmong(events).at(-1);
  if (!moment) return;
  shouted.value = moment;
  setTimeout(() => shouted.value === moment && (shouted.value = undefined), SHOUT_MS);
}

// Just after its impact, when the story has heard of it too.
onBeat(({ event, impact, pace }) => {
  if (pace !== "skipped") setTimeout(() => shoutAbout([event]), impact + 20);
});

export function Shout() {
  const moment = shouted.value;
  return (
    <div class="shout" role="status">
      {moment && <p key={moment.event.seq} class="display">{shoutOf(moment)}</p>}
    </div>
  );
}
