"""Sections 5.1 and 6.2."""

import pytest

from tests.support.ring import Ring, block, eviscerator, luchador, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Stun
from turnbuckle_engine.games.luchador.weapons import CHART


def test_a_strikes_margin_can_at_most_double_its_base():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("take", 2, 9)
    assert (ring.last("strike/chance"), ring.last("strike/margin")) == (12, 10)
    assert (ring.last("base"), ring.last("damage")) == (7, 14)
    victim = ring["Scorpion"]
    assert (victim.loss, victim.injury, victim.wound_level, victim.prone) == (10, 2, 1, True)
    assert ring.told("luchador.floored")[0]["feet"] == 1


def test_a_hit_threatens_stun_once_at_the_wound_level_from_before_it():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("take", 2, 9)
    assert ring.worked("stun/chance") == [9]


def test_a_resisted_throw_does_damage_by_half_its_net_margin():
    ring = Ring(scorpion(loss=9), eviscerator()).set("Eviscerator", acted=True)
    ring.does("throw").does("take", 8, 10).does("keep", 7)
    assert (ring.last("throw/chance"), ring.last("resist_throw/chance")) == (14, 11)
    assert (ring.last("net"), ring.last("damage"), ring.last("stun/chance")) == (5, 6, 7)
    victim = ring["Eviscerator"]
    assert (victim.loss, victim.prone, victim.thrown) == (2, True, 5)


def test_a_throw_lowers_this_turns_initiative_of_someone_yet_to_act():
    ring = Ring(scorpion(), phoenix()).does("throw").does("take", 11, 20)
    assert (ring["Phoenix"].initiative, ring["Phoenix"].thrown) == (20 - 3, 0)


def test_a_throw_loses_both_a_dodges_margin_and_the_resistances():
    ring = Ring(phoenix(), scorpion()).does("throw").does("dodge", 8, 9, 7)
    assert (ring.last("throw/margin"), ring.last("net"), ring["Scorpion"].prone) == (5, 0, True)


def test_a_throw_that_is_resisted_exceptionally_leaves_the_thrower_exposed():
    ring = Ring(phoenix(), scorpion()).does("throw").does("take", 13, 5)
    ring.does("strike").does("take", 20)
    assert ring.last("strike/chance") == 18


def test_damage_beyond_resilience_injures_but_falls_short_of_strength():
    kid = luchador("Kid", "Red", None, (12, 12, 12, 9, 9, 9), held=CHART["folding_chair"])
    ring = Ring(kid, eviscerator()).does("armed-0").does("take", 1, 1)
    victim = ring["Eviscerator"]
    assert (ring.last("damage"), victim.loss, victim.injury, victim.prone) == (14, 10, 1, False)
    assert (victim.wound_level, len(ring.worked("stun/die"))) == (1, 1)


def test_each_point_of_damage_over_strength_is_a_foot_of_knock_back():
    ring = Ring(eviscerator(), block("fan_rabid"), mapped=True)
    ring.place("Eviscerator", 15, 20).place("fan_rabid", 18, 20).does("strike").does("take", 7, 1)
    assert (ring.last("damage"), ring["fan_rabid"].prone, ring.token("fan_rabid").x) == (
        13,
        True,
        21,
    )


def test_damage_equal_to_strength_knocks_down_and_loss_equal_to_resilience_does_not_injure():
    ring = Ring(eviscerator(), phoenix()).does("strike").does("take", 10)
    assert (ring.last("damage"), ring["Phoenix"].prone) == (9, True)
    ring = Ring(eviscerator(), phoenix()).does("strike").does("take", 8, 1)
    assert (ring["Phoenix"].loss, ring["Phoenix"].injury, ring.worked("stun/die")) == (7, 0, [1])


def test_a_long_stun_breaks_a_grab_and_a_recovery_still_costs_the_action():
    ring = Ring(phoenix(), scorpion(), eviscerator()).grips("Scorpion", "Phoenix", 0)
    ring.does("strike", target=ring["Scorpion"]).does("take", 9, 17, 10)
    assert (ring.last("stun/chance"), ring.last("recover/chance")) == (11, 11)
    assert ring.told("luchador.stunned")[0]["long"]
    victim = ring["Scorpion"]
    assert (victim.loss, victim.grip, victim.stun, ring.turn_of) == (6, None, None, "Eviscerator")


def test_a_long_stun_lasts_as_many_activations_as_the_attacks_force():
    ring = Ring(phoenix(), scorpion()).does("strike").does("take", 9, 17, 20)
    assert ring["Scorpion"].stun.turns == 2
    ring.next_turn().does("rest", 20).next_turn().does("rest")
    assert ring["Scorpion"].stun is None


def test_the_stunned_cannot_react_and_add_no_agility():
    ring = Ring(eviscerator(), scorpion(stun=Stun(turns=1))).does("strike", 16)
    assert (ring.last("strike/chance"), ring["Scorpion"].prone) == (16, False)


def test_prone_halves_agility_and_hinders_attacks_on_the_upright():
    ring = Ring(eviscerator(), scorpion(prone=True)).does("strike").does("take", 20)
    ring.does("strike").does("take", 20)
    assert ring.worked("strike/chance") == [16 - 2, 18 - 3 - 2]


@pytest.mark.parametrize(
    ("loss", "dice", "acts"), [(0, (), True), (9, (13,), True), (17, (13,), False), (25, (), False)]
)
def test_rising_gets_harder_with_each_wound(loss, dice, acts):
    ring = Ring(scorpion(prone=True, loss=loss), eviscerator()).does("stand", *dice)
    assert not ring["Scorpion"].prone
    assert (ring.turn_of == "Scorpion") == acts


def test_rising_makes_the_rest_of_that_turn_harder():
    ring = Ring(scorpion(prone=True), eviscerator()).does("stand").does("strike").does("take", 20)
    ring.next_turn().does("strike").does("take", 20)
    assert ring.worked("strike/chance") == [14, 15]


def test_injury_past_conditioning_puts_a_fighter_out():
    ring = Ring(eviscerator(), scorpion(injury=12), mercy()).does("strike").does("take", 2, 1)
    assert ring["Scorpion"].fighting
    ring = Ring(eviscerator(), scorpion(injury=13), mercy()).does("strike").does("take", 2)
    assert ring["Scorpion"].out == "debilitated"


def test_still_at_zero_vitality_after_the_next_activation_is_a_knockout():
    ring = Ring(eviscerator(), scorpion(loss=39)).does("strike", 2)
    victim = ring["Scorpion"]
    assert (victim.loss, victim.injury, victim.out) == (40, 2, "knocked_out")
    assert (ring.state.status, ring.state.winner) == ("over", "Blue")


def test_the_gms_verdict_on_a_description_goes_to_one_attack():
    ring = Ring(eviscerator(), scorpion()).does("strike").call("Eviscerator", "vivid")
    ring.does("take", 20).next_turn().does("strike").does("take", 20)
    assert ring.worked("strike/chance") == [13, 12]


def test_the_gm_may_have_a_disaster_hit_a_bystander_at_its_margin():
    ring = Ring(eviscerator(), scorpion(), mercy(), mishaps=True).does("strike").does("take", 17)
    ring.does("misdirect", 1, target=ring["Mercy"])
    assert (ring.last("damage"), ring["Mercy"].loss) == (12, 7)


def test_the_last_point_of_fatigue_buys_a_clean_action_and_the_next_costs_vitality():
    ring = Ring(eviscerator(tired=6), scorpion()).does("strike").does("take", 20)
    ring.next_turn().does("strike").does("take", 20)
    assert (ring.worked("strike/chance"), ring["Eviscerator"].loss) == ([12, 11], 2)


def test_rest_refills_fatigue_only_if_none_is_spent_in_that_turn():
    ring = Ring(scorpion(tired=5), eviscerator()).does("rest").does("strike").does("dodge", 20)
    assert ring.next_turn()["Scorpion"].tired == 6
    assert ring.next_turn()["Scorpion"].tired == 0


def test_a_new_stun_keeps_the_longer_remainder():
    ring = Ring(eviscerator(), scorpion(stun=Stun(turns=3))).set("Scorpion", acted=True)
    assert ring.does("strike", 11, 10)["Scorpion"].stun.turns == 3


def test_the_stunned_do_not_resist_a_throw():
    ring = Ring(scorpion(), eviscerator(stun=Stun(turns=1))).does("throw", 18)
    assert (ring.worked("resist_throw/die"), ring["Eviscerator"].prone) == ([], True)
