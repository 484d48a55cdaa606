"""Sections 6.6 and 8."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Stun
from turnbuckle_engine.games.luchador.rules.positions import range_band
from turnbuckle_engine.games.luchador.state import Match, Venue
from turnbuckle_engine.games.luchador.weapons import CHART, Weapon


@pytest.mark.parametrize(("die", "loss", "injury"), [(8, 3, 0), (7, 4, 1)])
def test_a_sharp_weapon_injures_at_half_resilience(die, loss, injury):
    ring = Ring(block("ganger_impressionable"), phoenix(stooped=1), reactions="never")
    victim = ring.does("armed-0", die)["Phoenix"]
    assert (victim.loss, victim.injury) == (loss, injury)


@pytest.mark.parametrize(
    ("weapon", "stooped", "difficulty"), [(0, None, 2), (1, None, 4), (1, 1, 2)]
)
def test_each_step_of_dishonour_adds_the_targets_fame_level(weapon, stooped, difficulty):
    ring = Ring(block("ganger_enforcer"), scorpion(sheet={"fame": 6}, stooped=stooped))
    ring.does(f"armed-{weapon}", 20)
    assert (ring.last("honour/chance"), ring.turn_of) == (10 - difficulty, "Scorpion")
    assert ring.prompt.declaration


def test_a_shot_is_an_agility_check_with_no_strength_behind_it():
    ring = Ring(block("ganger_hardened"), eviscerator(cover=2), reactions="never")
    ring.does("armed-0", 1, 1, band="1")
    assert (ring.last("shot/chance"), ring.last("base")) == (10 - 3 - 2 - 3, 8)


def test_a_burst_is_as_many_hasty_checks_each_that_much_harder():
    ring = Ring(block("mercenary"), eviscerator(), reactions="never")
    ring.does("armed-0", 1, 20, 20, 20, shots="3")
    assert (ring.worked("shot/chance"), ring["mercenary"].tired) == ([12 - 3 - 1 - 3] * 3, 1)


@pytest.mark.parametrize(
    ("weapon", "feet", "band"),
    [
        ("pistol", 66, 0), ("pistol", 67, 1), ("pistol", 135, 1), ("pistol", 405, 2),
        ("pistol", 406, None), ("shotgun", 75, 1), ("shotgun", 76, None), ("lawn_dart", 21, 0),
        ("lawn_dart", 45, 1), ("lawn_dart", 135, 2), ("dart_pistol", 12, 0), ("dart_pistol", 25, 1),
    ],
)  # fmt: skip
def test_range_bands(weapon, feet, band):
    assert range_band(Match(), eviscerator(), CHART[weapon], feet) == band


def test_poor_visibility_halves_range_and_heavy_things_fly_a_yard_for_each_strength_level():
    fog = Match(venue=Venue(poor_visibility=True))
    assert range_band(fog, eviscerator(), CHART["pistol"], 67) == 2
    bands = [range_band(Match(), eviscerator(), Weapon(use="heaved"), feet) for feet in (15, 16)]
    assert bands == [1, None]


def test_the_gm_sets_an_improvised_weapons_numbers():
    ring = Ring(eviscerator(), scorpion(), reactions="never")
    ring.call("Eviscerator", "improvise", name="Guitar", unwieldy=2, damage=1).does("armed-0", 9)
    assert (ring.last("armed/chance"), ring.last("base")) == (15 - 4 - 2, 6)


def test_a_thrown_weapon_adds_strength_and_is_gone():
    ring = Ring(eviscerator(held=CHART["bottle"]), scorpion(), reactions="never").does("armed-1", 4)
    assert (ring.last("base"), ring["Eviscerator"].held) == (2 + 5, None)


def test_failing_to_dare_an_unmasking_rules_out_another_try():
    victim = scorpion(sheet={"fame": 6}, stun=Stun(turns=9, difficulty=20))
    ring = Ring(mercy(), victim).does("unmask", 12, 1)
    assert (ring.last("unmask/chance"), ring["Scorpion"].masked) == (11, True)
    assert "unmask" not in ring.next_turn().offered


def test_daring_an_unmasking_takes_the_mask():
    ring = Ring(mercy(), scorpion(stun=Stun(turns=1))).does("unmask", 1, 20)
    assert not ring["Scorpion"].masked


def test_a_burst_is_spread_over_several_foes_with_one_honour_check_for_the_most_famous():
    ring = Ring(block("mercenary"), eviscerator(), scorpion(sheet={"fame": 3}), reactions="never")
    ring.does("armed-0", 1, 20, 20, 20, shots="3", spread=2)
    assert (ring.worked("honour/chance"), ring.worked("shot/chance")) == ([11 - 2], [5, 4, 5])


def test_each_target_of_a_burst_may_react_once():
    ring = Ring(block("mercenary"), eviscerator(), scorpion()).does(
        "armed-0", 1, shots="3", spread=2
    )
    assert ring.does("take", 20).turn_of == "Scorpion"
    assert ring.does("take", 20, 20).prompt.declaration


def test_a_burst_spreads_only_to_foes_close_to_its_target():
    ring = Ring(block("mercenary"), eviscerator(), scorpion(), mapped=True, reactions="never")
    ring.place("Eviscerator", 12, 20).place("Scorpion", 28, 20)
    ring.does("armed-0", 1, 20, 20, shots="2", spread=2, target=ring["Eviscerator"])
    assert ring.worked("shot/chance") == [6, 6]


def test_a_failed_honour_check_leaves_a_knife_unthrown_even_against_no_fame():
    ring = Ring(eviscerator(held=CHART["knife"]), scorpion()).does("armed-1", 20)
    assert (ring.last("honour/chance"), ring["Eviscerator"].held) == (11, CHART["knife"])


def test_a_firearm_has_no_force_against_a_stun_check_or_a_brace():
    ring = Ring(block("ganger_hardened"), scorpion(stooped=2)).does("armed-0")
    ring.does("brace", 1, 20, 1)
    assert (ring.last("brace/chance"), ring.last("stun/chance")) == (13 - 1, 14)


def test_an_aerialist_rerolls_a_thrown_weapon():
    ring = Ring(phoenix(held=CHART["bottle"]), scorpion(), reactions="never")
    assert "reroll" in ring.does("armed-1", 20).offered


def test_a_weapon_earns_heat_only_for_whoever_drew_second():
    """5.1.4."""
    club = Weapon(damage=0, difficulty=0)
    ring = Ring(scorpion(held=club), eviscerator(held=club), reactions="never")
    for _ in range(2):
        for name in ("Scorpion", "Eviscerator"):
            ring.set(name, granted=1, heat=0, loss=0, prone=False).load(10, 1, 1).answer("armed-0")
            ring.dice.clear()
        assert (ring["Scorpion"].heat, ring["Eviscerator"].heat) == (0, 1)
        ring.next_turn()
