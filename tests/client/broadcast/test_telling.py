"""The story that the show reads from a fight's events, with each game's own commentator."""

import json
import runpy
import subprocess

from tests.support.processes import ROOT

DENO = runpy.run_path(str(ROOT / "client/build/bundle.py"))["deno_binary"]()
ANA, BO = ({"id": name, "name": name} for name in ("ana", "bo"))
TELL = """
import { Story } from "./src/broadcast/story/story.ts";
const [game, events] = JSON.parse(Deno.args[0]);
const commentator = (await import(`./src/games/${game}/broadcast/index.ts`)).default;
const cast = { ana: { side: "Blue" }, bo: { side: "Red" } };
const story = new Story(events, cast, commentator, ["Blue", "Red"]);
const numbers = (id) => Object.fromEntries(commentator.numbers.map((n) => [n, story.number(id, n)]));
console.log(JSON.stringify({
  moments: story.moments.map(({ name }) => name),
  leader: story.leader,
  best: story.bestMove && [story.bestMove.move, story.bestMove.said],
  ana: numbers("ana"),
  bo: numbers("bo"),
}));
"""


def tell(game, *actions):
    events = [
        {"kind": kind if "." in kind else f"{game}.{kind}", "facts": facts, "seq": n, "action": n}
        for n, action in enumerate(actions)
        for kind, facts in action
    ]
    command = [DENO, "eval", "--no-config", TELL, json.dumps([game, events])]
    return json.loads(subprocess.check_output(command, cwd=ROOT / "client"))


def hit(who, target, loss, move="Chop"):
    return [
        ("hits", {"who": who, "target": target, "move": move, "risk": 0, "signature": False}),
        ("hurt", {"who": who, "target": target, "cause": "blow", "loss": loss, "injury": 0}),
    ]


def test_turning_a_beating_around_is_a_comeback():
    beating = [hit(BO, ANA, 12)] * 2
    assert tell("luchador", *beating)["leader"] == "Red"
    story = tell("luchador", *beating, hit(ANA, BO, 10), hit(ANA, BO, 25))
    assert (story["moments"], story["leader"]) == (["comeback"], "Blue")


def test_trading_blows_is_neither_a_comeback_nor_a_combo():
    assert tell("luchador", *[hit(BO, ANA, 8), hit(ANA, BO, 8)] * 4)["moments"] == []


def test_three_hits_without_reply_are_a_combo():
    assert tell("luchador", *[hit(ANA, BO, 1)] * 3)["moments"] == ["streak"]


def test_a_kick_out_is_a_near_fall_once_the_count_has_begun():
    kicks = [[("kicks_out", {"who": ANA, "target": BO, "count": count})] for count in (0, 2)]
    assert tell("luchador", *kicks)["moments"] == ["near_fall"]


def test_a_crash_is_damage_that_nobody_dealt():
    crash = ("hurt", {"who": None, "target": BO, "cause": "crash", "loss": 9, "injury": 0})
    story = tell("luchador", [*hit(ANA, BO, 4), crash])
    assert (story["moments"], story["ana"]["dealt"], story["bo"]["taken"]) == (["crash"], 4, 13)


def test_damage_taken_counts_fatigue_and_poison_until_the_bell():
    worn = [("overspends", {"who": BO, "loss": 2}), ("suffers", {"who": BO, "loss": 3})]
    story = tell("luchador", [*hit(ANA, BO, 4), *worn], [("ends", {})], hit(ANA, BO, 50))
    assert (story["ana"]["dealt"], story["bo"]["taken"]) == (4, 9)


def test_the_move_of_the_match_keeps_its_own_name_and_narration():
    said = ("table.said", {"who": ANA, "text": "For my abuela!"})
    story = tell("luchador", hit(BO, ANA, 5), [said, *hit(ANA, BO, 15, "Comet")], hit(BO, ANA, 5))
    assert story["best"] == ["Comet", "For my abuela!"]


def test_a_common_moment_is_remarked_on_once_for_each_fighter():
    criticals = [[("critical", {"who": a, "target": b})] for a, b in [(ANA, BO), (BO, ANA)] * 2]
    assert tell("slayer", *criticals)["moments"] == ["critical", "critical"]


def test_slayers_blows_go_to_whoever_struck_them():
    facts = {"who": ANA, "target": BO, "move": "Crane Kick"}
    story = tell(
        "slayer",
        [("miss", facts)],
        [("hit", facts), ("blow", {"who": BO, "box": 3})],
        [("critical", facts), ("knockout", {"who": BO}), ("combo", {"who": ANA, "steps": 2})],
    )
    assert story["moments"] == ["critical", "knockout", "combo"]
    assert story["ana"] == {"tried": 3, "landed": 2, "combos": 1, "dealt": 2, "taken": 0}
    assert story["bo"]["taken"] == 2
