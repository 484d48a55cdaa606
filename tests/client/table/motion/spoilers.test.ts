import { equal } from "node:assert";
import { givesAway, type Thrown } from "../../../../client/src/table/motion/spoilers.ts";

function thrown(fallen = false): Thrown {
  const roll = { action: 1, facts: { who: { id: "ana" }, move: null } };
  const events = [
    roll,
    { action: 1, facts: { target: { id: "bo" } } },
    { action: 2, facts: { who: { id: "cy" } } },
  ];
  const before = { prompts: [{ id: "old" }], fighters: { bo: { fallen: false } } };
  const after = { fighters: { bo: { fallen } } };
  return { roll, change: { before, after, events } } as unknown as Thrown;
}

Deno.test("a new question gives a roll away if it is for the GM, or anyone in the action", () => {
  for (const who of ["ana", "bo", null]) equal(givesAway(thrown(), { id: "new", who }), true);
});

Deno.test("a question from before the roll gives nothing away", () => {
  equal(givesAway(thrown(true), { id: "old", who: "ana" }), false);
});

Deno.test("a bystander's move gives a roll away only if someone fell", () => {
  equal(givesAway(thrown(), { id: "new", who: "cy" }), false);
  equal(givesAway(thrown(true), { id: "new", who: "cy" }), true);
});
