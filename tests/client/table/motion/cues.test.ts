/** Each game's motions, against the events that its rules tell and its catalogues word. */
import { deepStrictEqual as equal, ok } from "node:assert";
import { find } from "../../../../client/build/sources.ts";
import luchador from "../../../../client/src/games/luchador/motion/index.ts";
import slayer from "../../../../client/src/games/slayer/motion/index.ts";
import type { Motions } from "../../../../client/src/table/motion/cues.ts";
import { keyframes } from "../../../../client/src/table/motion/gesture.ts";

const GAMES: Record<string, Motions> = { luchador, slayer };
const [who, target] = [{ id: "ana" }, { id: "bo" }];

function found(paths: string, pattern: RegExp): string[] {
  return find(paths).flatMap((path) =>
    [...Deno.readTextFileSync(path).matchAll(pattern)].map(([, name]) => name)
  );
}

function kindsOf(game: string): string[] {
  const told = `(?:tell|whisper)\\([^"]*"${game}\\.(\\w+)[".]`;
  const kinds = [
    ...found(`src/games/${game}/**/*.en.json`, new RegExp(`"${game}\\.event\\.(\\w+)`, "g")),
    ...found(`../engine/turnbuckle_engine/games/${game}/**/*.py`, new RegExp(told, "g")),
  ];
  // A second roll is a check, with words of its own.
  return [...new Set(kinds)].filter((kind) => kind !== "reroll").sort();
}

function gestureOf(game: string, kind: string, facts: object) {
  return GAMES[game].cues[kind]({ who, target, move: "", ...facts } as never, { earlier: [] })
    ?.gesture;
}

for (const [game, { cues, still }] of Object.entries(GAMES)) {
  Deno.test(`every kind of event in ${game} has a motion or is marked as needing none`, () => {
    equal([...Object.keys(cues), ...still].sort(), kindsOf(game));
  });

  Deno.test(`every gesture in ${game} runs forwards and leaves its bodies at rest`, () => {
    for (const kind of Object.keys(cues)) {
      const gesture = gestureOf(game, kind, {})!;
      ok(gesture.impact <= gesture.ms && gesture.ms <= 900, kind);
      const bodies = [gesture.who, gesture.target].filter((poses) => poses !== undefined);
      for (const poses of [...bodies, ...(gesture.marks ?? []).map((mark) => mark.poses)]) {
        const offsets = keyframes(poses, { way: [3, 0], unit: 1 }).map(({ offset }) => offset!);
        equal(offsets, offsets.toSorted((one, other) => one - other), kind);
      }
      for (const poses of bodies) {
        const { at: _, ease: __, turn = 0, ...rest } = poses.at(-1)!;
        equal([Math.abs(turn % 360), rest], [0, {}], kind);
      }
    }
  });
}

Deno.test("each kind of move looks unlike the others", () => {
  const wrestling = [
    ...["strike", "throw", "slam", "hold", "armed", "shot"].map((attack) => ["hits", { attack }]),
    ["hits", { attack: "strike", risk: 2 }],
    ["hits", { attack: "strike", airborne: true }],
    ["check", { check: "run", degree: "success" }],
    ["stopped", { how: "dodge" }],
    ["stopped", { how: "block" }],
    ["attacks", { how: "counter" }],
    ["hurt", { cause: "crash" }],
    ["lift", {}],
  ] as [string, object][];
  const kungFu = [
    ...["punch", "kick", "flying_kick", "sweep", "throw", "chi", "dim_mak", "gun_fu"]
      .map((manner) => ["hit", { manner }]),
    ["miss", { blocked: true }],
    ["miss", {}],
    ["combo", {}],
    ["member_falls", {}],
  ] as [string, object][];
  for (const [game, moves] of [["luchador", wrestling], ["slayer", kungFu]] as const) {
    const looks = moves.map(([kind, facts]) => JSON.stringify(gestureOf(game, kind, facts)));
    equal(new Set(looks).size, moves.length);
  }
});

Deno.test("an old replay's move is shown by its printed name", () => {
  equal(
    gestureOf("slayer", "hit", { move: { code: "slayer.move.dragon_kick" } }),
    gestureOf("slayer", "hit", { manner: "flying_kick" }),
  );
});
