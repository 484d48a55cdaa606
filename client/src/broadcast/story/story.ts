/** Reads a fight's events into its story: momentum, moments, numbers and the best move. */
import type { EventView, FighterView } from "../../net/wire.gen.ts";
import { isPresent } from "../../table/fighters/present.ts";
import type { Commentator, Named, Reading } from "../commentary.ts";

export interface Moment {
  name: string;
  event: EventView;
  /** For its words, beside the event's facts. */
  params?: Record<string, unknown>;
  /** Counts up for each name, so that no call is heard twice running. */
  variant: number;
}

/** How far each side is ahead of the others, after the change `seq`. */
export interface Swing {
  seq: number;
  leads: Map<string, number>;
}

export type Strike = NonNullable<Reading["lands"]> & { event: EventView; said?: string };
export type Contender = Pick<FighterView, "id" | "name" | "side" | "rank">;
export type ContendersById = Record<string, Contender | undefined>;

/** Each swing fades those before it, for momentum is about the last few exchanges. */
const FADE = 0.94;
const IN_TROUBLE = -22;
const AHEAD = 6;
const STREAK = 3;

export function whose({ facts }: EventView): string | undefined {
  return (facts.who as Named | null | undefined)?.id;
}

export class Story {
  readonly swings: Swing[] = [];
  readonly moments: Moment[] = [];
  /** In a free-for-all each fighter is a side, under their id. */
  readonly sides: string[];
  private readonly strikes: Strike[] = [];
  private readonly narration: EventView[] = [];
  private readonly tallies = new Map<string, number>();
  private readonly partial = new Set<string>();
  private readonly scores = new Map<string, number>();
  private readonly streaks = new Map<string, number>();
  private readonly troubled = new Set<string>();
  private entered?: Set<string>;

  constructor(
    events: EventView[],
    readonly contenders: ContendersById,
    commentator: Commentator,
    sides: string[],
    readonly freeForAll: boolean,
  ) {
    const all = Object.values(contenders) as (Contender & Partial<FighterView>)[];
    this.sides = freeForAll
      ? all.filter(isPresent).sort((one, other) => one.rank - other.rank).map(({ id }) => id)
      : sides.filter((side) => all.some((each) => each.side === side && !each.benched));
    for (const event of events) {
      const reading = commentator.read(event) ?? {};
      this.take(event, reading);
      if (reading.ends) break;
    }
  }

  number(fighter: string, name: string): number {
    return this.tallies.get(`${fighter} ${name}`) ?? 0;
  }

  /** A secret fighter's losses are not told, so a number that includes any is only a floor. */
  figure(fighter: string, name: string): string {
    const known = this.number(fighter, name);
    return !this.partial.has(`${fighter} ${name}`) ? `${known}` : known ? `${known}+` : "?";
  }

  takesPart(fighter: string): boolean {
    return !this.entered?.size || this.entered.has(fighter);
  }

  /** Of equals, the later: it was nearer the finish. */
  get bestMove(): Strike | undefined {
    return this.strikes.toSorted((one, other) => one.weight - other.weight).at(-1);
  }

  get leader(): string | undefined {
    const leads = [...this.swings.at(-1)?.leads ?? []].sort(([, one], [, other]) => other - one);
    return leads.find(([, lead]) => lead >= AHEAD)?.[0];
  }

  private sideOf({ id }: Named): string | undefined {
    return this.contenders[id]?.[this.freeForAll ? "id" : "side"];
  }

  private take(event: EventView, reading: Reading): void {
    const { lands, harm, lift, counts = {}, moment, common, exclusive, enters } = reading;
    if (exclusive) this.entered = new Set();
    if (enters) this.entered?.add(enters.id);
    for (const [name, amount] of Object.entries(counts)) {
      this.count(event.facts.who as Named, name, amount);
    }
    if (moment && !(common && this.hasHad(moment, event))) this.notice(moment, event);
    if (event.kind === "table.said") this.narration.push(event);
    if (lands) this.land({ ...lands, event, said: this.saidBy(lands.who, event) });
    if (harm) this.hurt(event, harm);
    if (lift) this.swing(event, lift.who, lift.weight, lift.who);
  }

  private notice(name: string, event: EventView, params?: Moment["params"]): void {
    const before = this.moments.findLast((moment) => moment.name === name);
    this.moments.push({ name, event, params, variant: before ? before.variant + 1 : event.seq });
  }

  private hasHad(name: string, event: EventView): boolean {
    return this.moments.some((each) => each.name === name && whose(each.event) === whose(event));
  }

  private saidBy({ id }: Named, { action }: EventView): string | undefined {
    const line = this.narration.findLast((each) => each.action === action && whose(each) === id);
    return line?.facts.text as string | undefined;
  }

  private count({ id }: Named, name: string, amount?: number): void {
    if (amount === undefined) this.partial.add(`${id} ${name}`);
    else this.tallies.set(`${id} ${name}`, this.number(id, name) + amount);
  }

  private land(strike: Strike): void {
    const { who, target, move, event } = strike;
    const streak = (this.streaks.get(who.id) ?? 0) + 1;
    this.streaks.set(who.id, streak).set(target.id, 0);
    this.strikes.push(strike);
    if (streak === STREAK && !this.hasHad("streak", event)) this.notice("streak", event, { move });
    this.swing(event, who, strike.weight, who);
  }

  private hurt(event: EventView, harm: NonNullable<Reading["harm"]>): void {
    const { to, weight, points, selfInflicted } = harm;
    const latest = this.strikes.findLast(({ target }) => target.id === to.id);
    const strike = !selfInflicted && latest?.event.action === event.action ? latest : undefined;
    this.count(to, "taken", points);
    if (strike) {
      strike.weight += weight;
      this.count(strike.who, "dealt", points);
    }
    this.swing(event, to, -weight, strike?.who);
  }

  /** `hero` gets the credit if this completes a comeback. */
  private swing(event: EventView, fighter: Named, weight: number, hero?: Named): void {
    const { scores, sides, swings } = this;
    const moved = this.sideOf(fighter);
    if (moved === undefined || !weight || sides.length < 2) return;
    for (const side of sides) {
      scores.set(side, (scores.get(side) ?? 0) * FADE + (side === moved ? weight : 0));
    }
    const total = [...scores.values()].reduce((sum, score) => sum + score);
    const lead = (score: number) => score - (total - score) / (sides.length - 1);
    const leads = new Map([...scores].map(([side, score]) => [side, lead(score)]));
    if (swings.at(-1)?.seq === event.seq) swings.pop();
    swings.push({ seq: event.seq, leads });
    this.noticeComeback(event, leads, hero);
  }

  private noticeComeback(event: EventView, leads: Swing["leads"], hero?: Named): void {
    for (const [side, lead] of leads) {
      if (lead <= IN_TROUBLE) this.troubled.add(side);
      const turned = hero && this.sideOf(hero) === side && lead >= AHEAD;
      if (turned && this.troubled.delete(side)) {
        this.notice("comeback", event, { who: hero });
      }
    }
  }
}
