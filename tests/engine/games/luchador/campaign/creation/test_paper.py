import pytest

from tests.support.careers import Club, ratings
from tests.support.sitting import refused

SKILLS = {"strike": 1, "throw": 1, "tackle": 1, "grab": 3, "hold": 3, "slam": 1, "drop": 2}
PAPER = {"style": "technico", "stats": ratings(13, 14, 14, 10, 13, 14), "skills": SKILLS}


def submitted(**changes):
    club = Club()
    club.send("submit_paper", club.player, name="Alacrán", paper=PAPER | changes)
    return club


def test_a_typed_sheet_is_benched_until_the_gm_approves():
    club = submitted(heat=2, fame=4)
    assert club.mine.benched
    with refused("not_your_prompt"):
        club.reply("approve", club.player)
    with refused("luchador_unfinished"):
        club.act("train", wish={})
    club.reply("approve")
    mine = club.mine
    assert (mine.benched, mine.skill("grab"), mine.heat, mine.fame) == (False, 20, 2, 4)


def test_the_gm_is_shown_what_the_skills_cost_against_the_budget():
    """3.3: a lowered statistic takes nothing off the total."""
    audit = submitted().asides[0].option("approve").detail.params
    assert (audit["spent"], audit["budget"]) == (19, 19)


def test_the_gm_is_shown_what_is_unspent_and_the_signature_moves():
    moves = [{"name": "Chop", "attack": "strike"}]
    club = submitted(experience=900, skill_points=7, heat=5, fame=3, signatures=moves)
    claims = club.asides[0].topic.params
    assert [claims[each] for each in ("experience", "points", "heat")] == [900, 7, 5]
    assert claims["moves"] == "Chop (9)"


def test_a_returned_sheet_can_be_corrected_but_an_approved_one_cannot():
    club = submitted(fame=9)
    club.reply("return")
    assert not club.asides
    club.act("submit_paper", name="Alacrán", paper=PAPER)
    club.reply("approve")
    assert (len(club.table.fighters), club.mine.fame) == (1, 0)
    with refused("luchador_not_returned"):
        club.act("submit_paper", name="Alacrán", paper=PAPER | {"fame": 9})


def test_a_sheet_cannot_change_while_the_gm_reads_it():
    with refused("luchador_not_returned"):
        submitted().act("submit_paper", name="Alacrán", paper=PAPER | {"fame": 99})


def test_the_gms_own_sheet_needs_no_approval():
    club = Club()
    club.send("submit_paper", name="Alacrán", paper=PAPER)
    assert club["Alacrán"].present


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"stats": ratings(22, 14, 14, 10, 13, 14)}, "luchador_impossible_strength"),
        ({"stats": ratings(13, 14, 14, 8, 13, 14)}, "luchador_impossible_presence"),
        ({"skills": {"grab": 5}}, "luchador_expertise_capped"),
        ({"extras": [{"kind": "craft", "name": n} for n in "aA"]}, "luchador_repeated_extra"),
        ({"signatures": [{"name": "X", "attack": "hold", "risk": 1}]}, "luchador_riskless_move"),
    ],
)
def test_an_impossible_sheet_is_refused_with_its_cause(changes, code):
    """3.2, 5, 11.2."""
    assert Club().query("check_paper", paper=PAPER | changes)["problem"]["code"].endswith(code)
    with refused(code):
        submitted(**changes)


def test_giving_characters_up_makes_no_room_for_more_until_the_gm_removes_one():
    club = Club()
    for name in "ABCD":
        club.send("submit_paper", club.player, name=name, paper=PAPER)
        club.act("assign", seat=None)
    with refused("too_many_made"):
        club.send("submit_paper", club.player, name="E", paper=PAPER)
    club.send("remove_fighters", fighters=[club["A"].id])
    club.send("submit_paper", club.player, name="E", paper=PAPER)
    assert club.mine.name == "E"
