import pytest

from tests.support.careers import Club, luchador
from tests.support.sitting import refused

DIVE = {
    "name": "Dive", "attack": "tackle", "risk": 1, "risk_from": "height", "prone_target": True,
    "flourishes": ["posing"],
}  # fmt: skip
CHOP = {"name": "Chop", "attack": "strike"}


@pytest.mark.parametrize(
    ("move", "price"),
    [
        (DIVE, 5),
        (CHOP, 9),
        (CHOP | {"attack": "slam"}, 7),
        (CHOP | {"attack": "hold"}, 8),
        (CHOP | {"attack": "drop", "risk": 1}, 7),
        (DIVE | {"risk": 4, "flourishes": ["posing", "athletic"]}, 3),
    ],
)
def test_a_signature_costs_ten_less_its_steps_and_at_least_three(move, price):
    """11.2, with its worked example."""
    assert Club(luchador()).ask("price_signature", move=move)["price"] == price


def test_a_design_needs_the_gms_approval_and_arrives_untried():
    """11.1."""
    club = Club(luchador())
    club.act("design_signature", move=DIVE | {"landed": True, "bought": True})
    club.act("design_signature", move=CHOP)
    assert club.mine.sheet.signatures == ()
    club.reply("approve")
    club.reply("return")
    assert [(m.name, m.landed, m.bought) for m in club.mine.sheet.signatures] == [
        ("Dive", False, False)
    ]
    assert not club.asides


def test_its_least_risk_is_at_most_the_agility_level():
    """11.2."""
    with refused("luchador_too_risky"):
        Club(luchador()).act("design_signature", move=DIVE | {"risk": 5})


def test_it_must_land_once_before_it_is_bought():
    """11.1."""
    with refused("luchador_never_landed"):
        Club(luchador(signatures=[CHOP], fame=3, experience=9)).act(
            "train", wish={"signatures": [0]}
        )


def test_each_flourish_needs_a_level_of_fame():
    """10.1, 11.2, the worked example."""
    moves, wish = [DIVE | {"landed": True}], {"signatures": [0]}
    with refused("luchador_needs_fame"):
        Club(luchador(signatures=moves, fame=2, experience=5)).act("train", wish=wish)
    club = Club(luchador(signatures=moves, fame=3, experience=5))
    club.act("train", wish=wish)
    assert (club.mine.sheet.signatures[0].bought, club.mine.sheet.experience) == (True, 0)


def test_fame_caps_the_number_of_signatures_and_the_larger_of_two_counts():
    """8.1, 10."""
    moves = [CHOP | {"name": name, "landed": True} for name in "AB"]
    alias = {"name": "Otra", "mask": {}, "lasting": True, "fame": 2}
    wish = {"signatures": [0, 1]}
    with refused("luchador_needs_fame"):
        Club(luchador(signatures=moves, fame=1, experience=18)).act("train", wish=wish)
    club = Club(luchador(signatures=moves, fame=1, experience=18, alias=alias))
    club.act("train", wish=wish)
    assert all(move.bought for move in club.mine.sheet.signatures)


def test_a_player_can_give_up_only_an_unbought_move():
    club = Club(luchador(signatures=[DIVE, CHOP | {"bought": True}]))
    club.act("forget_signature", place=0)
    assert [move.name for move in club.mine.sheet.signatures] == ["Chop"]
    with refused("gm_only"):
        club.act("forget_signature", place=0)
