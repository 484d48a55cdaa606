import { deepStrictEqual as equal } from "node:assert";
import type { Field, OptionView } from "../../../client/src/net/wire.gen.ts";
import { costOf, oddsOf } from "../../../client/src/table/dock/odds.ts";

const LADDER = [0, 25, 50, 75, 100];
const label = { code: "" };
const HEAT: Field = { id: "heat", kind: "number", label, default: 0, rung: 1, cost: { heat: 1 } };
const TARGET: Field = {
  id: "target",
  kind: "fighter",
  label,
  default: "near",
  choices: [{ value: "near" }, { value: "far", rung: -1 }, { value: "secret", blind: true }],
};
const STRIKE: OptionView = { id: "strike", label, enabled: true, rung: 2, fields: [HEAT, TARGET] };
const odds = (heat: number, target: string, option = STRIKE) =>
  oddsOf(option, { heat, target }, LADDER);

Deno.test("each field moves the odds along the ladder, as far as its end", () => {
  equal([odds(0, "near"), odds(1, "near"), odds(0, "far"), odds(9, "far")], [0.5, 0.75, 0.25, 1]);
});

Deno.test("there are no odds without a roll, or against secret numbers", () => {
  equal(odds(0, "near", { id: "rest", label, enabled: true }), undefined);
  equal(odds(0, "secret"), undefined);
});

Deno.test("a move of several rolls needs them all to succeed", () => {
  equal(odds(0, "near", { ...STRIKE, rolls: { climb: 3 } }), 0.375);
});

Deno.test("a cost adds up over the fields, and nothing is no cost", () => {
  const costly = { ...STRIKE, cost: { heat: 1, fatigue: 2 } };
  equal(costOf(costly, { heat: 2, target: "near" }), [["heat", 3], ["fatigue", 2]]);
  equal(costOf(STRIKE, { heat: 0, target: "near" }), []);
});

Deno.test("of several foes who are picked, each costs a rung and only the hardest counts", () => {
  const pick = (id: string, hardest: number): Field => (
    { id, kind: "toggle", label, default: false, rung: -1, hardest }
  );
  const several = { ...STRIKE, rung: 6, fields: [pick("a", 1), pick("b", 2), pick("c", 3)] };
  equal(oddsOf(several, { a: true, b: true, c: false }, LADDER), 0.5);
});

Deno.test("a choice may be harder while a toggle is on", () => {
  const target = { ...TARGET, choices: [{ value: "near", rungs: { all: -1 } }] };
  const option = { ...STRIKE, fields: [target] };
  equal([true, false].map((all) => oddsOf(option, { target: "near", all }, LADDER)), [0.25, 0.5]);
});
