import pytest

from tests.support.first_load import MOST_BYTES, MOST_REQUESTS, first_load
from turnbuckle_engine.games import installed_games


@pytest.mark.parametrize("game", installed_games())
def test_a_table_loads_within_its_budget_for_everyone(server, browser, direct, enter, game):
    """In Spanish, whose words are the longer: before a fight, in it, and after its bell."""
    director = direct(game)
    table = director.table
    seated = enter(table, "player").page.context.storage_state()

    def check(moment, *roles):
        for role in roles:
            url = f"{server.url}/#table={table['id']}&key={table['keys'][role]}"
            fetched = first_load(browser, url, "es-MX", seated if role == "player" else None)
            total = sum(size for _, size in fetched)
            assert len(fetched) <= MOST_REQUESTS, (moment, role, fetched)
            assert total <= MOST_BYTES, (moment, role, fetched)

    check("before", "gm")
    director.begin()
    list(director.play(12))
    assert director.status == "running"
    check("in mid-fight", "gm", "player", "spectator")
    director.ring_the_bell()
    check("after", "gm", "spectator")
