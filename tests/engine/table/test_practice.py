import pytest

from tests.support.sitting import Sitting, refused
from tests.support.toy import GAME
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.table import (
    SPECTATOR,
    Practice,
    Viewer,
    identify,
    practice_table,
    start_bout,
)


def seated(game=GAME):
    home = Sitting(game, demo=True, seed=1)
    own = next(iter(home.table.world.fighters.values()))
    return home, home.join("Ana", plays=own.name), own


def practise(home, viewer, **wanted):
    there = Sitting(home.game, seed=2)
    there.table = practice_table(home.table, viewer, Practice(**wanted), "other", there.context)
    there.stored = there.table.stored
    there.gm = there.join("", "gm")
    return there


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_a_rested_copy_fights_the_bot_and_nothing_else_comes_along(game):
    home, ana, own = seated(game)
    *_, other = home.table.fighters
    home.send("set_fighters", fighters=[other], name="The Traitor", hidden=True)
    home.send("set_fighters", fighters=[own.id], note="doomed")
    for _ in range(25):
        home.send("auto", prompt=home.prompt.id)
    before = home.table.stored

    there = practise(home, ana)
    assert there.table.steps == {}
    there.commit(start_bout(there.table, there.context))
    view, copy = there.view(), there[own.name]
    assert home.table.stored == before
    assert [seat["name"] for seat in view["seats"].values()] == ["Ana"]
    assert view["me"]["fighters"] == [copy.id]
    assert view["control"]["autopilot"] == [id for id in view["fighters"] if id != copy.id] != []
    assert view["fight"]["status"] == "running"
    assert game.to_character(copy) == game.to_character(game.fresh(home[own.name]))
    stored = b"".join(there.stored.values()).decode()
    for secret in ("Traitor", "doomed", home.table.keys.gm, home.table.seats[ana.seat].token):
        assert secret not in stored


@pytest.mark.parametrize("how", ["hidden", "secret"])
def test_a_concealed_fighter_is_never_copied(how):
    home, ana, own = seated()
    home.send("set_fighters", fighters=[own.id], name="Incognito", **{how: True})
    with refused("practice_secret"):
        practise(home, ana, fighter=own.id)
    there = practise(home, ana)
    assert len(there.table.fighters) == 2
    assert b"Incognito" not in b"".join(there.stored.values())


def test_a_friend_takes_the_other_corner_before_the_bell():
    home, ana, _ = seated()
    there = practise(home, ana, mode="friend")
    [free] = there.table.control.offered
    friend = there.join("Beto")
    there.send("claim", friend, fighter=free)
    assert (there.state.status, there.view()["control"]["autopilot"]) == ("idle", [])
    assert there.join("Another device", "gm").seat == there.gm.seat


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_friends_fight_and_fight_again_with_no_gm(game):
    home, ana, _ = seated(game)
    with refused("bout_has_gm"):
        home.send("start_bout", ana)
    there = practise(home, ana, mode="friend")
    beto, ana = there.join("Beto"), there.join("", "gm")
    there.send("claim", beto, fighter=there.table.control.offered[0])
    assert ana == identify(there.table, there.table.keys.gm) == Viewer("player", ana.seat)
    assert there.wait(60).written == {}

    there.send("start_bout", beto)
    while there.state.status == "running":
        owner = there.table.owner(there.prompt.who)
        there.send("auto", Viewer("player", owner.id), prompt=there.prompt.id)
    for _ in range(2):
        there.send("start_bout", ana)
        assert (there.state.status, there.state.fights) == ("running", 2)
    assert there.table.on_autopilot(None)


def test_practice_takes_a_seat_at_a_real_table_and_a_fighter_of_ones_own():
    home, ana, _ = seated()
    for stranger in (SPECTATOR, Viewer("player"), Viewer("gm")):
        with refused("practice_needs_seat"):
            practise(home, stranger)
    with refused("not_your_fighter"):
        practise(home, ana, fighter=list(home.table.fighters)[-1])
    lesson = practise(home, ana, mode="lesson")
    assert not lesson.table.fighters
    with refused("already_practising"):
        practise(lesson, lesson.gm)
