"""Section 4.3.2: what costs fatigue, and when."""

import pytest

from tests.support.ring import Ring, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Stun


def test_the_first_check_of_a_chain_pays_for_the_action_and_the_second_for_chaining():
    ring = Ring(eviscerator(tired=6), scorpion(), reactions="never")
    ring.does("grab", 7).does("slam", 5, 14)
    chances = [ring.last(f"{step}/chance") for step in ("grab", "lift", "slam")]
    assert (chances, ring["Eviscerator"].loss) == ([12, 11 - 1, 15 - 1], 2)


def test_getting_up_with_a_check_pays_for_the_whole_action():
    ring = Ring(scorpion(prone=True, loss=9, tired=7), mercy(), reactions="never")
    ring.does("stand", 1).does("strike", 20)
    assert (ring.last("rise/chance"), ring.last("strike/chance")) == (13, 18 - 4 - 3)
    assert (ring["Scorpion"].tired, ring["Scorpion"].loss) == (8, 9)


def test_a_defence_that_spends_the_last_point_is_clean_but_the_stun_check_is_not():
    ring = Ring(eviscerator(), scorpion(tired=7)).does("strike").does("dodge", 2, 20, 1)
    assert (ring.last("dodge/chance"), ring.last("stun/chance")) == (11, 14 - 5 - 1)


def test_the_attack_is_paid_for_before_its_crash():
    ring = Ring(scorpion(tired=7), mercy(prone=True), reactions="never").does("pounce", 20, 1)
    assert (ring.last("tackle/chance"), ring.last("stun/chance")) == (15, 14 - 5 - 1)


def test_overspending_is_not_soaked_and_neither_injures_nor_stuns_but_can_reach_zero():
    ring = Ring(scorpion(tired=8, loss=39), mercy(), reactions="never").does("strike", 20)
    assert (ring["Scorpion"].spent, ring["Scorpion"].injury, ring["Scorpion"].stun) == (
        True,
        0,
        None,
    )


def test_a_mike_skill_and_a_stunned_turn_neither_cost_nor_refill():
    ring = Ring(mercy(tired=3), scorpion(tired=3, stun=Stun(turns=1))).does("distract", 20)
    ring.next_turn()
    assert (ring["Mercy"].tired, ring["Scorpion"].tired) == (3, 3)


def test_forced_free_checks_cost_nothing():
    ring = Ring(phoenix(), scorpion(), reactions="never").does("throw", 1, 20, 1)
    assert (ring.worked("stun/die"), ring["Scorpion"].tired) == ([1], 0)


@pytest.mark.parametrize(("defence", "dice", "tired"), [
    ("dodge", (20,), 0), ("dodge", (10, 20), 1), ("brace", (10, 20), 2),
])  # fmt: skip
def test_a_prepared_defence_costs_fatigue_only_when_it_is_rolled(defence, dice, tired):
    """6.3."""
    ring = Ring(scorpion(), eviscerator()).does("guard", defence=defence)
    assert ring.does("strike", *dice, target=ring["Scorpion"])["Scorpion"].tired == tired


def test_a_sprint_and_the_check_to_get_up_cost_one_in_all():
    """7.3.1."""
    ring = Ring(scorpion(prone=True, loss=9), mercy()).does("stand", 1).does("sprint", 12)
    assert ring["Scorpion"].tired == 1


def test_a_hold_that_is_escaped_before_its_die_costs_its_maker_nothing():
    ring = Ring(scorpion(), phoenix()).grips("Scorpion", "Phoenix", 1).does("hold")
    assert ring.does("escape", 5)["Scorpion"].tired == 0
