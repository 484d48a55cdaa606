"""These run unchanged on every game."""

import json

import pytest

from tests.support.laws import nobody_is_moved_onto_another
from tests.support.random_play import GAMES, RandomPlay
from tests.support.side_business import BusyFight
from turnbuckle_engine.table import Refusal
from turnbuckle_engine.table.documents.table import UNDOABLE

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_random_play_reloaded_at_every_prompt_ends_a_fight(game, seed):
    sitting = RandomPlay(game, seed)
    for _ in range(1500):
        sitting.play_one()
        sitting.reload()
        if sitting.state.status == "over":
            break
    assert sitting.state.status == "over"


@every_game
@pytest.mark.parametrize("seed", range(6))
def test_random_play_survives_a_meddling_gm(game, seed):
    sitting = RandomPlay(game, seed)
    for _ in range(80):
        sitting.play_one()
        while sitting.rng.random() < 0.45:
            sitting.meddle()
        asked = sitting.table.prompts
        sitting.reload()
        assert sitting.table.prompts.open
        assert sitting.table.prompts == asked
        while not any(option.enabled for option in sitting.prompt.options):
            assert sitting.state.status != "running"
            template = sitting.rng.choice(sorted(game.ready_made()))
            sitting.send("add_fighter", template=template, side=sitting.rng.choice("AB"))


@every_game
@pytest.mark.parametrize("seed", [*range(8), 70])
def test_the_laws_of_a_fight_hold_through_side_business(game, seed):
    busy = BusyFight(game, seed)
    busy.fight(answers=50)
    assert busy.laws.events


@every_game
def test_tokens_stay_apart_in_a_crowd(game):
    busy = BusyFight(game, seed=0)
    template = min(game.ready_made())
    for _ in range(8):
        before = busy.table
        busy.send("add_fighter", template=template, side="Crowd")
        nobody_is_moved_onto_another(before, busy.table)
    for _ in range(80):
        busy.play_one()
    assert busy.laws.events


def undoable(sitting):
    stored = sitting.table.stored
    names = [name for name in stored if name.partition("/")[0] in UNDOABLE]
    documents = {name: json.loads(stored[name]) for name in names}
    prompts = [each.replace(id="", opened=0) for each in sitting.table.prompts.open]
    return documents, prompts


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_undo_and_redo_restore_every_earlier_state_exactly(game, seed):
    sitting = RandomPlay(game, seed)
    states = {max(map(int, sitting.table.steps), default=0): undoable(sitting)}
    while len(states) < 40:
        try:
            sitting.meddle() if sitting.rng.random() < 0.3 else sitting.play_one()
        except (AssertionError, Refusal):
            if any(option.enabled for option in sitting.prompt.options):
                raise
            sitting.send("undo")
        done = [step.number for step in sitting.table.steps.values() if not step.undone]
        states.setdefault(done[-1] if done else 0, undoable(sitting))
    done = [step.number for step in sitting.table.steps.values() if not step.undone]
    for number in reversed(done):
        assert undoable(sitting) == states[number]
        sitting.send("undo")
        sitting.reload()
    for number in done:
        sitting.send("redo")
        assert undoable(sitting) == states[number]
