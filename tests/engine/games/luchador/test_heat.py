"""Sections 9 and 11.3."""

import pytest

from tests.support.ring import Ring, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Stun
from turnbuckle_engine.games.luchador.weapons import CHART
from turnbuckle_engine.table import Refusal


def star(make, fame=12, heat=9, signatures=(), **state):
    return make(sheet={"fame": fame, "signatures": signatures}, heat=heat, **state)


def signature(attack, **more):
    return [{"name": "The Big One", "attack": attack, "landed": True, "bought": True, **more}]


def test_doing_the_impossible_takes_twelve_fame_and_counts_as_a_one():
    with pytest.raises(Refusal):
        Ring(star(eviscerator, 11), scorpion()).answer("strike", heat="impossible")
    ring = Ring(star(eviscerator), scorpion()).does("strike", heat="impossible").does("take", 1)
    assert (ring.last("strike/margin"), ring["Eviscerator"].heat) == (11, 4)


def test_doing_the_impossible_succeeds_exceptionally_at_any_chance():
    ring = Ring(star(mercy, loss=33, tired=9, prone=True), scorpion()).grips(
        "Scorpion", "Mercy", 30
    )
    ring.does("strike", heat="impossible").does("take", 1)
    assert (ring.last("strike/margin"), ring.worked("stun/die")) == (0, [1])


def test_focus_adds_three_to_one_check():
    ring = Ring(star(eviscerator, 3), scorpion(), reactions="never").grips(
        "Eviscerator", "Scorpion", 1
    )
    ring.does("slam", 1, 20, heat="focus_step")
    assert (ring.last("lift/chance"), ring.last("slam/chance")) == (11 + 3, 15)
    assert ring["Eviscerator"].stat("strength") == 15


def test_punctuating_raises_the_base_and_is_lost_on_a_miss():
    hit = Ring(star(eviscerator, 3), scorpion()).does("strike", heat="punctuate").does("take", 1, 1)
    miss = Ring(star(eviscerator, 3), scorpion()).does("strike", heat="punctuate").does("take", 13)
    assert (hit.last("damage"), miss["Eviscerator"].heat) == (18, 7)


def test_the_cap_covers_a_whole_turn_unless_a_house_rule_lifts_it():
    def after_punctuating(**rules):
        ring = Ring(star(eviscerator, 3), scorpion(), **rules).does("strike", heat="punctuate")
        return ring.does("take", 12).offered

    assert "excel" not in after_punctuating()
    assert "excel" in after_punctuating(uncapped_heat=True)


def test_excelling_can_wait_for_the_defence_and_leaves_the_margin_alone():
    ring = (
        Ring(star(eviscerator, 0), scorpion()).does("strike").does("dodge", 7, 3).does("excel", 1)
    )
    assert (ring.last("net"), ring.last("damage"), ring.worked("stun/die")) == (1, 8, [1])


def test_a_defence_cannot_strip_an_excel_that_was_bought_before_it():
    ring = Ring(star(eviscerator), scorpion()).does("strike").does("dodge", 9).does("excel", 7, 1)
    assert (ring.last("net"), ring.worked("stun/die")) == (1, [1])


def test_saving_face_shortens_a_stun():
    ring = Ring(eviscerator(), star(scorpion, 0)).set("Scorpion", acted=True)
    assert ring.does("strike").does("take", 2, 20).does("save_face")["Scorpion"].stun.turns == 1


def test_beating_the_odds_rerolls_once_and_the_second_die_stands():
    ring = (
        Ring(star(eviscerator), scorpion())
        .does("strike")
        .does("take", 13)
        .does("beat_the_odds", 20)
    )
    assert (ring.last("again/margin"), ring["Eviscerator"].heat, ring.turn_of) == (
        -8,
        6,
        "Scorpion",
    )


def test_a_reroll_can_be_polished_in_the_same_answer():
    ring = Ring(star(scorpion), mercy(), reactions="never").does("grab", 20)
    assert "slam" in ring.does("reroll", 16, polish=True).offered


def test_regrouping_ends_a_stun_only_after_its_first_turn():
    ring = (
        Ring(eviscerator(), star(scorpion, 0, stun=Stun(turns=3))).does("rest", 20).does("regroup")
    )
    assert (ring["Scorpion"].stun, ring["Scorpion"].heat, ring.turn_of) == (None, 8, "Timekeeper")


def test_shaking_off_heals_by_the_margin_even_from_zero_and_costs_no_fatigue():
    ring = Ring(star(scorpion, 0, loss=40, prone=True), eviscerator()).does("shake_off", 4)
    red = ring["Scorpion"]
    assert (red.loss, red.fighting, red.tired, red.heat) == (34, True, 0, 8)


def test_no_selling_cancels_stun_and_knockdown_but_not_injury():
    ring = Ring(eviscerator(), star(scorpion, 3)).does("strike").does("no_sell", 2, 5)
    red = ring["Scorpion"]
    assert (red.loss, red.injury, red.prone, red.tired, ring.worked("stun/die")) == (
        6,
        2,
        False,
        0,
        [],
    )


def test_ignoring_pain_lifts_wounds_for_as_many_further_turns_as_its_margin():
    ring = Ring(star(phoenix, 6, loss=22), scorpion()).does("ignore_pain", 13)
    assert (ring.last("promo/chance"), ring["Phoenix"].felt_wounds) == (20 - 3 - 3, 0)
    assert [ring.next_turn()["Phoenix"].felt_wounds for _ in range(2)] == [0, 3]


def test_heat_arrives_after_the_activation_that_earned_it():
    ring = Ring(scorpion(), mercy(prone=True), reactions="never").does("pounce", 15)
    assert (ring["Scorpion"].heat, ring.turn_of) == (1, "Mercy")


@pytest.mark.parametrize(("stooped", "heat"), [(None, 0), (0, 1)])
def test_a_weapon_earns_heat_only_if_the_foe_used_one_first(stooped, heat):
    ring = Ring(
        phoenix(held=CHART["kendo_stick"]), mercy(prone=True, stooped=stooped), reactions="never"
    )
    assert ring.does("armed-0", 14, pounce=True)["Phoenix"].heat == heat


def test_the_gm_awards_heat():
    ring = Ring(scorpion(), mercy()).call("Mercy", "award")
    ring.send("award_heat", fighter=ring["Mercy"].id, heat=2)
    assert ring["Mercy"].heat == 3


def test_a_signature_throw_adds_damage_and_is_harder_to_resist():
    ring = Ring(star(scorpion, 1, 0, signature("throw")), mercy(), reactions="never")
    ring.does("signature-0", 14, 20)
    assert (ring.last("resist_throw/chance"), ring.last("base"), ring["Scorpion"].heat) == (5, 5, 1)


def test_repeating_a_signature_needs_a_harder_presence_check_each_time():
    ring = Ring(star(scorpion, 1, 0, signature("strike")), eviscerator(), reactions="never")
    ring.does("signature-0", 15).next_turn().set("Scorpion", heat=0).does("signature-0", 15, 9)
    ring.next_turn().set("Scorpion", heat=0).does("signature-0", 15, 13)
    assert (ring.worked("encore/chance"), ring["Scorpion"].heat) == ([9, 8], 0)
    assert ring.next_turn().turn_of == "Eviscerator"


def test_a_flourish_is_a_step_whose_failure_ends_the_move():
    showman = star(scorpion, 3, 0, signature("strike", flourishes=["posing"]))
    failed = Ring(showman, mercy(), reactions="never").does("signature-0", 11)
    landed = Ring(showman, mercy(), reactions="never").does("signature-0", 5, 14)
    assert (failed.worked("strike/die"), failed["Scorpion"].tired, landed.last("base")) == (
        [],
        0,
        7,
    )


def test_a_move_that_is_not_bought_earns_nothing_but_is_proved_by_landing():
    ring = Ring(star(scorpion, 1, 0, signature("strike", landed=False, bought=False)), mercy())
    red = ring.does("signature-0").does("take", 14)["Scorpion"]
    assert (ring.last("base"), red.heat, red.sheet.signatures[0].landed) == (6, 0, True)


def test_a_signature_needs_its_least_risk_and_its_prone_target():
    moves = signature("tackle", risk=2, prone_target=True)
    assert "signature-0" not in Ring(star(scorpion, 1, 0, moves), mercy()).offered
    # The prone target is one of its two levels (6.4.2).
    assert Ring(star(scorpion, 1, 0, moves), mercy(prone=True)).field("signature-0", "run").low == 1


def test_focus_and_punctuate_combine_within_the_cap():
    ring = (
        Ring(star(eviscerator, 9), scorpion())
        .does("strike", heat="focus+punctuate")
        .does("take", 15)
    )
    assert (ring.last("strike/chance"), ring.last("base"), ring["Eviscerator"].heat) == (15, 9, 5)


def test_there_is_no_heat_for_beating_on_the_fallen():
    assert Ring(scorpion(), mercy(loss=40, prone=True)).does("pounce", 17)["Scorpion"].heat == 0


def test_a_signature_hinders_opposed_defences_but_not_bracing():
    plain = Ring(scorpion(), mercy()).does("strike").prompt
    famous = Ring(star(scorpion, 1, 0, signature("strike")), mercy()).does("signature-0").prompt
    harder = [plain.option(id).rung - famous.option(id).rung for id in ("dodge", "block", "brace")]
    assert harder == [2, 2, 0]


def test_a_defence_can_be_focused():
    ring = Ring(eviscerator(), star(scorpion, 3)).does("strike")
    ring.does("focused", 12, 20, defence="block")
    assert (ring.last("block/chance"), ring["Scorpion"].heat, ring["Scorpion"].tired) == (18, 7, 1)


def test_doing_the_impossible_kicks_out():
    ring = Ring(star(mercy), scorpion()).grips("Scorpion", "Mercy", 12)
    assert ring.does("escape", heat="impossible")["Mercy"].grabbed_by is None


def test_a_signature_grab_earns_heat_and_is_proved_by_landing():
    ring = Ring(star(mercy, 1, 0, signature("grab", landed=False)), scorpion(), reactions="never")
    white = ring.does("signature-0", 12)["Mercy"]
    assert (white.heat, white.sheet.signatures[0].landed) == (1, True)


def test_heat_from_risk_and_from_a_signature_add_up():
    showman = star(mercy, 1, 0, signature("tackle", prone_target=True))
    ring = Ring(showman, scorpion(prone=True), reactions="never").does("signature-0", 13)
    assert ring["Mercy"].heat == 2


def test_a_temporary_mask_earns_no_signature_heat():
    """8.1."""
    sheet = {"fame": 3, "signatures": signature("strike")}
    sheet["alias"] = {"name": "Nadie", "mask": {}, "worn": True}
    ring = Ring(mercy(sheet=sheet), scorpion(), reactions="never").does("signature-0", 13)
    assert (ring.last("base"), ring["Mercy"].heat) == (6, 0)


def test_a_signature_hinders_an_escape_but_not_a_shove():
    plain = Ring(mercy(), scorpion()).grips("Mercy", "Scorpion", 2).does("hold").prompt
    ring = Ring(star(mercy, 1, 0, signature("hold")), scorpion()).grips("Mercy", "Scorpion", 2)
    famous = ring.does("signature-0").prompt
    assert [plain.option(id).rung - famous.option(id).rung for id in ("escape", "shove")] == [2, 0]


def test_saving_face_keeps_a_resisted_thrower_from_being_exposed():
    ring = Ring(star(phoenix, 0), scorpion()).does("throw").does("take", 13, 5).does("save_face")
    assert not ring["Phoenix"].effect("exposed")


def test_regrouping_is_no_use_against_a_stun_of_one_turn():
    ring = Ring(eviscerator(), star(scorpion, 0, stun=Stun(turns=1))).does("rest")
    assert (ring.turn_of, ring["Scorpion"].heat) == ("Timekeeper", 9)


def test_a_failed_shake_off_still_burns_its_heat():
    red = Ring(star(scorpion, 0, loss=5), mercy()).does("shake_off", 15)["Scorpion"]
    assert (red.loss, red.heat) == (5, 8)


def test_ignoring_pain_needs_a_crowd_and_counts_as_a_promo():
    ring = Ring(star(phoenix, 6, loss=9), scorpion()).does("ignore_pain", 20).next_turn()
    assert ring.prompt.option("promo").rung == 20 - 3 - 1 - 2
    ring.send("edit_value", path="venue.crowd", value=False)
    assert "ignore_pain" not in ring.offered


@pytest.mark.parametrize(("defence", "offered"), [(14, True), (20, False)])
def test_beating_the_odds_is_not_offered_with_no_odds_to_beat(defence, offered):
    foe = mercy(sheet={"printed": {"defence": defence}})
    ring = Ring(eviscerator(heat=9, sheet={"fame": 9}), foe, reactions="never").does("strike", 20)
    assert ("beat_the_odds" in ring.offered) == offered


def test_heat_that_the_turns_cap_holds_back_is_not_called_missing():
    ring = Ring(star(scorpion, 0, loss=5), mercy()).set("Scorpion", burnt=1)
    assert ring.prompt.option("shake_off").reason.code == "luchador.reason.heat_cap"
