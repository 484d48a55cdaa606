import { deepStrictEqual as equal } from "node:assert";
import type { Scene, Token } from "../../../client/src/net/wire.gen.ts";
import { encloses, overlap, snapped, within } from "../../../client/src/table/map/geometry.ts";
import { placeLabels, shortened } from "../../../client/src/table/map/pieces/name-placement.ts";

const SCENE = { width: 40, depth: 30, grid: true, square: 5, shift: [1, 0] } as unknown as Scene;
const named = (id: string, x: number, y: number): [Token, string] => [
  { id, x, y } as Token,
  "Colibrí",
];

Deno.test("a point snaps to half squares from the grid's origin, or else to half feet", () => {
  equal(snapped(SCENE, [4.1, 4.1]), [3.5, 5]);
  equal(snapped({ ...SCENE, grid: false }, [4.1, 4.3]), [4, 4.5]);
});

Deno.test("a point is kept on the scene", () => {
  equal(within(SCENE, [-3, 99]), [0, 30]);
});

Deno.test("boxes that only touch do not overlap, and a box encloses itself", () => {
  equal([overlap([0, 0, 2, 2], [2, 0, 4, 2]), overlap([0, 0, 2, 2], [1, 1, 4, 4])], [false, true]);
  equal(encloses([0, 0, 2, 2], [0, 0, 2, 2]), true);
  equal(encloses([0, 0, 2, 2], [1, 1, 3, 2]), false);
});

Deno.test("a long name is cut between letters and keeps its number", () => {
  equal(shortened("The Masked Avenger of Oaxaca 12"), "The Masked Ave… 12");
  equal(shortened("🇲🇽".repeat(30)), `${"🇲🇽".repeat(17)}…`);
});

Deno.test("a name goes below its token, unless another token is there", () => {
  const placed = placeLabels([named("upper", 10, 10), named("lower", 10, 13)], 0, 1);
  equal([placed.get("upper")?.side, placed.get("lower")?.side], ["above", "below"]);
});

Deno.test("a name stays in the frame", () => {
  const placed = placeLabels([named("a", 10, 19)], 0, 1, { edges: [0, 0, 20, 20], covered: [] });
  equal(placed.get("a")?.side, "above");
});

Deno.test("with no room, only the vital names show", () => {
  const tokens = [named("vital", 10, 10), named("other", 30, 10)];
  const placed = placeLabels(tokens, 1, 1, { edges: [0, 0, 40, 20], covered: [[0, 0, 40, 20]] });
  equal([placed.get("vital")?.crowded, placed.get("other")?.crowded], [undefined, true]);
});
