"""Every kind of intent is held to the laws of `intent_laws`, in the open and in private."""

import pytest

from tests.support.crossing import Crossing
from tests.support.intent_samples import SAMPLES
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.play.game import kind_of
from turnbuckle_engine.table.requests import INTENTS

every_game = pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
BELTS = {"write_belt", "remove_belt", "hand_over_belt"}


@every_game
def test_every_kind_has_a_sample(game):
    assert {*map(kind_of, (*INTENTS, *game.commands))} - SAMPLES[game.id].keys() == set()


@every_game
def test_every_kind_keeps_the_laws_in_mid_action_and_between_fights(game):
    table, kinds = Crossing(game, seed=0), SAMPLES[game.id]
    unreached = kinds.keys() - (set() if game.has_belts else BELTS)

    def cross_all(private):
        for kind in kinds:
            if table.cross(kind, private, tries=60 if kind in unreached else 6):
                unreached.discard(kind)

    cross_all(private=True)
    table.play_to_mid_action("tag_team")
    cross_all(private=False)
    cross_all(private=True)
    table.send("end_fight", winner=table.table.world.present[0].side)
    cross_all(private=False)
    assert unreached == set()
