import pytest

from tests.support.random_play import GAMES
from tests.support.sitting import Sitting, refused
from tests.support.toy import GAME, Kid
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.table.forecast.simulation import Outcome, simulate, staged
from turnbuckle_engine.table.forecast.summary import forecast


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_bot_finishes_the_demo_the_same_way_for_the_same_seed(game):
    table = Sitting(game, demo=True, seed=1).table
    stored = dict(table.stored)
    outcomes = [simulate(table, str(seed)) for seed in range(8)]
    assert all(each.finished and each.rounds > 0 and each.fallen for each in outcomes)
    assert outcomes[:2] == [simulate(table, str(seed)) for seed in range(2)]
    assert len(set(outcomes)) > 1
    assert table.stored == stored


def test_a_hidden_ambush_is_counted():
    sure = Kid(name="Sure", side="B", aim=6, warmth=9, hidden=True)
    table = Sitting(GAME, Kid(name="Wild", side="A", aim=1), sure).table
    result = forecast(table, [simulate(table, str(seed)) for seed in range(5)])
    assert [(each.side, each.wins) for each in result.sides] == [("A", 0), ("B", 5)]
    assert [(each.name, each.chance) for each in result.falls] == [("Wild", 1), ("Sure", 0)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("fighting", [False, True])
def test_a_private_scene_is_played_with_the_party(game, fighting):
    sitting = Sitting(game, demo=True, seed=1)
    cast = list(sitting.table.world.fighters.values())
    party = [each.id for each in cast if each.side == cast[0].side]
    here = sitting.table.showing.scene
    sitting.send("set_fighters", fighters=[f.id for f in cast if f.id not in party], scene=here)
    while fighting and sitting.state.status != "running":
        sitting.send("auto", prompt=sitting.prompt.id)
    sitting.send("add_scene", id="lair", ready="temple")
    sitting.send("add_fighter", template=next(iter(game.ready_made())), side="Lair", scene="lair")
    table = staged(sitting.table, "lair")
    result = forecast(table, [simulate(table, str(seed)) for seed in range(3)])
    assert (result.scene, sitting.table.showing.scene) == ("lair", here)
    assert [each.side for each in result.sides] == [cast[0].side, "Lair"]
    assert sum(each.wins for each in result.sides) + result.drawn == 3


@pytest.mark.parametrize(
    ("wins", "percents"), [((101, 99, 0), [51, 49, 0]), ((1, 1, 1), [34, 33, 33])]
)
def test_the_percentages_add_up_to_a_hundred(yard, wins, percents):
    winners = zip(("North", "South", None), wins, strict=True)
    outcomes = [Outcome(True, side, 1, ()) for side, count in winners for _ in range(count)]
    result = forecast(yard.table, outcomes)
    assert [*(each.percent for each in result.sides), result.no_winner] == percents


def test_the_margin_is_the_wilson_interval(yard):
    wins = [Outcome(True, side, rounds, ()) for side in ("North", "South") for rounds in range(50)]
    result = forecast(yard.table, wins)
    assert result.sides[0].margin == pytest.approx(0.0962, abs=1e-4)
    assert result.length.model_dump() == {"short": 5, "likely": 25, "long": 45}


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_an_empty_table_has_no_forecast(game):
    with refused("nothing_to_forecast"):
        simulate(Sitting(game, seed=1).table, "1")


def test_a_forecast_before_the_bell_plays_the_kind_of_match_asked_for():
    sitting = Sitting(GAMES["luchador"], demo=True, seed=1)
    outcomes = [simulate(sitting.table, str(seed), "tag_team") for seed in range(3)]
    assert list(forecast(sitting.table, outcomes).kinds) == ["start", "tag_team", "falls"]
    assert [len(each.fallen) for each in outcomes] == [1, 1, 1]
    sitting.answer("start")
    assert forecast(sitting.table, [simulate(sitting.table, "1", "tag_team")]).kinds == {}
