/** Plays changes one beat at a time behind the true state. It knows no page and no game. */
import type { EventView, FighterView } from "../../net/wire.gen.ts";
import { type Beat, type Change, type Level, tellBeat, tellBeforeBeat } from "./beats.ts";
import type { Clock } from "./clock.ts";
import { breaksOff, earlierParts, isAside, lagOf, redraw, type Waiting } from "./waiting.ts";
import type { Earlier, Lag } from "./lag.ts";

/** The picture is never further behind than this, with a margin for late timers. */
const MOST_BEHIND_MS = 2800;
/** So that new controls are drawn in a frame of their own. */
const CONTROLS_FIRST_MS = 40;
const HURRY_MS = 400;
/** A beat that would have to go faster is skipped. */
const FASTEST = 4;
/** How much faster the rest may go, to make room for a hold. */
const FASTEST_FOR_HOLD = 2.5;
/** Kept back from a hold, so that a late timer does not skip what follows. */
const AFTER_HOLD_MS = 200;
const HURRIED = 1.5;

/** How one event is shown. Times are milliseconds at the normal pace. */
export interface TimedEvent {
  event: EventView;
  /** Until the next event may start. */
  ms: number;
  impact: number;
  die?: number;
  /** Pieces as they are drawn from its start. */
  places?: Earlier["pieces"];
  /** A fighter as it is drawn from its impact. */
  reveals?: FighterView;
  play?(speed: number, cut: AbortSignal): void;
}

export interface Host extends Clock {
  /** One for each event, in order. */
  plan(change: Change, level: Level): TimedEvent[];
  publish(lag: Lag | undefined): void;
}

export class Queue {
  private waiting: Waiting[] = [];
  private lag?: Lag;
  private cutter = new AbortController();
  private cancel?: () => void;
  /** Ends the beat that is playing, if one is. */
  private finish?: () => void;
  /** An event is held only once. */
  private lastHeld?: TimedEvent;

  constructor(private readonly host: Host) {}

  /** `speed` is a replay's. */
  add(change: Change, level: Level, speed = 1): void {
    const broken = breaksOff(change);
    if (broken) this.skip();
    const planned = this.host.plan(change, level);
    const timeline = planned.filter(({ event }) => !isAside(event));
    const due = this.host.now() + MOST_BEHIND_MS;
    const earlier = earlierParts(change, !broken, timeline.some(({ ms }) => ms));
    const unplayed = new Set(timeline.map(({ event }) => event));
    const added = { change, level, speed, timeline, due, earlier, unplayed };
    for (const timed of planned) if (isAside(timed.event)) this.announce(added, timed, 1);
    this.waiting.push(added);
    if (!this.finish && timeline.some(({ ms }) => ms)) this.wait(CONTROLS_FIRST_MS);
    this.advance();
  }

  /** Gets through what is waiting in a moment. */
  hurry(): void {
    if (!this.finish) return;
    for (const each of this.waiting) each.due = Math.min(each.due, this.host.now() + HURRY_MS);
    this.cut();
    this.advance();
  }

  /** Shows the true state at once. */
  skip(): void {
    this.cut();
    for (const each of this.waiting.splice(0)) {
      for (const timed of each.timeline) this.announce(each, timed, Infinity);
    }
    this.publish();
  }

  private cut(): void {
    this.cutter.abort();
    this.cutter = new AbortController();
    this.cancel?.();
    this.finish?.();
  }

  private publish(): void {
    this.host.publish(this.lag = lagOf(this.waiting, this.lag));
  }

  /** For each change: how long it would take to get to its end, and how long there is. */
  private budgets(): { needed: number; left: number }[] {
    let needed = 0;
    return this.waiting.map(({ timeline, speed, due }) => {
      for (const { ms } of timeline) needed += ms / speed;
      return { needed, left: due - this.host.now() };
    });
  }

  private haste(): number {
    const ratios = this.budgets().map(({ needed, left }) => left < 0 ? Infinity : needed / left);
    const haste = Math.max(1, ...ratios.map((ratio) => ratio || 1));
    return haste > FASTEST ? Infinity : haste;
  }

  private beat({ change, level, speed }: Waiting, timed: TimedEvent, haste: number): Beat {
    return {
      event: timed.event,
      change,
      level,
      pace: haste === Infinity ? "skipped" : haste * speed > HURRIED ? "hurried" : "normal",
      die: timed.die && timed.die / speed / haste,
      impact: timed.impact / speed / haste,
      cut: this.cutter.signal,
    };
  }

  /** For an event that takes no time. */
  private announce(from: Waiting, timed: TimedEvent, haste: number): void {
    const beat = this.beat(from, timed, haste);
    tellBeforeBeat(beat, () => 0);
    tellBeat(beat);
  }

  private advance(): void {
    while (this.waiting.length && !this.finish) {
      const [first] = this.waiting;
      if (first.timeline.length) this.begin(first, first.timeline[0]);
      else this.waiting.shift();
    }
    this.publish();
  }

  private begin(from: Waiting, timed: TimedEvent): void {
    if (timed === this.lastHeld) return this.play(from, timed);
    const haste = this.haste();
    const spare = this.budgets().map(({ needed, left }) =>
      left - needed / FASTEST_FOR_HOLD - AFTER_HOLD_MS
    );
    let held = 0;
    tellBeforeBeat(this.beat(from, timed, haste), (ms) => {
      const granted = Math.floor(Math.max(0, Math.min(ms, ...spare)));
      held = Math.max(held, granted);
      return granted;
    });
    if (!held) return this.play(from, timed);
    this.lastHeld = timed;
    this.wait(held);
  }

  private wait(ms: number): void {
    this.finish = () => this.finish = undefined;
    this.cancel = this.host.later(ms, () => {
      this.finish!();
      this.advance();
    });
  }

  private play(from: Waiting, timed: TimedEvent): void {
    const haste = this.haste();
    const speed = haste * from.speed;
    const land = () => {
      from.unplayed.delete(timed.event);
      if (timed.reveals) redraw(from.earlier.fighters, { [timed.reveals.id]: timed.reveals });
    };
    from.timeline.shift();
    redraw(from.earlier.pieces, timed.places);
    tellBeat(this.beat(from, timed, haste));
    if (haste !== Infinity) timed.play?.(speed, this.cutter.signal);
    if (!(timed.ms / speed)) return land();
    this.finish = () => {
      this.finish = undefined;
      land();
    };
    this.cancel = this.host.later(timed.impact / speed, () => {
      land();
      this.publish();
      this.cancel = this.host.later((timed.ms - timed.impact) / speed, () => {
        this.finish!();
        this.advance();
      });
    });
  }
}
