import pytest

from tests.support.random_play import GAMES
from tests.support.sitting import Sitting
from turnbuckle_engine.table import SPECTATOR


def begun(game):
    sitting = Sitting(game, demo=True, seed=1)
    while sitting.state.status != "running":
        sitting.send("auto", prompt=sitting.prompt.id)
    return sitting


def result_at(sitting):
    return sitting.view(SPECTATOR)["fight"]["result"]


def colours(sitting, viewer=None):
    return {each["name"]: each["colour"] for each in sitting.view(viewer)["sides"]}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_result_outlasts_its_fighters(game):
    sitting = begun(game)
    while sitting.state.status == "running":
        assert result_at(sitting) is None
        sitting.send("auto", prompt=sitting.prompt.id)
    result, cast = result_at(sitting), sitting.table.world.present
    entrants = [(each["name"], each["side"], each["fell"]) for each in result["entrants"]]
    assert entrants == [(each.shown_name, each.side, game.fallen(each)) for each in cast]
    assert result["winners"] == [each.id for each in cast if each.side == sitting.state.winner]
    assert not result["stopped"]
    before = colours(sitting)
    sitting.send("remove_fighters", fighters=[each.id for each in cast])
    sitting.reload()
    assert (result_at(sitting), colours(sitting, SPECTATOR)) == (result, before)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_result_has_those_who_left_but_nobody_hidden(game):
    sitting = begun(game)
    cast = sitting.table.world.present
    sitting.send("add_fighter", template=next(iter(game.ready_made())), hidden=True)
    sitting.send("set_fighters", fighters=[cast[0].id], benched=True)
    sitting.send("end_fight", winner=cast[0].side)
    result = result_at(sitting)
    left = {each["id"]: each["left"] for each in result["entrants"]}
    assert left == {each.id: each is cast[0] for each in cast}
    assert result["stopped"]
    assert cast[0].id not in result["winners"]
    sitting.send("undo")
    assert result_at(sitting) is None


def test_a_battle_royale_has_one_winner():
    sitting = Sitting(GAMES["luchador"], demo=True, seed=1)
    sitting.answer("royale")
    while sitting.state.status == "running":
        sitting.send("auto", prompt=sitting.prompt.id)
    result = sitting.state.result
    (last,) = (each for each in result.entrants if not each.fell)
    assert (result.kind, result.champion, result.winners) == ("royale", last.id, (last.id,))
    assert all(each.how for each in result.entrants if each.fell)


def test_a_side_keeps_its_colour_in_every_scene_and_for_every_viewer(yard):
    south = [each.id for each in yard.table.fighters.values() if each.side == "South"]
    yard.send("set_fighters", fighters=south, scene=yard.table.showing.scene)
    yard.send("add_scene", id="lair")
    yard.send("add_fighter", template="kid", side="West", scene="lair")
    assert colours(yard) == {"North": 0, "South": 1, "West": 2}
    assert colours(yard, SPECTATOR) == {"North": 0, "South": 1}
    yard.send("show_scene", scene="lair")
    yard.send("remove_fighters", fighters=south)
    assert colours(yard, SPECTATOR) == {"North": 0, "West": 2}


def test_a_long_campaign_never_gives_a_new_side_the_colour_of_one_at_the_table(yard):
    for number in range(60):
        yard.send("add_fighter", template="kid", side=f"Gang {number}")
        assert len(set(colours(yard).values())) == 3
        yard.send("remove_fighters", fighters=[yard["Snowman"].id])
    assert len(yard.table.showing.colours) == 53
