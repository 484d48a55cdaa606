import { deepStrictEqual as equal } from "node:assert";
import { damageOf, lastHit } from "../../../../client/src/games/slayer/moments/damage.ts";
import type { Change } from "../../../../client/src/table/motion/beats.ts";

const [who, target] = [{ id: "lin" }, { id: "gao" }];
const hit = {
  kind: "slayer.hit",
  facts: { who, target },
  working: [{ key: "lin/power#2", value: 4 }],
};
const blow = { kind: "slayer.blow", facts: { who: target, box: 5 } };
const combo = { kind: "slayer.combo", facts: { who } };

function shown(events: object[], secret = false) {
  const change = { events, after: { fighters: { lin: { secret } } } } as unknown as Change;
  return damageOf(change, lastHit(change, change.events.at(-1)!, "who"));
}

Deno.test("a panel gives the box that its hit marked, or else the hit's Power", () => {
  equal(shown([hit, blow, combo]), { measure: "box", count: 5 });
  equal(shown([hit, combo]), { measure: "power", count: 4 });
});

Deno.test("a panel gives no number without a hit, or for a secret sheet", () => {
  equal(shown([combo]), undefined);
  equal(shown([hit, combo], true), undefined);
});
