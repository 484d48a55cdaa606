/** A queue with Luchador's motions, on a clock that the test winds by hand. */
import motions from "../../../../client/src/games/luchador/motion/index.ts";
import type { EventView, View } from "../../../../client/src/net/wire.gen.ts";
import type { Level } from "../../../../client/src/table/motion/beats.ts";
import { type Lag, lagging } from "../../../../client/src/table/motion/lag.ts";
import { plan, type Planned } from "../../../../client/src/table/motion/plan.ts";
import { Queue } from "../../../../client/src/table/motion/queue.ts";

export type Told = [kind: string, facts: object, die?: number];
type Edit = { id: string; details?: object; x?: number };

export const [ANA, BO] = [{ id: "ana" }, { id: "bo" }];

function opening(): View {
  const each = (make: (id: string, place: number) => object) =>
    Object.fromEntries(["ana", "bo"].map((id, place) => [id, make(id, place)]));
  const token = { kind: "token", scene: "ring", y: 5, height: 0 };
  return {
    fighters: each((id) => ({ id, side: id, details: { gauges: 20, conditions: [] } })),
    stage: {
      shown: "ring",
      pieces: each((id, place) => ({ ...token, id, fighter: id, x: 10 * place })),
    },
    fight: { number: 1, status: "running" },
    game: {},
    prompts: [],
    awaiting: [],
  } as unknown as View;
}

export class Watcher {
  truth = opening();
  lag?: Lag;
  now = 0;
  planned: Planned[] = [];
  private timers = new Set<{ at: number; run: () => void }>();

  readonly queue = new Queue({
    plan: (change, level) => this.planned = plan(change, motions, level),
    publish: (lag) => this.lag = lag,
    now: () => this.now,
    later: (ms, run) => {
      const timer = { at: this.now + ms, run };
      this.timers.add(timer);
      return () => this.timers.delete(timer);
    },
  });

  get drawn(): View {
    return lagging(this.truth, this.lag?.earlier);
  }

  details(id: string) {
    return this.drawn.fighters[id].details;
  }

  unplayed(): string[] {
    return (this.lag?.unplayed ?? []).map(({ kind }) => kind.split(".")[1]);
  }

  edit(edits: Edit[]): void {
    const { fighters, stage } = this.truth;
    const after = { ...this.truth, prompts: [], awaiting: [], game: {}, fighters: { ...fighters } };
    after.stage = { ...stage, pieces: { ...stage.pieces } };
    for (const { id, details, x } of edits) {
      const fighter = after.fighters[id];
      if (details) {
        after.fighters[id] = { ...fighter, details: { ...fighter.details!, ...details } };
      }
      if (x !== undefined) after.stage.pieces[id] = { ...stage.pieces[id], x } as never;
    }
    this.truth = after;
  }

  patch(told: Told[], edits: Edit[] = [], level: Level = "full"): EventView[] {
    const before = this.truth;
    this.edit(edits);
    const events = told.map(([kind, facts, value]) => ({
      seq: 1,
      kind: kind.includes(".") ? kind : `luchador.${kind}`,
      facts: { ...facts },
      working: value ? [{ key: "die", sides: 20, value }] : [],
    }));
    this.queue.add({ before, after: this.truth, events }, level);
    return events;
  }

  /** `look` is called after each timer. */
  wait(ms: number, look = () => {}): void {
    const end = this.now + ms;
    while (true) {
      const [next] = [...this.timers].sort((one, other) => one.at - other.at);
      if (!next || next.at > end) break;
      this.timers.delete(next);
      this.now = next.at;
      next.run();
      look();
    }
    this.now = end;
  }
}
