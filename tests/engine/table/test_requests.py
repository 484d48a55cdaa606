from collections import Counter

import pytest

from turnbuckle_engine.games import installed_games
from turnbuckle_engine.play.game import kind_of
from turnbuckle_engine.table.requests import INTENTS, QUERIES


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_no_kind_of_the_table_hides_one_of_a_game(game):
    for requests in ((*game.commands, *INTENTS), (*game.queries, *QUERIES)):
        assert [kind for kind, count in Counter(map(kind_of, requests)).items() if count > 1] == []
