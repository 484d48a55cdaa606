import assert from "node:assert/strict";
import luchador from "../../../client/src/games/luchador/sound/index.ts";
import type { EventView, View } from "../../../client/src/net/wire.gen.ts";
import type { Beat } from "../../../client/src/table/motion/beats.ts";
import { effectsOf } from "../../../client/src/table/sound/cues.ts";
import { dice, lastBell, punch, slam } from "../../../client/src/table/sound/effects.ts";
import { hum, roar } from "../../../client/src/table/sound/mood.ts";
import { due } from "../../../client/src/table/sound/programme.ts";

function told(kind: string, facts = {}, rolled = false): EventView {
  return {
    seq: 1,
    kind: `luchador.${kind}`,
    facts,
    working: rolled ? [{ sides: 20 }] : [],
  } as never;
}

function heard(events: EventView[], beat: Partial<Beat>) {
  return events.flatMap((event) =>
    effectsOf({ event, change: { events }, impact: 0, ...beat } as Beat, luchador)
  ).map(({ effect, after }) => [effect, Math.round(after * 1000)]);
}

Deno.test("dice end as the die lands, and a blow sounds at its impact", () => {
  const hit = told("hits", { attack: "strike" }, true);
  const sounds = heard([hit], { level: "full", die: 300, impact: 700 });
  assert.deepEqual(sounds, [[dice, 100], [punch, 700]]);
});

Deno.test("without motion a change has its dice once, then its last few sounds in turn", () => {
  const blows = Array.from({ length: 9 }, () => told("hits", { attack: "strike" }, true));
  assert.deepEqual(
    heard([...blows, told("hits", { attack: "slam" }), told("ends")], { level: "off" }),
    [[dice, 0], [punch, 280], [punch, 560], [slam, 840], [lastBell, 1120]],
  );
});

Deno.test("the crowd grows with a lead and a blow, and leaves a fight that stands still", () => {
  const who = { id: "a", name: "A" };
  const blow = (weight: number) => roar({ harm: { to: who, weight } });
  assert(0 < hum(0, 0) && hum(0, 0) < hum(20, 0) && hum(20, 0) < hum(40, 0));
  assert(roar() < blow(3) && blow(3) < blow(15) && blow(99) < roar({ moment: "pinfall" }));
  assert.deepEqual([hum(40, 25), hum(40, 40)], [hum(40, 0), 0]);
});

Deno.test("each entrant's theme has its turn, and then the scene's music is where it would be", () => {
  const fighters = [
    { rank: 2, theme: "second" },
    { rank: 0, theme: "benched", benched: true },
    { rank: 0, theme: "hidden", hidden: true },
    { rank: 0, theme: "watching", sidelined: true },
    { rank: 0, theme: null },
    { rank: 1, theme: "first" },
    { rank: 3, theme: "first" },
  ];
  const at = (now: number, status = "running") => {
    const stage = { shown: "a", scenes: { a: { music: "scene" }, b: { music: "private" } } };
    const view = { fighters, stage, fight: { status } } as unknown as View;
    const { track, elapsed } = due(view, { now, musicSince: 40, fightSince: 100 })!;
    return `${track} ${elapsed}`;
  };
  const order = [at(99.9), at(107), at(109), at(116)];
  assert.deepEqual(order, ["first 0", "first 7", "second 1", "scene 76"]);
  assert.equal(at(105, "over"), "scene 65");
});
