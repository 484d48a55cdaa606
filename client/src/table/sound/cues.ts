/** What a game tells the sound, and when in a beat each effect falls. */
import type { Beat } from "../motion/beats.ts";
import { ownKind } from "../motion/cues.ts";
import { dice, DICE_SECONDS, type Effect } from "./effects.ts";

/** The default export of games/<id>/sound/index.ts. Old replays may lack the newer facts. */
export interface Sounds<Facts = never> {
  /** By kind, less the game's prefix. */
  cues: Record<string, ((facts: Facts) => Effect | undefined) | undefined>;
  /** How loud a crowd the game has without any spectators, from 0 to 1. */
  house: number;
}

export interface Timed {
  effect: Effect;
  /** Seconds from the start of the beat. */
  after: number;
}

/** Without motion a change's beats come all at once, so their sounds are spread by this. */
const SPREAD_SECONDS = 0.28;
const MOST_SPREAD = 4;

function rolls({ kind, working }: Beat["event"]): boolean {
  return kind === "table.roll" || !!working?.some(({ sides }) => sides);
}

export function effectsOf({ event, change, level, die, impact }: Beat, { cues }: Sounds): Timed[] {
  const effectOf = (told: Beat["event"]) =>
    told.kind.startsWith("table.") ? undefined : cues[ownKind(told)]?.(told.facts as never);
  const [timed, effect] = [[] as Timed[], effectOf(event)];
  // Dice that are not drawn are heard once for the whole change.
  if (die !== undefined || event === change.events.find(rolls)) {
    timed.push({ effect: dice, after: Math.max(0, (die ?? 0) / 1000 - DICE_SECONDS) });
  }
  if (!effect) return timed;
  if (level !== "off") return [...timed, { effect, after: impact / 1000 }];
  // The last of them are the ones that matter: the count, the knockout, the bell.
  const place = change.events.filter(effectOf).slice(-MOST_SPREAD).indexOf(event);
  const after = (place + Number(change.events.some(rolls))) * SPREAD_SECONDS;
  return place < 0 ? timed : [...timed, { effect, after }];
}
