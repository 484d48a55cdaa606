import pytest

from tests.support.dojo import (
    CRITICAL,
    HIT,
    MISS,
    conflict,
    hero,
    mooks,
    villain,
)
from turnbuckle_engine.games.slayer.conflict.chart import EVEN
from turnbuckle_engine.games.slayer.warrior import Weakness


def test_matching_the_stunt_is_free_and_another_rating_costs_energy():
    fight = conflict().do("stunt", rating="power")
    assert (fight.do("power", MISS).total("response"), fight["Gao"].energy) == (2, 3)
    fight.turn("Chen").do("stunt", rating="power")
    assert (fight.do("chi", MISS).total("response"), fight["Gao"].energy) == (3, 2)


def test_a_defender_without_energy_must_match_and_cannot_counter():
    fight = conflict(hero(), villain(energy=0)).do("stunt", MISS, rating="power")
    assert (fight.total("response"), fight.asked[1]) == (2, "act")


@pytest.mark.parametrize(
    ("dice", "energy", "blows"), [(MISS, 1, ()), (HIT, 2, ()), (CRITICAL, 2, (3,))]
)
def test_success_refreshes_energy_and_a_critical_gives_a_blow_of_the_rating(dice, energy, blows):
    fight = conflict(hero(energy=1), villain()).do("stunt", dice, rating="kick")
    assert (fight["Chen"].energy, fight["Gao"].blows) == (energy, blows)


def test_a_stunt_never_knocks_out():
    gao = conflict(hero(), villain(blows=(3, 4, 5))).do("stunt", CRITICAL, rating="kick")["Gao"]
    assert (gao.fate, gao.blows) == ("fighting", (3, 4, 5))


def test_a_stunt_removes_no_member_of_a_mob():
    thugs = conflict(hero(), mooks()).do("stunt", CRITICAL, rating="kick")["Thugs"]
    assert (thugs.members, thugs.blows) == (5, (3,))


@pytest.mark.parametrize("energy", [0, 1])
@pytest.mark.parametrize("rating", ["power", "quickness", "kick", "dim_mak"])
def test_the_odds_shown_are_those_of_the_roll_against_the_best_answer(rating, energy):
    gao = villain(
        energy=energy, block=4, dim_mak=0, weaknesses=(Weakness(text="Vain", effect="exposed"),)
    )
    fight = conflict(hero(kick=4), gao)
    stunt = fight.prompt.option("stunt")
    target, mine = stunt.fields[0].choices[0], stunt.fields[1].choices
    rung = stunt.rung + target.rung + (target.rungs or {}).get(rating, 0)
    rung += next(each.rung for each in mine if each.value == rating)
    fight.do("stunt", rating=rating)
    if energy:
        fight.do("block")
    assert rung == EVEN + fight.total("stunt") - fight.total("response")


def test_a_secret_sheet_gives_no_odds_away():
    fight = conflict(hero(), villain(energy=0, secret=True))
    options = fight.view(fight.join("Player", plays="Chen"))["prompts"][0]["options"]
    stunt = next(each for each in options if each["id"] == "stunt")
    assert stunt["fields"][0]["choices"] == [{"value": fight["Gao"].id, "blind": True}]


def test_the_working_names_what_holds_and_numbers_do_to_a_rating():
    fight = conflict(hero(), mooks(energy=0))
    fight.set("Chen", held_by=(fight["Thugs"].id,)).do("stunt", rating="kick")
    assert fight.parts("stunt") == {"rating": 3, "held": -1}
    fight.turn("Thugs").do("stunt", rating="power").do("power")
    assert fight.parts("stunt") == {"rating": 2, "mob": 1}
    fight.turn("Thugs").do("kick")
    assert fight.parts("defence") == {"quickness": 3, "held": -1}
