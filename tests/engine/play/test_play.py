"""What the toy game does not use of `Play`."""

import pytest

from tests.support.toy import GAME, Kid, Yard
from turnbuckle_engine.play import Answer, Option, Play, Question, Scene, Stage, Token, World, label
from turnbuckle_engine.play.journal.journal import Journal
from turnbuckle_engine.play.play import Pause, RunInputs

ONE, TWO = (Kid(id=name, name=name, side=name) for name in ("one", "two"))


def playing(journal, pieces=(), faces=()):
    dice = iter(faces)
    stage = Stage(Scene(id="s"), {each.id: each for each in pieces})
    run_inputs = RunInputs(GAME, stage, lambda key, sides: next(dice), lambda: "new")
    return Play(World({"one": ONE, "two": TWO}, Yard()), journal, run_inputs)


def options(*ids, disabled=()):
    for id in ids:
        yield Option(id=id, label=label(id), reason=label("no") if id in disabled else None)


def vote(play):
    questions = (Question(each, label("vote"), options("yes", "no")) for each in play.present)
    return play.ask_each("vote", questions)


def test_a_vote_opens_every_prompt_at_once_and_takes_answers_in_any_order():
    journal = Journal()
    for waiting, last in ((["one", "two"], "no"), (["one"], "yes")):
        with pytest.raises(Pause) as paused:
            vote(playing(journal))
        assert [prompt.who for prompt in paused.value.prompts] == waiting
        journal.answers[paused.value.prompts[-1].key] = Answer(option=last)
    assert vote(playing(journal)) == {"one": Answer(option="yes"), "two": Answer(option="no")}


def test_a_prompt_with_one_enabled_option_is_skipped():
    offered = options("fight", "flee", disabled=["fight"])
    assert playing(Journal()).ask("act", ONE, label("act"), offered).option == "flee"


def test_a_key_that_comes_round_again_rolls_again_and_replays_both():
    journal = Journal()
    for play in (playing(journal, faces=[2, 5]), playing(journal)):
        assert [play.roll("die", 6), play.roll("die", 6)] == [2, 5]


def test_a_drag_cannot_change_what_was_observed():
    journal = Journal()
    for height in (5, 0):
        token = Token(id="s-one", scene="s", fighter="one", x=1, y=1, height=height)
        assert playing(journal, [token]).observe("height", lambda stage: stage.height(ONE)) == 5
