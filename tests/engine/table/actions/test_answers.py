import pytest

from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR


def test_an_attack_resumes_on_the_same_prompt_after_a_reload(mid_attack):
    prompt = mid_attack.prompt
    mid_attack.reload()
    assert mid_attack.prompt == prompt
    mid_attack.load(3).answer("duck", mid_attack.flake)
    assert mid_attack["Flake"].warmth == 2
    assert len(mid_attack.told("throws")) == 1


def test_chat_does_not_void_an_open_prompt(mid_attack):
    id = mid_attack.prompt.id
    mid_attack.send("chat", mid_attack.holly, text="Duck!")
    mid_attack.load(6).send("answer", mid_attack.flake, prompt=id, option="duck")
    assert mid_attack.told("misses")


def test_only_the_owner_and_the_gm_see_and_answer_a_prompt(mid_attack):
    viewers = (mid_attack.gm, mid_attack.flake, mid_attack.holly, SPECTATOR)
    assert [len(mid_attack.view(each)["prompts"]) for each in viewers] == [1, 1, 0, 0]
    with refused("not_your_prompt"):
        mid_attack.answer("stand", mid_attack.holly)
    with refused("spectators_watch"):
        mid_attack.answer("stand", SPECTATOR)


def test_a_prompt_is_answered_once(yard):
    id = yard.prompt.id
    yard.answer("wait")
    with refused("stale_prompt"):
        yard.send("answer", prompt=id, option="wait")


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ({"option": "bite"}, "unknown_option"),
        ({"option": "throw", "fields": {"target": "nobody"}}, "bad_field"),
        ({"option": "throw", "fields": {"spin": 1}}, "bad_field"),
        ({"option": "throw", "fields": {"target": None}}, "invalid"),
        ({"option": "throw", "say": "x" * 501}, "invalid"),
    ],
)
def test_an_answer_outside_the_options_changes_nothing(yard, answer, code):
    stored = dict(yard.table.stored)
    with refused(code):
        yard.send("answer", prompt=yard.prompt.id, **answer)
    assert yard.table.stored == stored


@pytest.mark.parametrize("kind", ["dance", "", 7, None, ["chat"]])
def test_an_unknown_intent_is_refused(yard, kind):
    with refused("unknown_kind"):
        yard.send(kind)


def test_narration_is_told_once_with_its_action(yard):
    yard.send("answer", prompt=yard.prompt.id, option="throw", say="Take that")
    yard.load(6).answer("stand")
    assert [facts["text"] for facts in yard.told("table.said")] == ["Take that"]


def test_a_declaration_is_taken_back_until_someone_answers_it(mid_attack):
    assert mid_attack.view(mid_attack.holly)["history"]["take_back"]
    with refused("not_your_prompt"):
        mid_attack.send("take_back", mid_attack.flake)
    mid_attack.send("take_back", mid_attack.holly)
    assert mid_attack.prompt.who == mid_attack["Holly"].id
    assert mid_attack.told("table.retracted") == [{"action": 2, "keep": 0}]
    mid_attack.answer("throw", mid_attack.holly)
    mid_attack.load(6).answer("stand")
    with refused("too_late_to_take_back"):
        mid_attack.send("take_back", mid_attack.holly)


def test_an_edit_outlives_taking_back_the_declaration_before_it(mid_attack):
    mid_attack.send("edit_value", fighter=mid_attack["Holly"].id, path="aim", value=1)
    mid_attack.send("take_back", mid_attack.holly)
    assert mid_attack["Holly"].aim == 1
    assert mid_attack.prompt.option("throw").rung == 1


def test_a_standing_answer_replies_without_a_prompt(yard):
    yard.send("set_habit", yard.flake, subject="react", value="duck")
    yard.load(4).answer("throw", target=yard["Flake"])
    assert yard.told("misses")


def test_the_gms_standing_answers_go_only_for_fighters_without_players(mid_attack):
    mid_attack.send("set_habit", subject="react", value="duck")
    assert mid_attack.prompt.who == mid_attack["Flake"].id
    mid_attack.send("take_back")
    mid_attack.load(4).answer("throw", target=mid_attack["Frost"])
    assert mid_attack.told("misses")


def test_the_bot_plays_a_prompt_for_its_owner(yard):
    yard.send("auto", yard.holly, prompt=yard.prompt.id)
    assert yard.told("throws")


def test_the_gms_standing_answers_are_the_same_on_every_device(yard):
    yard.send("set_habit", subject="react", value="duck")
    laptop = yard.join("GM", "gm")
    assert yard.view(laptop)["me"]["habits"] == {"react": "duck"}
    yard.send("set_habit", laptop, subject="react", value="ask")
    yard.answer("throw", target=yard["Frost"])
    assert yard.prompt.key == "throw/react"
