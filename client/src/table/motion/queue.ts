/** Plays changes one beat at a time behind the true state. It knows no page and no game. */
import type { EventView, FighterView } from "../../net/wire.gen.ts";
import { type Beat, type Change, type Level, tellBeat, tellBeforeBeat } from "./beats.ts";
import { breaksOff, earlierParts, isAside, lagOf, redraw, type Waiting } from "./waiting.ts";
import type { Earlier, Lag } from "./lag.ts";

/** The picture is never further behind than this, with a margin for late timers. */
export const MOST_BEHIND_MS = 2800;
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
export interface Step {
  event: EventView;
  /** Until the next step may start. */
  ms: number;
  impact: number;
  die?: number;
  /** Pieces as they are drawn from its start. */
  places?: Earlier["pieces"];
  /** A fighter as it is drawn from its impact. */
  reveals?: FighterView;
  play?(speed: number, cut: AbortSignal): void;
}

export interface Surroundings {
  /** One step for each event, in order. */
  plan(change: Change, level: Level): Step[];
  publish(lag: Lag | undefined): void;
  now(): number;
  /** Returns a function that cancels it. */
  later(ms: number, run: () => void): () => void;
}

export class Queue {
  private waiting: Waiting[] = [];
  private lag?: Lag;
  private cutter = new AbortController();
  private cancel?: () => void;
  /** Ends the beat that is playing, if one is. */
  private finish?: () => void;
  /** A step is held only once. */
  private heldStep?: Step;

  constructor(private readonly around: Surroundings) {}

  /** `speed` is a replay's. */
  add(change: Change, level: Level, speed = 1): void {
    const broken = breaksOff(change);
    if (broken) this.skip();
    const planned = this.around.plan(change, level);
    const steps = planned.filter(({ event }) => !isAside(event));
    const due = this.around.now() + MOST_BEHIND_MS;
    const earlier = earlierParts(change, !broken, steps.some(({ ms }) => ms));
    const unplayed = new Set(steps.map(({ event }) => event));
    const added = { change, level, speed, steps, due, earlier, unplayed };
    for (const step of planned) if (isAside(step.event)) this.announce(added, step, 1);
    this.waiting.push(added);
    if (!this.finish && steps.some(({ ms }) => ms)) this.wait(CONTROLS_FIRST_MS);
    this.advance();
  }

  /** Gets through what is waiting in a moment. */
  hurry(): void {
    if (!this.finish) return;
    for (const each of this.waiting) each.due = Math.min(each.due, this.around.now() + HURRY_MS);
    this.cut();
    this.advance();
  }

  /** Shows the true state at once. */
  skip(): void {
    this.cut();
    for (const each of this.waiting.splice(0)) {
      for (const step of each.steps) this.announce(each, step, Infinity);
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
    this.around.publish(this.lag = lagOf(this.waiting, this.lag));
  }

  /** For each change: how long it would take to get to its end, and how long there is. */
  private budgets(): { needed: number; left: number }[] {
    let needed = 0;
    return this.waiting.map(({ steps, speed, due }) => {
      for (const { ms } of steps) needed += ms / speed;
      return { needed, left: due - this.around.now() };
    });
  }

  private haste(): number {
    const ratios = this.budgets().map(({ needed, left }) => left < 0 ? Infinity : needed / left);
    const haste = Math.max(1, ...ratios.map((ratio) => ratio || 1));
    return haste > FASTEST ? Infinity : haste;
  }

  private beat({ change, level, speed }: Waiting, step: Step, haste: number): Beat {
    return {
      event: step.event,
      change,
      level,
      pace: haste === Infinity ? "skipped" : haste * speed > HURRIED ? "hurried" : "normal",
      die: step.die && step.die / speed / haste,
      impact: step.impact / speed / haste,
      cut: this.cutter.signal,
    };
  }

  /** For a step that takes no time. */
  private announce(from: Waiting, step: Step, haste: number): void {
    const beat = this.beat(from, step, haste);
    tellBeforeBeat(beat, () => 0);
    tellBeat(beat);
  }

  private advance(): void {
    while (this.waiting.length && !this.finish) {
      const [first] = this.waiting;
      if (first.steps.length) this.begin(first, first.steps[0]);
      else this.waiting.shift();
    }
    this.publish();
  }

  private begin(from: Waiting, step: Step): void {
    if (step === this.heldStep) return this.play(from, step);
    const haste = this.haste();
    const spare = this.budgets().map(({ needed, left }) =>
      left - needed / FASTEST_FOR_HOLD - AFTER_HOLD_MS
    );
    let held = 0;
    tellBeforeBeat(this.beat(from, step, haste), (ms) => {
      const granted = Math.floor(Math.max(0, Math.min(ms, ...spare)));
      held = Math.max(held, granted);
      return granted;
    });
    if (!held) return this.play(from, step);
    this.heldStep = step;
    this.wait(held);
  }

  private wait(ms: number): void {
    this.finish = () => this.finish = undefined;
    this.cancel = this.around.later(ms, () => {
      this.finish!();
      this.advance();
    });
  }

  private play(from: Waiting, step: Step): void {
    const haste = this.haste();
    const speed = haste * from.speed;
    const land = () => {
      from.unplayed.delete(step.event);
      if (step.reveals) redraw(from.earlier.fighters, { [step.reveals.id]: step.reveals });
    };
    from.steps.shift();
    redraw(from.earlier.pieces, step.places);
    tellBeat(this.beat(from, step, haste));
    if (haste !== Infinity) step.play?.(speed, this.cutter.signal);
    if (!(step.ms / speed)) return land();
    this.finish = () => {
      this.finish = undefined;
      land();
    };
    this.cancel = this.around.later(step.impact / speed, () => {
      land();
      this.publish();
      this.cancel = this.around.later((step.ms - step.impact) / speed, () => {
        this.finish!();
        this.advance();
      });
    });
  }
}
