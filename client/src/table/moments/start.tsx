/** Listens to the beats, and puts their big moments over the map. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { drawInSlices } from "../../ui/slices.tsx";
import { type Beat, beforeBeat, onBeat } from "../motion/beats.ts";
import { pageClock } from "../motion/clock.ts";
import { motionLevel } from "../motion/level.ts";
import { type Kit, loadKit, type Moment } from "./kit.ts";
import { onShow } from "./layer.tsx";
import { opening } from "./opening.tsx";
import { Poster } from "./poster.tsx";
import { Schedule } from "./schedule.ts";

const POSTER_MS = 4000;
/** The share of its time that a brief moment gets. */
const BRIEF = 0.6;
/** How far a picture may trail its sound. */
const UNNOTICED_MS = 80;
const OPENING = ["entrance", "tape"];

function momentsOf(kit: Kit, beat: Beat): Moment[] {
  const { event, change: { before, after, events } } = beat;
  if (event.kind === kit.begins) return opening(kit, after).slice(beat.level === "full" ? 0 : -1);
  const own = kit.read(beat);
  const ends = before.fight.status === "running" && after.fight.status === "over" &&
    after.fight.result && event === events.at(-1);
  const poster = { name: "poster", ms: POSTER_MS, art: <Poster kit={kit} view={after} /> };
  return [...own ? [own] : [], ...ends ? [poster] : []];
}

/** The feed says the same, and is what a screen reader follows. */
function Shown({ moment: { name, ms, art } }: { moment: Moment }) {
  return (
    <div
      class="big-moment"
      aria-hidden="true"
      data-moment={name}
      data-level={motionLevel.value}
      style={{ "--stay": `${ms}ms` }}
    >
      {art}
    </div>
  );
}

/** A page is slow to measure its first words, which should not happen in the middle of a blow. */
function prepareLettering({ Text }: Kit): void {
  render(<Text at={[0, 0]} size={54} room={540} fill="none">A</Text>, new DocumentFragment());
}

function listen(kit: Kit): void {
  prepareLettering(kit);
  let count = 0;
  const schedule = new Schedule<Moment>(
    pageClock,
    (moment) => {
      onShow.value = moment && <Shown key={count++} moment={moment} />;
      if (moment) drawInSlices();
    },
  );
  const clear = () => schedule.clear();
  addEventListener("pointerdown", clear, true);
  addEventListener("keydown", ({ key }) => key === "Escape" && clear());
  effect(() => void (motionLevel.value === "off" && clear()));

  beforeBeat((beat, hold) => {
    // Entrances to music are long, and give way as soon as anyone moves.
    const moves = [...kit.attacks, "table.travels"].includes(beat.event.kind);
    if (moves && OPENING.includes(schedule.current?.name ?? "")) clear();
    if (beat.level === "off" || beat.pace === "skipped") return;
    if (schedule.busy && kit.read(beat)?.punctual) hold(schedule.busy);
    if (beat.level !== "full" || !schedule.left) return;
    // A wait could use up the time that a later moment needs.
    const coming = beat.change.events.slice(beat.change.events.indexOf(beat.event));
    if (!coming.some((event) => momentsOf(kit, { ...beat, event }).length)) hold(schedule.left);
  });
  onBeat((beat) => {
    const { level, pace, impact, cut } = beat;
    if (level === "off" || pace === "skipped") return;
    const share = level === "brief" ? BRIEF : 1;
    const moments = momentsOf(kit, beat).map((each) => ({ ...each, ms: each.ms * share }));
    if (!moments.length) return;
    cut.addEventListener("abort", clear);
    // Any sooner, and it would give away the roll.
    const show = () => {
      const late = moments[0].punctual && schedule.busy > UNNOTICED_MS;
      if (!cut.aborted && !late) schedule.add(moments);
    };
    if (impact) pageClock.later(impact, show);
    else show();
  });
}

let started: Promise<void> | undefined;

/** The table plays without them if they cannot be fetched. */
export function startMoments(): Promise<void> {
  return started ??= loadKit().then(
    (kit) => kit && listen(kit),
    (error) => console.warn("Big moments did not load", error),
  );
}
