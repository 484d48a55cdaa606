import pytest

from tests.support.careers import Club, luchador
from tests.support.sitting import refused


@pytest.mark.parametrize(
    ("before", "after"),
    [((0, 8), (3, 2)), ((0, 1), (1, 0)), ((0, 15), (5, 0)), ((4, 4), (4, 4)), ((4, 5), (5, 0))],
)
def test_heat_buys_fame_point_by_point_and_the_rest_carries_over(before, after):
    """10."""
    club = Club(luchador(fame=before[0], heat=before[1]))
    club.send("end_night")
    assert (club.mine.fame, club.mine.heat) == after


@pytest.mark.parametrize(
    ("points", "rank"),
    list(enumerate(["squash", "warm_up", "mid_card", "main_event", "gauntlet", "hard_gauntlet"])),
)
def test_opposition_earns_experience_by_its_rank(points, rank):
    """12.1.1."""
    club = Club(luchador())
    club.send("end_night", reckoning={"opposition": [rank, rank]})
    assert club.mine.sheet.experience == 2 * points


def test_ideas_and_role_play_earn_more_and_the_preview_agrees():
    """12.1.2, 12.1.3."""
    club = Club(luchador(), luchador("Bruno"), luchador("Rudo", npc=True))
    awards = [
        {"fighter": club.mine.id, "cleverness": 1, "role_play": 2},
        {"fighter": club["Bruno"].id, "took_part": False, "role_play": 1},
    ]
    reckoning = {"opposition": ["main_event"], "awards": awards}
    preview = club.query("preview_night", reckoning=reckoning)
    assert [each["experience"] for each in preview["takings"]] == [6, 1, 0]
    club.send("end_night", reckoning=reckoning)
    assert [each.sheet.experience for each in club.table.world.fighters.values()] == [6, 1, 0]


def test_by_default_each_of_the_nights_fights_is_a_mid_card_match_and_counts_once():
    """12.1.1."""
    club = Club(luchador(), luchador("Bruno"), seed=1)
    club.ring_the_bell()
    with refused("luchador_mid_fight"):
        club.send("end_night")
    club.send("end_fight", winner=None)
    club.send("end_night")
    club.send("end_night")
    assert club.mine.sheet.experience == 2


def test_experience_goes_to_those_who_were_in_each_fight():
    """12.1.1."""
    club = Club(luchador(), luchador("Bruno"), seed=1)
    for newcomer in ("Celia", "Dora"):
        club.ring_the_bell()
        club.send("end_fight", winner=None)
        club.send("set_fighters", fighters=[club.mine.id], benched=True)
        club.arrange(lambda play, name=newcomer: play.add(luchador(name)))
    everything = {"awards": [{"fighter": club["Dora"].id, "took_part": True}]}
    assert club.query("preview_night", reckoning=everything)["takings"][-1]["experience"] == 4
    club.send("end_night", reckoning={"opposition": ["warm_up", "main_event"]})
    assert [each.sheet.experience for each in club.table.world.fighters.values()] == [1, 4, 3, 0]


def test_only_the_gm_awards_experience_on_the_spot():
    """12.1.2."""
    club = Club(luchador())
    club.send("award_experience", fighter=club.mine.id)
    assert club.mine.sheet.experience == 1
    with refused("gm_only"):
        club.act("award_experience")


def test_a_secret_sheets_takings_are_not_announced():
    club = Club(luchador(), luchador("Bruno", secret=True, heat=6))
    club.send("end_night", reckoning={"opposition": ["gauntlet"]})
    assert "Bruno" not in str(club.feed(club.player))


def test_the_gm_is_reminded_of_each_of_tonights_fights_and_of_no_other_nights():
    club = Club(luchador(), luchador("Bruno"), seed=1)
    for winner in ("Bruno", None):
        club.ring_the_bell()
        club.send("end_fight", winner=winner)
    bouts = club.query("preview_night")["bouts"]
    assert [(each["match"], each["winner"]) for each in bouts] == [
        ("teams", "Bruno"),
        ("teams", None),
    ]
    club.send("end_night")
    assert not club.query("preview_night")["bouts"]
