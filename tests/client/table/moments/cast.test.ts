import { deepStrictEqual as equal } from "node:assert";
import type { View } from "../../../../client/src/net/wire.gen.ts";
import { corners, named } from "../../../../client/src/table/moments/cast.ts";

function viewOf(fighters: object[], free_for_all = false): View {
  const all = fighters.map((each, rank) => [rank, { id: `${rank}`, rank, side: "A", ...each }]);
  return { fighters: Object.fromEntries(all), fight: { free_for_all } } as View;
}

const ids = (view: View) => corners(view).map((team) => team.map(({ id }) => id));

Deno.test("a name is never drawn in the mask of another name", () => {
  const view = viewOf([{ name: "Sombra" }, { name: "Lurker", hidden: true }]);
  equal(named(view, { id: "0", name: "Sombra" }), view.fighters[0]);
  equal(named(view, { id: "0", name: "El Falso" }), undefined);
  equal(named(view, { id: "1", name: "Lurker" }), undefined);
  equal(named(view, null), undefined);
});

Deno.test("only those in plain sight and in the fight make an entrance", () => {
  const absent = ["hidden", "benched", "offstage", "sidelined", "fallen"];
  const fighters = [{}, { side: "B" }, {}, ...absent.map((flag) => ({ [flag]: true }))];
  equal(ids(viewOf(fighters)), [["0", "2"], ["1"]]);
  equal(ids(viewOf(fighters, true)), [["0"], ["1"], ["2"]]);
});
