"""Sections 6.4 and 6.5."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.weapons import CHART
from turnbuckle_engine.table import Refusal


def suicide_leap(defence=3):
    agent = block("umbral_soldier", "Agent", sheet={"printed": {"defence": defence}})
    ring = Ring(phoenix(heat=1, perch=10), agent, reactions="never")
    return ring.does("dive", 20, run=1).does("reroll", 8, 10)


def test_a_run_a_leap_and_a_tackle_chain_into_one_move():
    ring = suicide_leap().does("excel", 9, 12, 20)
    chances = [ring.last(f"{step}/chance") for step in ("run", "leap", "tackle")]
    assert (chances, ring["Phoenix"].tired) == ([13, 12, 13], 2)


def test_a_high_risk_hit_hurts_both_and_earns_heat():
    ring = suicide_leap().does("excel", 9, 12, 20)
    king, agent = ring["Phoenix"], ring["Agent"]
    assert (ring.last("base"), ring.worked("damage")) == (15, [19, 9])
    assert (agent.loss, agent.injury, agent.prone, ring.last("stun/chance")) == (14, 8, True, 5)
    assert (ring.told("luchador.floored")[0]["feet"], agent.stun.turns) == (6, 6 - 1)
    assert (king.loss, king.prone, king.heat) == (5, True, 3)


def test_the_same_leap_against_the_soldiers_own_agility():
    agent = suicide_leap(defence=4).does("excel", 9, 1)["Agent"]
    assert (agent.loss, agent.injury) == (13, 7)


def test_a_high_risk_miss_deals_the_blow_to_its_maker():
    ring = suicide_leap().does("excel", 15, 8)
    king = ring["Phoenix"]
    assert (ring.worked("damage"), king.loss, king.injury, king.prone) == ([17], 13, 6, True)
    assert (ring.last("stun/chance"), king.stun.turns, king.heat) == (7, 1, 1)


def test_someone_caught_in_mid_air_lends_their_risk_to_damage_alone():
    pirate = block("citizen", "Pirate", sheet={"skills": {"armed": 0}}, held=CHART["kendo_stick"])
    ring = Ring(phoenix(perch=10), pirate, reactions="never").does("dive", 10).does("keep")
    ring.does("armed-0", 10, 1, target=ring["Phoenix"])
    assert (ring.last("armed/chance"), ring.last("base")) == (14 - 4, 3 + 3 + 6)
    assert ring.last("stun/chance") == 13 - 3 - 2


def test_a_leaper_who_is_floored_loses_the_move_and_falls():
    ring = Ring(phoenix(perch=10), eviscerator(), reactions="never").does("dive", 10).does("keep")
    king = ring.does("strike", 12, 1, target=ring["Phoenix"])["Phoenix"]
    assert (king.underway, king.perch, ring.last("fall/damage")) == (None, 0, 6)


def test_a_held_over_move_goes_on_at_the_next_activation_or_lapses():
    ring = Ring(scorpion(), mercy(), reactions="never").does("tackle", 12, run=2).next_turn()
    assert ring.prompt.option("continue").rung == 18 - 4 - 2
    assert ring.does("rest")["Scorpion"].underway is None


def test_a_player_may_decline_to_chain():
    ring = Ring(scorpion(), mercy()).does("tackle", 1, chain=False)
    assert (ring["Scorpion"].underway.risk, ring["Scorpion"].tired) == (1, 1)


def test_a_counter_borrows_the_risk_of_the_attack():
    ring = Ring(phoenix(), eviscerator()).does("tackle", 1).does("counter", 1, 16, 10, 1)
    assert (ring.last("counter/strike/chance"), ring.last("counter/base")) == (16 - 2 - 1, 7 + 3)


@pytest.mark.parametrize(("feet", "levels"), [(12, 3), (5, 1), (60, 4)])
def test_room_to_run_rounds_up_and_is_capped_by_agility_level(feet, levels):
    ring = Ring(phoenix(), mercy())
    ring.send("edit_value", path="venue.run_up", value=feet)
    assert ring.field("tackle", "run").high == levels


def test_a_turnbuckle_dive_onto_a_prone_foe_is_two_levels_of_risk():
    ring = Ring(scorpion(), mercy(prone=True), mapped=True, reactions="never")
    ring.place("Scorpion", 9, 9).does("dive", 1, 14, 1, pounce=True)
    assert (ring.last("leap/chance"), ring.last("tackle/chance")) == (13, 18 - 2 - 2)
    assert (ring.last("base"), ring.token("Scorpion").height) == (3 + 4 + 6, 0)


def test_a_splash_needs_no_step_and_leaves_its_maker_standing():
    ring = Ring(scorpion(), mercy(prone=True), reactions="never").does("pounce", 15)
    assert (ring.last("base"), ring["Scorpion"].prone, ring["Scorpion"].heat) == (10, False, 1)


def test_a_failed_leap_stays_put_and_a_disastrous_one_falls():
    stayed = Ring(scorpion(perch=10), mercy()).does("dive", 13)["Scorpion"]
    fell = Ring(scorpion(perch=10), mercy()).does("dive", 17)["Scorpion"]
    assert (stayed.perch, stayed.loss, stayed.heat) == (10, 0, 0)
    assert (fell.perch, fell.loss, fell.prone) == (0, 6 - 4, True)


def test_a_tackle_needs_risk():
    ring = Ring(scorpion(), mercy())
    ring.send("edit_value", path="venue.run_up", value=0)
    assert "tackle" not in ring.offered
    with pytest.raises(Refusal):
        ring.answer("tackle")


def test_the_gm_may_grant_risk_with_no_set_up():
    ring = Ring(scorpion(), mercy(), reactions="never").call("Scorpion", "grant_risk", levels=2)
    ring.does("tackle", 12, 1)
    assert (ring.last("base"), ring["Scorpion"].granted) == (13, 0)


def test_a_running_drop_takes_its_risk_on_the_drop_and_not_on_the_grab():
    ring = Ring(mercy(), eviscerator(), reactions="never").does("bulldog", 1, 1, 10)
    assert (ring.last("grab/chance"), ring.last("drop/chance"), ring.last("base")) == (14, 10, 9)


def test_a_dodged_attack_crashes_by_its_net_margin():
    ring = Ring(scorpion(), mercy()).does("tackle", 1).does("dodge", 1, 13, 7, 1)
    assert (ring.last("net"), ring.last("crash/damage")) == (-2, 3 + 4 + 3 + 2)


def test_recoil_can_injure_but_never_knocks_down():
    ring = Ring(phoenix(), eviscerator(), reactions="never").does("tackle", 1, 12, 1, 1, run=4)
    assert (ring["Phoenix"].loss, ring["Phoenix"].injury, ring["Phoenix"].prone) == (8, 1, False)


def test_saving_face_on_a_crash_spares_none_of_the_damage():
    ring = Ring(scorpion(heat=1), mercy(), reactions="never").does("tackle", 1, 19)
    assert ring.does("save_face", 1).last("crash/damage") == 10 + 6


def test_the_target_of_a_chain_reacts_once_at_the_step_of_their_choice():
    waited = Ring(mercy(), eviscerator()).does("bulldog", 1).does("take", 1)
    early = Ring(mercy(), eviscerator()).does("bulldog", 1).does("dodge", 1, 1, 20, 10)
    assert ("escape" in waited.offered, early.prompt.declaration) == (True, True)


def test_a_leap_held_over_lets_a_quicker_foe_go_first():
    ring = (
        Ring(phoenix(), block("citizen"), begin=False).does("start", 1, 15).set("Phoenix", perch=10)
    )
    ring.does("dive", 10).does("keep").does("rest", 15, 10)
    assert (ring.turn_of, ring["Phoenix"].underway.risk) == ("citizen", 2)


def test_a_counter_from_the_floor_borrows_nothing():
    ring = Ring(phoenix(), eviscerator(prone=True)).does("pounce").does("counter", 1, 17, 9)
    assert ring.last("counter/base") == 7


def test_a_counter_borrows_from_a_move_that_stalls_half_way():
    ring = Ring(mercy(), eviscerator()).does("bulldog", 1).does("counter", 1, 12, 10)
    assert ring.last("counter/base") == 7 + 3


def test_a_failed_run_ends_the_action_with_no_crash_or_heat():
    ring = Ring(scorpion(), mercy()).does("tackle", 20, run=4)
    assert (ring["Scorpion"].loss, ring["Scorpion"].heat, ring.turn_of) == (0, 0, "Mercy")


def test_a_disastrous_climb_falls_from_as_far_as_it_had_got():
    """7.4."""
    ring = Ring(scorpion(perch=10), mercy())
    ring.send("edit_value", path="venue.perch", value=20)
    assert (ring.does("climb", 17).last("fall/damage"), ring["Scorpion"].prone) == (6, True)
