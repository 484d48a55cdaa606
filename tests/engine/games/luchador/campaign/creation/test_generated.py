import pytest

from tests.support.careers import Club
from turnbuckle_engine.games.luchador.campaign.sheets.prices import skills_price
from turnbuckle_engine.games.luchador.campaign.sheets.starting_stats import skill_points
from turnbuckle_engine.games.luchador.sheet import CLASSES


def generated(rank, **terms):
    club = Club(seed=rank)
    club.send("generate_luchadors", rank=rank, side="Rudos", count=10, **terms)
    return club, list(club.table.fighters.values())


def test_a_rookie_has_the_base_line_and_ten_skill_points():
    """15."""
    for sheet in (each.sheet for each in generated("rookie")[1]):
        assert sheet.stats == CLASSES[sheet.style].base
        assert skills_price(sheet.skills, ()) == 10 - sheet.skill_points >= 8


def test_a_novice_is_made_as_a_players_luchador_is():
    """15."""
    for sheet in (each.sheet for each in generated("novice", style="bruiser")[1]):
        budget = skill_points("bruiser", sheet.stats)
        assert skills_price(sheet.skills, ()) == budget - sheet.skill_points >= budget - 3


def test_a_known_luchador_has_spent_thirty_experience_and_has_the_gms_fame():
    """15."""
    for each in generated("known", fame=4)[1]:
        assert each.sheet.experience_spent == 30 - each.sheet.experience >= 27
        assert max(each.sheet.skills.values()) <= each.level("determination")
        assert each.fame == 4


@pytest.mark.parametrize("terms", [{"secret": True}, {"hidden": True}])
def test_they_get_names_of_their_own_and_players_never_see_the_dice(terms):
    club, fighters = generated("novice", **terms)
    assert len({each.name for each in fighters}) == 10
    assert not any("working" in event for event in club.feed(club.player))
