"""Sections 5.2, 6.3.3 and 7.5, and pins."""

import pytest

from tests.support.ring import Ring, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Stun


def holding(margin=6, holder=None, victim=None, **rules):
    holder, victim = holder or scorpion(), victim or phoenix()
    return Ring(holder, victim, **rules).grips(holder.name, victim.name, margin)


def test_escapes_wear_a_grab_down_until_it_breaks():
    ring = Ring(eviscerator(), scorpion()).does("grab").does("escape", 8, 10).does("keep")
    assert (ring.last("escape/chance"), ring["Eviscerator"].grip.margin) == (17, 1)
    ring.does("escape", 16)
    assert (ring.last("escape/chance"), ring["Eviscerator"].grip) == (18, None)
    ring.next_turn().does("strike").does("take", 20)
    assert ring.last("strike/chance") == 12


@pytest.mark.parametrize(("die", "margin"), [(17, 0), (18, 1), (20, 1)])
def test_an_escape_that_only_equals_the_grab_leaves_it_standing(die, margin):
    ring = Ring(scorpion(), eviscerator()).grips("Eviscerator", "Scorpion", 1)
    assert ring.does("escape", die).does("keep")["Eviscerator"].grip.margin == margin


def test_a_shove_faces_half_the_grabs_margin_and_is_hasty_as_a_reaction():
    ring = Ring(scorpion(), eviscerator()).does("grab").does("shove", 9, 7)
    assert (ring.last("shove/chance"), ring.offered) == (6, ["keep", "reroll"])
    ring.does("keep").does("stop").does("shove", 7)
    assert (ring.last("shove/chance"), ring["Scorpion"].grip) == (7, None)


def test_a_grab_takes_agility_from_both_except_the_holders_against_the_victim():
    ring = Ring(phoenix(), eviscerator(), scorpion()).grips("Scorpion", "Phoenix", 5)
    ring.does("strike", target=ring["Scorpion"]).does("take", 20)
    ring.does("strike", target=ring["Scorpion"]).does("take", 20)
    assert ring.worked("strike/chance") == [18 - 4 - 2, 16]


def test_a_holder_who_defends_lets_go():
    ring = Ring(phoenix(), scorpion()).grips("Scorpion", "Phoenix", 5)
    assert ring.does("strike").does("dodge", 20)["Phoenix"].grabbed_by is None
    assert len(ring.told("luchador.releases")) == 1


def test_a_holder_is_warned_of_letting_go_even_against_secret_numbers():
    ring = Ring(phoenix(secret=True), scorpion()).grips("Scorpion", "Phoenix", 5)
    player = ring.join("Ana", plays="Scorpion")
    (prompt,) = ring.does("strike").view(player)["prompts"]
    dodge = next(each for each in prompt["options"] if each["id"] == "dodge")
    assert (dodge["detail"]["code"], dodge.get("rung")) == ("luchador.detail.lets_go", None)


def test_a_new_grab_replaces_the_old_and_a_failed_one_frees():
    ring = holding(holder=eviscerator(), reactions="never").does("adjust", 15)
    assert (ring.last("grab/chance"), ring["Eviscerator"].grip.margin) == (16, 1)
    assert ring.next_turn().does("adjust", 17)["Phoenix"].grabbed_by is None


def test_a_hold_tightens_each_turn_up_to_double_and_a_failure_resets_it():
    ring = holding(holder=mercy(), victim=eviscerator(), reactions="never")
    for die in (10, 10, 10, 10, 10, 20, 10):
        ring.does("hold", die).next_turn()
    assert ring.worked("base") == [3, 4, 5, 6, 6, 3]


def test_a_hold_injures_at_half_resilience_and_may_force_a_submission():
    ring = holding(reactions="never").does("hold", 8, 11)
    assert (ring.last("damage"), ring["Phoenix"].injury, ring.last("submission/chance")) == (
        8,
        1,
        10,
    )
    assert (ring["Phoenix"].out, ring["Scorpion"].heat, ring.state.winner) == (
        "submitted",
        1,
        "Red",
    )


def test_a_hold_that_does_not_injure_asks_for_no_submission():
    ring = holding(reactions="never").does("hold", 10)
    assert (ring["Phoenix"].loss, ring.worked("submission/die")) == (3, [])


def test_holding_out_exceptionally_ends_the_checks_for_that_grab():
    ring = holding(reactions="never").does("hold", 8, 1).next_turn().does("hold", 8)
    assert (ring["Phoenix"].injury, ring["Phoenix"].prone, ring["Phoenix"].fighting) == (
        3,
        False,
        True,
    )


def test_an_escape_in_reaction_comes_first_and_cancels_the_move():
    ring = holding(margin=1).does("hold").does("escape", 5)
    assert (ring["Scorpion"].grip, ring.worked("hold/die")) == (None, [])


def test_grab_lift_and_slam_chain_in_one_turn_for_one_extra_fatigue():
    ring = Ring(eviscerator(), scorpion(), reactions="never").does("grab", 7).does("slam", 6, 15)
    assert (ring.last("lift/chance"), ring.last("slam/chance"), ring.last("base")) == (11, 15, 9)
    assert (ring["Scorpion"].prone, ring["Eviscerator"].grip, ring["Eviscerator"].tired) == (
        True,
        None,
        2,
    )


def test_a_simple_lift_holds_the_slam_over_and_a_failed_slam_keeps_only_the_grab():
    ring = holding(holder=eviscerator(), reactions="never").does("slam", 12).does("keep")
    assert ring["Eviscerator"].grip.lifted
    grip = ring.next_turn().does("continue", 20)["Eviscerator"].grip
    assert (grip.margin, grip.lifted) == (6, False)


def test_falling_with_a_slam_adds_a_level_of_risk_and_floors_both():
    ring = holding(holder=eviscerator(), victim=mercy(), reactions="never")
    ring.does("slam", 1, 1, 15, fall=True)
    assert (ring.last("fall/chance"), ring.last("slam/chance"), ring.last("base")) == (8, 15, 12)
    assert (ring["Eviscerator"].prone, ring["Mercy"].prone, ring["Eviscerator"].heat) == (
        True,
        True,
        1,
    )


@pytest.mark.parametrize(("die", "floored"), [(11, False), (10, True), (20, False)])
def test_a_drop_always_floors_its_maker_and_needs_half_the_targets_strength(die, floored):
    ring = holding(holder=mercy(), victim=eviscerator(), reactions="never").does("drop", die)
    assert (ring["Mercy"].prone, ring["Mercy"].grip, ring["Eviscerator"].prone) == (
        True,
        None,
        floored,
    )


def test_a_takedown_floors_the_victim_and_keeps_the_grab():
    ring = holding(reactions="never").does("takedown", 10)
    victim = ring["Phoenix"]
    assert (victim.prone, victim.loss, victim.grabbed_by) == (True, 0, ring["Scorpion"].id)
    assert "stand" not in ring.offered


@pytest.mark.parametrize(("die", "chance", "tired"), [(10, 14, 2), (15, 10, 2), (19, 10, 3)])
def test_exertion_adds_its_margin_to_one_strength_check(die, chance, tired):
    ring = holding(reactions="never").does("takedown", die, 20, exert=True)
    assert (ring.last("takedown/chance"), ring["Scorpion"].tired) == (chance, tired)


def test_a_pin_wins_at_the_third_turns_end():
    ring = holding(victim=phoenix(prone=True)).does("pin").next_turn().next_turn()
    assert (ring["Scorpion"].grip.count, ring["Scorpion"].prone) == (2, True)
    assert ring.offered == ["hold", "adjust", "keep_grip", "release"]
    assert (ring.next_turn()["Phoenix"].out, ring.state.winner) == ("pinned", "Red")


def test_covering_a_fallen_foe_grabs_and_pins_and_an_escape_kicks_out():
    ring = Ring(eviscerator(), mercy(prone=True)).does("cover").does("take", 12).does("escape", 1)
    assert ring.told("luchador.kicks_out")[0]["count"] == 0
    assert ring["Eviscerator"].grip is None


def test_the_stunned_give_no_strength_against_wrestling():
    ring = holding(holder=mercy(), victim=eviscerator(stun=Stun(turns=1))).does("hold", 20)
    assert ring.last("hold/chance") == 15


def test_nobody_rests_in_a_grab():
    ring = Ring(scorpion(tired=3), eviscerator(), reactions="never").does("rest")
    assert ring.does("grab", 12, target=ring["Scorpion"]).next_turn()["Scorpion"].tired == 3


def test_a_go_without_a_hold_lets_it_slacken():
    ring = holding(holder=mercy(), victim=eviscerator(), reactions="never").does("hold", 10)
    ring.next_turn().does("keep_grip").next_turn().does("hold", 10)
    assert ring.worked("base") == [3, 3]


def test_a_lift_lapses_unless_the_slam_follows_at_the_next_activation():
    ring = holding(holder=mercy(), reactions="never").does("slam", 7).next_turn()
    assert not ring.does("keep_grip")["Mercy"].grip.lifted


def test_failing_to_fall_with_a_slam_keeps_the_lift_and_ends_the_action():
    ring = holding(holder=mercy(), reactions="never").does("slam", 1, 20, fall=True)
    assert (ring["Mercy"].grip.lifted, ring.turn_of) == (True, "Phoenix")


def test_a_failed_lift_or_hold_keeps_the_grab():
    ring = holding(holder=mercy(), reactions="never").does("slam", 20).next_turn().does("hold", 20)
    assert ring["Mercy"].grip.margin == 6


def test_knocking_the_holder_down_does_not_break_the_grab():
    """6.3.3."""
    ring = Ring(eviscerator(), phoenix(), mercy(prone=True), reactions="never")
    ring.grips("Phoenix", "Mercy", 9, count=2).does("strike", 14, target=ring["Phoenix"])
    assert (ring["Phoenix"].prone, ring["Phoenix"].grip.count) == (True, 2)
    assert ring["Mercy"].grabbed_by == ring["Phoenix"].id


def test_a_floored_holder_stays_by_the_victim_and_must_lift_again():
    ring = Ring(phoenix(), eviscerator(), scorpion(side="Blue"), mapped=True, reactions="never")
    ring.grips("Phoenix", "Scorpion", 9).does("slam", 1, chain=False)
    before = ring.token("Phoenix")
    ring.does("strike", 1, 1)
    assert (ring["Phoenix"].prone, ring.token("Phoenix")) == (True, before)
    assert "slam" in ring.next_turn().offered
    assert "continue" not in ring.offered


def test_adjusting_a_grab_resets_the_hold_and_the_victims_resolve():
    ring = Ring(mercy(), phoenix(), reactions="never")
    grip = ring.grips("Mercy", "Phoenix", 6, held=2, steeled=True).does("adjust", 15)["Mercy"].grip
    assert (grip.held, grip.steeled) == (0, False)


def test_the_victim_of_a_grab_can_only_struggle_strike_or_talk():
    ring = Ring(mercy(loss=9, heat=1), phoenix()).grips("Phoenix", "Mercy", 3)
    talk = ["intimidate", "distract", "possum", "beg"]
    assert ring.offered == ["escape", "shove", "strike", "wait", *talk]
    assert ring.field("strike", "run") is None


def test_a_drop_on_a_fallen_victim_may_take_a_level_of_risk_but_a_hold_may_not():
    """6.2.3."""
    ring = holding(holder=mercy(), victim=eviscerator(prone=True), reactions="never")
    assert ring.field("hold", "pounce") is None
    assert ring.does("drop", 10, pounce=True).last("base") == 3 + 3 + 3


def test_exertion_is_for_strength_itself_and_not_for_the_slam():
    ring = holding(holder=mercy(), reactions="never").does("slam", 10, 1, 12, exert=True)
    assert (ring.last("lift/chance"), ring.last("slam/chance"), ring.last("base")) == (13, 12, 7)
