import { deepStrictEqual as equal, ok, strictEqual as same } from "node:assert";
import type { EventView } from "../../../../client/src/net/wire.gen.ts";
import { beforeBeat, onBeat } from "../../../../client/src/table/motion/beats.ts";
import { ANA, BO, type Told, Watcher } from "./watcher.ts";

const HIT: Told = ["hits", { who: ANA, target: BO, attack: "strike", risk: 0 }];
const ATTACK: Told[] = [
  ["attacks", { who: ANA, target: BO, how: "strike" }],
  ["check", { who: ANA, check: "strike" }, 4],
  HIT,
  ["hurt", { who: ANA, target: BO, cause: "hit", loss: 7 }],
];
const HURT = { id: "bo", details: { gauges: 13 } };
const CHAT: Told = ["table.chat", {}];
const UNDONE: Told = ["table.undone", {}];

function travels(who: object, why: string, from: number, to: number): Told {
  return ["table.travels", { who, why, path: [[from, 5, 0], [to, 5, 0]] }];
}

function lasts(watcher: Watcher): number {
  let end = watcher.now;
  watcher.wait(10_000, () => end = watcher.now);
  return end;
}

Deno.test("the die lands, then the hit, then the number and the meter, in about a second", () => {
  const watcher = new Watcher();
  const seen = new Set<string>();
  const look = () => seen.add(`${watcher.unplayed()[0]} ${JSON.stringify(watcher.details("bo"))}`);
  const { awaiting } = watcher.truth;
  watcher.patch(ATTACK, [HURT]);
  same(watcher.drawn.prompts, watcher.truth.prompts);
  same(watcher.drawn.awaiting, awaiting);
  watcher.wait(900, look);
  equal([...seen], [
    'attacks {"gauges":20,"conditions":[]}',
    'check {"gauges":20,"conditions":[]}',
    'hits {"gauges":20,"conditions":[]}',
    'hurt {"gauges":20,"conditions":[]}',
    'undefined {"gauges":13,"conditions":[]}',
  ]);
  ok(lasts(watcher) < 1100);
});

Deno.test("brief motion takes half the time", () => {
  const watcher = new Watcher();
  watcher.patch(ATTACK, [HURT], "brief");
  ok(lasts(watcher) < 600);
});

Deno.test("a meter waits for the last blow, and a later state for its own event", () => {
  const watcher = new Watcher();
  const edit = { id: "bo", details: { gauges: 6, conditions: ["stunned", "prone"] } };
  watcher.patch([...ATTACK, ...ATTACK, ["floored", { who: BO }], ["stunned", { who: BO }]], [edit]);
  const seen = new Set<string>();
  watcher.wait(
    3000,
    () => seen.add(`${watcher.unplayed().length} ${JSON.stringify(watcher.details("bo"))}`),
  );
  equal([...seen].slice(-5), [
    '3 {"gauges":20,"conditions":[]}',
    '2 {"gauges":6,"conditions":[]}',
    '1 {"gauges":6,"conditions":["prone"]}',
    '0 {"gauges":6,"conditions":["prone","stunned"]}',
    '0 {"gauges":6,"conditions":["stunned","prone"]}',
  ]);
});

Deno.test("chat and a dragged token do not wait", () => {
  const watcher = new Watcher();
  watcher.patch(ATTACK, [HURT]);
  watcher.patch([CHAT], [{ id: "ana", x: 4 }]);
  equal(watcher.unplayed(), ["attacks", "check", "hits", "hurt"]);
  same(watcher.drawn.stage.pieces.ana, watcher.truth.stage.pieces.ana);
});

Deno.test("an attacker sets off after the die, and a victim is thrown along its own path", () => {
  const watcher = new Watcher();
  const told = [travels(ANA, "close-in", 0, 7), ...ATTACK, travels(BO, "knock-back", 10, 14)];
  const moved = [{ id: "ana", x: 7 }, { id: "bo", x: 14 }];
  const journeys = () =>
    watcher.planned.flatMap(({ event, shot }) =>
      shot?.journey ? [[event.kind, shot.journey.from[0], shot.journey.to[0]]] : []
    );
  watcher.patch(told, moved);
  equal(journeys(), [["luchador.hits", 0, 7], ["table.travels", 10, 14]]);
  // As an old replay has it, with nothing told of the way.
  watcher.patch(ATTACK, [{ id: "ana", x: 11 }]);
  equal(journeys(), [["luchador.hits", 7, 11]]);
});

Deno.test("undo shows the true state at once, and input within half a second", () => {
  const watcher = new Watcher();
  watcher.patch(ATTACK, [HURT]);
  watcher.wait(200);
  watcher.patch([UNDONE], [{ id: "bo", details: { gauges: 20 } }]);
  same(watcher.drawn, watcher.truth);
  watcher.patch([...ATTACK, ...ATTACK], [HURT]);
  watcher.queue.hurry();
  ok(lasts(watcher) <= 700);
});

Deno.test("a hold delays its beat, for no longer than there is", () => {
  const [watcher, granted] = [new Watcher(), [] as number[]];
  const stop = beforeBeat((_, hold) => granted.push(hold(1500)));
  watcher.patch([HIT, HIT], [HURT]);
  watcher.wait(1499);
  equal(watcher.unplayed(), ["hits", "hits"]);
  ok(lasts(watcher) <= 3000);
  stop();
  ok(granted.length === 2 && granted[0] === 1500 && granted[1] < 1500);
});

Deno.test("whatever happens, the picture is under 3 seconds behind and ends as the truth", () => {
  for (let seed = 1; seed <= 150; seed++) {
    let state = seed;
    const pick = (count: number) => (state = state * 48271 % 2147483647) % count;
    const [watcher, heard, sent] = [new Watcher(), [] as EventView[], new Map<EventView, number>()];
    const stops = [
      onBeat(({ event }) => heard.push(event)),
      beforeBeat(({ impact }, hold) => impact && !pick(8) && hold(pick(4000))),
    ];
    const look = () => {
      for (const event of watcher.lag?.unplayed ?? []) ok(watcher.now - sent.get(event)! < 3000);
    };
    const edit = () => ({ id: ["ana", "bo"][pick(2)], details: { gauges: pick(20) }, x: pick(30) });
    const send = (told: Told[]) => {
      for (const event of watcher.patch(told, [edit(), edit()])) sent.set(event, watcher.now);
    };
    const attacks = () => send(Array(1 + pick(15) ** 2 % 14).fill(ATTACK).flat());
    const reconnect = () => {
      watcher.edit([edit()]);
      watcher.queue.skip();
      same(watcher.drawn, watcher.truth);
    };
    const undo = () => {
      send([UNDONE]);
      same(watcher.drawn, watcher.truth);
    };
    const thrown = () => send([HIT, travels(BO, "knock-back", pick(30), pick(30))]);
    const hurry = () => watcher.queue.hurry();
    const happenings = [
      attacks,
      attacks,
      attacks,
      thrown,
      () => send([CHAT]),
      undo,
      reconnect,
      hurry,
    ];
    for (let turn = 0; turn < 25; turn++) {
      happenings[pick(happenings.length)]();
      watcher.wait(pick(1200), look);
      look();
    }
    watcher.wait(3000, look);
    stops.forEach((stop) => stop());
    same(watcher.drawn, watcher.truth);
    const inOrder = (events: EventView[]) => events.filter(({ kind }) => kind !== "table.chat");
    const [told, wanted] = [inOrder(heard), inOrder([...sent.keys()])];
    ok(told.length === wanted.length && told.every((event, place) => event === wanted[place]));
  }
});
