/** Gives each of a change's events its times, and all that is needed to draw it. */
import type { EventView, Token, View } from "../../net/wire.gen.ts";
import { anchor, clamp, distance, minus, type Point } from "../map/geometry.ts";
import type { Change, Level } from "./beats.ts";
import { type Cue, type Motions, type Named, ownKind } from "./cues.ts";
import { dash, leap, tumble } from "./gestures/alone.ts";
import type { TimedEvent } from "./queue.ts";
import { reveals } from "./reveals.ts";

const DIE_MS = 340;
const BRIEF = 0.6;
const TRAVELS = "table.travels";

type Spot = [x: number, y: number, height: number];
type Travel = { who: Named; why: string; path: Spot[] };

/** One event's drawing. Times are the gesture's own. */
export interface Shot {
  cue: Cue;
  dice: { sides: number; value: number }[];
  /** Until the gesture starts: the dice roll, and `who` gets under way. */
  lead: number;
  /** Where `who` stands, on a map. */
  token?: Token;
  /** The other's token, and from `who` to it or along the path. */
  other?: Token;
  way?: Point;
  /** The token's own journey, which ends at the impact. */
  journey?: { from: Point; to: Point; ms: number };
}

export type Planned = TimedEvent & { shot?: Shot };

function journeyMs(from: Token, to: Token): number {
  const climb = Math.abs(from.height - to.height);
  return clamp(170 + 18 * distance(anchor(from), anchor(to)) + 30 * climb, 200, 520);
}

function tokensOf({ stage }: View): Map<string, Token> {
  const here = Object.values(stage.pieces).filter(({ scene }) => scene === stage.shown);
  return new Map(here.flatMap((piece) => piece.kind === "token" ? [[piece.fighter, piece]] : []));
}

/** It follows where everyone stands as the events go by. */
class Planner {
  private readonly tokens: Map<string, Token>;
  private readonly final: Map<string, Token>;
  /** Where each attacker is bound, who has yet to strike. */
  private readonly bound = new Map<string, Token>();
  /** Whom each fighter last dealt with. */
  private readonly partners = new Map<string, string>();
  readonly cues: (Cue | undefined)[];

  constructor(private readonly change: Change, motions: Motions, private readonly level: Level) {
    const { before, after, events } = change;
    this.final = tokensOf(after);
    this.tokens = new Map([...this.final, ...tokensOf(before)]);
    this.cues = events.map((event, index) =>
      event.kind.startsWith("table.")
        ? undefined
        : motions.cues[ownKind(event)]?.(event.facts as never, { earlier: events.slice(0, index) })
    );
  }

  plan(event: EventView, index: number): Planned {
    if (event.kind === TRAVELS) return this.travel(event, index);
    const cue = this.cues[index];
    if (!cue) return { event, ms: 0, impact: 0 };
    const { who: { id }, target } = cue;
    if (target) this.partners.set(id, target.id).set(target.id, id);
    const bound = cue.closes ? this.bound.get(id) ?? this.untold(id) : undefined;
    if (cue.closes) this.bound.delete(id);
    return this.timed(event, cue, bound);
  }

  /** An old replay tells of no travels, so an attacker goes to where its view puts it. */
  private untold(id: string): Token | undefined {
    const told = this.change.events.some((event) => this.traveller(event) === id);
    const [now, final] = [this.tokens.get(id), this.final.get(id)];
    return !told && now && final && distance(anchor(now), anchor(final)) ? final : undefined;
  }

  private traveller({ kind, facts }: EventView): string | undefined {
    return kind === TRAVELS ? (facts as Travel).who.id : undefined;
  }

  private travel(event: EventView, index: number): Planned {
    const { who, why, path } = event.facts as Travel;
    const token = this.tokens.get(who.id);
    if (!token) return { event, ms: 0, impact: 0 };
    const [from, to] = [path[0], path.at(-1)!].map(([x, y, height]) => ({
      ...token,
      x,
      y,
      height,
    }));
    this.tokens.set(who.id, from);
    const next = this.change.events.findIndex((later, place) =>
      place > index && (this.traveller(later) === who.id || this.attacker(place) === who.id)
    );
    if (this.attacker(next) === who.id) {
      this.bound.set(who.id, to);
      return { event, ms: 0, impact: 0 };
    }
    const manner = why === "knock-back" ? tumble : from.height === to.height ? dash : leap;
    return this.timed(event, { who, gesture: manner(journeyMs(from, to)) }, to);
  }

  private attacker(index: number): string | undefined {
    return this.cues[index]?.closes ? this.cues[index].who.id : undefined;
  }

  /** Its partner's token, or else the nearest of another side. */
  private facing(id: string): Token | undefined {
    const [own, partner] = [this.tokens.get(id), this.partners.get(id)];
    if (partner || !own) return this.tokens.get(partner ?? "");
    const { fighters } = this.change.after;
    const gap = (token: Token) => distance(anchor(token), anchor(own));
    return [...this.tokens.values()]
      .filter(({ fighter }) => fighters[fighter]?.side !== fighters[id]?.side)
      .sort((one, other) => gap(one) - gap(other))[0];
  }

  private timed(event: EventView, cue: Cue, to?: Token): Planned {
    const { who: { id }, gesture } = cue;
    const from = this.tokens.get(id);
    const dice = (this.level === "full" && event.working || [])
      .flatMap(({ sides, value }) => sides ? [{ sides, value }] : []).slice(-3);
    const die = dice.length ? DIE_MS : 0;
    const ms = from && to ? Math.max(journeyMs(from, to), gesture.impact) : gesture.impact;
    const lead = die + ms - gesture.impact;
    const journey = from && to && { from: anchor(from), to: anchor(to), ms };
    if (to) this.tokens.set(id, to);
    const travels = event.kind === TRAVELS;
    const token = travels ? from : this.tokens.get(id);
    const other = travels ? undefined : this.facing(id);
    const goal = travels ? to : other;
    const way = token && goal && minus(anchor(goal), anchor(token));
    const scale = this.level === "brief" ? BRIEF : 1;
    return {
      event,
      ms: (lead + gesture.ms) * scale,
      impact: (lead + gesture.impact) * scale,
      die: die ? die * 0.75 : undefined,
      places: to && { [to.id]: to },
      shot: { cue, dice, lead, token, other, way, journey },
    };
  }
}

export function plan(change: Change, motions: Motions, level: Level): Planned[] {
  const planner = new Planner(change, motions, level);
  const revealed = reveals(change, planner.cues);
  return change.events.map((event, index) => ({
    ...planner.plan(event, index),
    reveals: revealed[index],
  }));
}

/** How much faster than its gestures a level plays. */
export function tempo(level: Level): number {
  return level === "brief" ? 1 / BRIEF : 1;
}
