/** The story that the show reads from a fight's events, with each game's own commentator. */
import { deepStrictEqual as equal } from "node:assert";
import { type ContendersById, Story } from "../../../client/src/broadcast/story/story.ts";
import luchador from "../../../client/src/games/luchador/broadcast/index.ts";
import slayer from "../../../client/src/games/slayer/broadcast/index.ts";
import type { EventView } from "../../../client/src/net/wire.gen.ts";

type Action = [kind: string, facts: object][];

const COMMENTATORS = { luchador, slayer };
const [ANA, BO] = ["ana", "bo"].map((name) => ({ id: name, name }));
const CONTENDERS: ContendersById = {
  ana: { ...ANA, side: "Blue", rank: 0 },
  bo: { ...BO, side: "Red", rank: 1 },
};

function tell(game: keyof typeof COMMENTATORS, ...actions: Action[]) {
  const events = actions.flatMap((told, action) =>
    told.map(([kind, facts]) => (
      { kind: kind.includes(".") ? kind : `${game}.${kind}`, facts, seq: action, action }
    ))
  ) as EventView[];
  const commentator = COMMENTATORS[game];
  const story = new Story(events, CONTENDERS, commentator, ["Blue", "Red"], false);
  const numbers = (id: string) =>
    Object.fromEntries(commentator.numbers.map((name) => [name, story.number(id, name)]));
  const { leader, bestMove } = story;
  const moments = story.moments.map(({ name }) => name);
  return { story, moments, leader, bestMove, ana: numbers("ana"), bo: numbers("bo") };
}

function hit(who: object, target: object, loss?: number, move = "Chop"): Action {
  return [
    ["hits", { who, target, move, risk: 0, signature: false }],
    ["hurt", { who, target, cause: "blow", loss, injury: 0 }],
  ];
}

function times(count: number, ...actions: Action[]): Action[] {
  return Array.from({ length: count }, () => actions).flat();
}

Deno.test("turning a beating around is a comeback", () => {
  const beating = times(2, hit(BO, ANA, 12));
  equal(tell("luchador", ...beating).leader, "Red");
  const { moments, leader } = tell("luchador", ...beating, hit(ANA, BO, 10), hit(ANA, BO, 25));
  equal([moments, leader], [["comeback"], "Blue"]);
});

Deno.test("harm to a secret fighter is an unknown number, not none", () => {
  const unknown = tell("luchador", hit(ANA, BO), hit(BO, ANA, 7)).story;
  equal([unknown.figure("ana", "dealt"), unknown.figure("bo", "taken")], ["?", "?"]);
  equal([unknown.figure("bo", "dealt"), unknown.figure("ana", "taken")], ["7", "7"]);
  equal(tell("luchador", hit(ANA, BO), hit(ANA, BO, 5)).story.figure("ana", "dealt"), "5+");
});

Deno.test("trading blows is neither a comeback nor a combo", () => {
  equal(tell("luchador", ...times(4, hit(BO, ANA, 8), hit(ANA, BO, 8))).moments, []);
});

Deno.test("three hits without reply are a combo", () => {
  equal(tell("luchador", ...times(3, hit(ANA, BO, 1))).moments, ["streak"]);
});

Deno.test("a kick-out is a near fall once the count has begun", () => {
  const kicks = [0, 2].map((count): Action => [["kicks_out", { who: ANA, target: BO, count }]]);
  equal(tell("luchador", ...kicks).moments, ["near_fall"]);
});

Deno.test("a crash is damage that nobody dealt", () => {
  const crash = { who: null, target: BO, cause: "crash", loss: 9, injury: 0 };
  const { moments, ana, bo } = tell("luchador", [...hit(ANA, BO, 4), ["hurt", crash]]);
  equal([moments, ana.dealt, bo.taken], [["crash"], 4, 13]);
});

Deno.test("damage taken counts fatigue and poison until the bell", () => {
  const worn: Action = [["overspends", { who: BO, loss: 2 }], ["suffers", { who: BO, loss: 3 }]];
  const story = tell("luchador", [...hit(ANA, BO, 4), ...worn], [["ends", {}]], hit(ANA, BO, 50));
  equal([story.ana.dealt, story.bo.taken], [4, 9]);
});

Deno.test("the move of the match keeps its own name and narration", () => {
  const said: Action = [["table.said", { who: ANA, text: "For my abuela!" }]];
  const comet = [...said, ...hit(ANA, BO, 15, "Comet")];
  const { bestMove } = tell("luchador", hit(BO, ANA, 5), comet, hit(BO, ANA, 5));
  equal([bestMove?.move, bestMove?.said], ["Comet", "For my abuela!"]);
});

Deno.test("a common moment is remarked on once for each fighter", () => {
  const critical = (who: object, target: object): Action => [["critical", { who, target }]];
  const { moments } = tell("slayer", ...times(2, critical(ANA, BO), critical(BO, ANA)));
  equal(moments, ["critical", "critical"]);
});

Deno.test("a stunt's blow goes to the stunter, who has made no attack", () => {
  const stunt = { who: ANA, target: BO, move: "Chi" };
  const story = tell("slayer", [["stunt_critical", stunt], ["blow", { who: BO, box: 3 }]]);
  equal(story.ana, { tried: 0, landed: 0, combos: 0, dealt: 1, taken: 0 });
  equal(story.bestMove?.move, { code: "slayer.stunt_of", params: { rating: "Chi" } });
});

Deno.test("Slayer's blows go to whoever struck them", () => {
  const facts = { who: ANA, target: BO, move: "Crane Kick" };
  const story = tell(
    "slayer",
    [["miss", facts]],
    [["hit", facts], ["blow", { who: BO, box: 3 }]],
    [["critical", facts], ["knockout", { who: BO }], ["combo", { who: ANA, steps: 2 }]],
  );
  equal(story.moments, ["critical", "knockout", "combo"]);
  equal(story.ana, { tried: 3, landed: 2, combos: 1, dealt: 2, taken: 0 });
  equal(story.bo.taken, 2);
});
