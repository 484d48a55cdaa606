/** A change in the queue, and what it keeps from being seen yet. */
import type { EventView } from "../../net/wire.gen.ts";
import { CHAT } from "../chat/kinds.ts";
import { STRIKING } from "../feed/in-effect.ts";
import type { Change, Level } from "./beats.ts";
import type { Earlier, Lag } from "./lag.ts";
import type { TimedEvent } from "./queue.ts";

export interface Waiting {
  change: Change;
  level: Level;
  speed: number;
  /** Those that have not started. */
  timeline: TimedEvent[];
  /** When all of it must have been shown. */
  due: number;
  earlier: Earlier;
  unplayed: Set<EventView>;
}

/** Chat never waits. */
export function isAside({ kind }: EventView): boolean {
  return CHAT.includes(kind);
}

/** Whether what came before can no longer be shown: it is struck, or its stage is gone. */
export function breaksOff({ before, after, events }: Change): boolean {
  return events.some(({ kind }) => STRIKING.test(kind)) ||
    before.stage.shown !== after.stage.shown ||
    before.fight.number !== after.fight.number ||
    Object.keys(before.fighters).some((id) => !(id in after.fighters));
}

function changed<Part>(before: Record<string, Part>, after: Record<string, Part>) {
  return Object.fromEntries(Object.entries(before).filter(([id, part]) => after[id] !== part));
}

/** Pieces wait only for a motion: one that someone drags stays where it is dropped. */
export function earlierParts({ before, after }: Change, waits: boolean, moving: boolean): Earlier {
  if (!waits) return { fighters: {}, pieces: {} };
  return {
    game: before.game,
    fight: before.fight,
    belts: before.belts,
    awaiting: before.awaiting,
    fighters: changed(before.fighters, after.fighters),
    pieces: moving ? changed(before.stage.pieces, after.stage.pieces) : {},
  };
}

/** Moves on those of the parts that are still behind. */
export function redraw<Part>(
  earlier: Record<string, Part>,
  parts: Record<string, Part> = {},
): void {
  for (const [id, part] of Object.entries(parts)) if (id in earlier) earlier[id] = part;
}

function alike(one: object, other: object): boolean {
  const [ones, others] = [one, other].map((parts) => Object.entries(parts).flat());
  return ones.length === others.length && ones.every((each, place) => each === others[place]);
}

/** What is as it was keeps its identity, so that it is not drawn again. */
function steady<Parts extends object>(now: Parts, last?: Parts): Parts {
  return last && alike(now, last) ? last : now;
}

/** Of each part, the value from before the first change to it that is still waiting. */
export function lagOf(waiting: readonly Waiting[], last?: Lag): Lag | undefined {
  if (!waiting.length) return undefined;
  const latestFirst = waiting.map(({ earlier }) => earlier).reverse();
  const merged = (name: "fighters" | "pieces") =>
    steady(Object.assign({}, ...latestFirst.map((each) => each[name])), last?.earlier[name]);
  const earlier = { ...waiting[0].earlier, fighters: merged("fighters"), pieces: merged("pieces") };
  const unplayed = waiting.flatMap((each) => [...each.unplayed]);
  return {
    earlier: steady(earlier, last?.earlier),
    unplayed: steady(unplayed, last?.unplayed),
  };
}
