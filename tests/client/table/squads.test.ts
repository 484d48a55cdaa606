import assert from "node:assert/strict";
import type { EventView } from "../../../client/src/net/wire.gen.ts";
import { withComingsJoined } from "../../../client/src/table/feed/comings.ts";
import { type Reader, tallies, withRuns } from "../../../client/src/table/feed/runs.ts";
import { marks, shortNames } from "../../../client/src/table/fighters/short-names.ts";

const copies = (name: string) => [name, `${name} 2`];

Deno.test("copies get a short name that keeps their number", () => {
  const short = (names: string[], nounFirst = false) => [...shortNames(names, nounFirst).values()];
  assert.deepEqual(short([...copies("Hardened Ganger"), "Nudo"]), ["Ganger", "Ganger 2"]);
  assert.deepEqual(short(copies("Pandillero curtido"), true), ["Pandillero", "Pandillero 2"]);
  assert.deepEqual(short(["El perro bravo  2", "El perro bravo  3"], true), ["Bravo 2", "Bravo 3"]);
  assert.deepEqual(short(copies("Hatchet Men")), ["Hatchet", "Hatchet 2"]);
  assert.deepEqual(
    short([...copies("Hardened Ganger"), ...copies("Impressionable Ganger")]),
    ["Hardened", "Hardened 2", "Impressiona…", "Impressio… 2"],
  );
});

Deno.test("no two members of a squad get the same mark", () => {
  assert.deepEqual(marks(copies("Dog")), ["1", "2"]);
  assert.deepEqual(marks(["Nudo", "Cometa Azul"]), ["N", "C"]);
  assert.deepEqual(marks(["Cuervo Carmesí", "Cometa Azul"]), ["CC", "CA"]);
  assert.deepEqual(marks(["Cuervo Azul", "Cometa Azul"]), ["1", "2"]);
});

Deno.test("those who come in one step share a line, unless some come in private", () => {
  const told = (seq: number, kind: string, who: string, more = {}) =>
    ({ seq, kind: `table.${kind}`, facts: { who }, ...more }) as unknown as EventView;
  const lines = withComingsJoined([
    ...["a", "b", "c"].map((who) => told(1, "added", who)),
    told(1, "added", "secret", { private: true }),
    told(2, "added", "later"),
    told(2, "benched", "d"),
    ...["e", "f"].map((who) => told(3, "said", who)),
  ]).map(({ facts }) => facts.all ?? facts.who);
  assert.deepEqual(lines, [["a", "b", "c"], "secret", "later", "d", "e", "f"]);
});

const SQUAD = ["a", "b"];
const reader: Reader = {
  squadOf: (id) => SQUAD.includes(id) ? SQUAD : undefined,
  landed: ({ kind }) => ({ hit: true, miss: false })[kind],
  isHeading: ({ kind }) => kind === "turn",
};

/** Each event is "kind who target". */
function cards(...actions: string[][]) {
  return actions.map((told, action) => ({
    id: `${action}`,
    events: told.map((each): EventView => {
      const [kind, who, target] = each.split(" ");
      const facts = { who: { id: who, name: who }, target: { id: target, name: target } };
      return { seq: action, kind, facts, action: kind === "chat" ? undefined : action };
    }),
  }));
}

Deno.test("a squad's run is one card, which anyone else's move, a new turn or chat ends", () => {
  const runs = withRuns(
    cards(
      ["hit a x"],
      ["miss b x", "hit x b"],
      ["hit a y"],
      ["hit x a"],
      ["hit a x"],
      ["turn a"],
      ["hit b x"],
      ["chat a"],
      ["waits a", "hit y a"],
    ),
    reader,
  );
  assert.deepEqual(runs.map(({ moves }) => moves?.length ?? 1), [3, 1, 1, 1, 1, 1, 1]);
  assert.deepEqual(
    tallies(runs[0], reader.landed).map((
      each,
    ) => [each.ours, each.who.id, each.landed, each.tried]),
    [[true, "x", 1, 2], [true, "y", 1, 1], [false, "x", 1, 1]],
  );
});
