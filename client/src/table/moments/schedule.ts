/** Shows one picture at a time, and never so many in a row that they flash. It knows no page. */
import type { Clock } from "../motion/clock.ts";

/** The least time from one picture's start to the next one's. */
const LEAST_MS = 900;
const MOST_WAITING = 2;

export class Schedule<Picture extends { ms: number }> {
  current?: Picture;
  /** What is left of the current picture's series. */
  private rest: Picture[] = [];
  private waiting: Picture[][] = [];
  private since = -Infinity;
  private cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly show: (picture?: Picture) => void,
  ) {}

  /** A newer series cuts the current one short. */
  add(series: Picture[]): void {
    if (!series.length) return;
    this.waiting = [...this.waiting, series].slice(-MOST_WAITING);
    this.rest = [];
    this.plan();
  }

  clear(): void {
    this.cancel?.();
    [this.waiting, this.rest] = [[], []];
    this.show(this.current = undefined);
  }

  /** Milliseconds until the current series would end by itself. */
  get left(): number {
    const end = this.rest.reduce((sum, { ms }) => sum + ms, this.since + (this.current?.ms ?? 0));
    return this.current ? Math.max(0, end - this.clock.now()) : 0;
  }

  /** Milliseconds until a picture that was added now would be shown. */
  get busy(): number {
    return Math.max(0, this.since + LEAST_MS * (1 + this.waiting.length) - this.clock.now());
  }

  private plan(): void {
    this.cancel?.();
    const stay = Math.max(LEAST_MS, this.waiting.length ? 0 : this.current!.ms);
    const wait = this.since + stay - this.clock.now();
    if (wait > 0) this.cancel = this.clock.later(wait, () => this.next());
    else this.next();
  }

  private next(): void {
    [this.current, ...this.rest] = this.waiting.shift() ?? this.rest;
    this.show(this.current);
    if (!this.current) return;
    this.since = this.clock.now();
    this.plan();
  }
}
