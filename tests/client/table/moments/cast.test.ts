import { deepStrictEqual as equal } from "node:assert";
import type { View } from "../../../../client/src/net/wire.gen.ts";
import { corners, entrances, named } from "../../../../client/src/table/moments/cast.ts";
import { due } from "../../../../client/src/table/sound/programme.ts";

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

Deno.test("a theme starts with its entrance and lasts as long, and the others follow quickly", () => {
  const view = viewOf([{}, { side: "B", theme: "b" }, { theme: "a" }, { side: "B", theme: "b" }]);
  view.fight.status = "running";
  const all = entrances(view);
  equal(all.map(({ team }) => team.map(({ id }) => id)), [["1", "3"], ["2"], ["0"]]);
  let now = 0;
  for (const { team: [{ theme }], ms } of all.slice(0, 2)) {
    const playing = due(view, { now, musicSince: 0, fightSince: 0 });
    equal(playing, { track: theme, elapsed: 0, left: ms / 1000 });
    now += ms / 1000;
  }
  equal(all[2].ms, 1200);
});
