"""Sections 6.1.4 and 6.3."""

import pytest

from tests.support.ring import Ring, block, eviscerator, luchador, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.weapons import CHART


def test_a_dodge_that_beats_the_attacks_margin_makes_it_miss():
    ring = Ring(block("umbral_soldier", held=CHART["lead_pipe"]), phoenix())
    ring.does("armed-0").does("dodge", 11, 15).does("reroll", 5)
    assert (ring.last("dodge/chance"), ring.last("again/margin"), ring.last("net")) == (11, 3, -1)
    assert (ring["Phoenix"].loss, ring["Phoenix"].tired) == (0, 1)


def test_a_block_can_strip_an_attack_of_being_exceptional():
    ring = Ring(block("umbral_soldier"), phoenix()).does("strike").does("block", 9, 8)
    assert (ring.last("block/chance"), ring.last("net"), ring.last("damage")) == (15, 2, 7)
    assert (ring["Phoenix"].loss, ring.worked("stun/die")) == (3, [])


def test_a_tie_goes_to_the_attack():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("dodge", 10, 7)
    assert (ring.last("net"), ring.last("damage")) == (0, 7)


def test_a_failed_defence_changes_nothing_and_a_missed_attack_rolls_none_but_still_costs():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("dodge", 10, 20)
    assert ring.last("damage") == 9
    ring = Ring(eviscerator(), scorpion()).does("strike").does("dodge", 13)
    assert ring["Scorpion"].tired == 1


def test_blocking_a_weapon_is_harder_bare_handed_and_takes_a_held_weapons_difficulty():
    attacker = eviscerator(held=CHART["kendo_stick"])
    bare = Ring(attacker, scorpion()).does("armed-0").does("block", 11, 20)
    armed = (
        Ring(attacker, scorpion(held=CHART["kendo_stick"])).does("armed-0").does("block", 11, 20)
    )
    assert (bare.last("block/chance"), armed.last("block/chance")) == (18 - 4, 17 - 2)


@pytest.mark.parametrize(
    ("attack", "answers"),
    [
        ("strike", ["dodge", "block", "counter", "take", "same", "brace", "evade"]),
        ("throw", ["dodge", "counter", "take", "same", "brace", "evade"]),
        ("grab", ["dodge", "escape", "shove", "counter", "take", "same", "evade"]),
    ],
)
def test_each_defence_answers_only_some_attacks(attack, answers):
    assert Ring(eviscerator(), scorpion()).does(attack).offered == answers


def test_a_shot_can_only_be_braced_against_or_evaded():
    ring = Ring(block("ganger_hardened"), block("citizen", side="Red")).does("armed-0")
    assert ring.offered == ["take", "same", "brace", "evade"]


@pytest.mark.parametrize(("loss", "counter", "dodge"), [(16, True, True), (32, False, True)])
def test_wounds_take_the_counterattack_first(loss, counter, dodge):
    offered = Ring(eviscerator(), scorpion(loss=loss)).does("strike").offered
    assert ("counter" in offered, "dodge" in offered) == (counter, dodge)


def test_the_beaten_cannot_react():
    assert Ring(eviscerator(), scorpion(loss=33)).does("strike", 20).prompt.declaration


@pytest.mark.parametrize("rule", ["never", "one_on_one"])
def test_a_house_rule_limits_reactions(rule):
    ring = Ring(eviscerator(), scorpion(), mercy(), reactions=rule).does("strike", 20)
    assert ring.prompt.declaration


def test_bracing_adds_to_soak_and_costs_two_fatigue():
    referee = block("referee", sheet={"printed": {"strength_level": 2}})
    big = luchador("Big", "Blue", None, (15, 9, 15, 13, 10, 11))
    ring = Ring(referee, big).does("strike").does("brace", 9, 8)
    assert (ring.last("damage"), ring.last("brace/chance"), ring.last("loss")) == (6, 12, 0)
    assert (ring["Big"].loss, ring["Big"].tired) == (0, 2)


def test_bracing_with_the_printed_stat_blocks():
    ring = Ring(block("referee"), eviscerator()).does("strike").does("brace", 10, 8).does("keep")
    assert (ring.last("damage"), ring.last("brace/chance"), ring["Eviscerator"].loss) == (6, 11, 1)


def test_bracing_raises_strength_against_knockdown_but_not_against_an_exceptional_stun():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("brace", 5, 1, 1)
    assert (ring.last("damage"), ring["Scorpion"].prone, ring.worked("stun/die")) == (
        14,
        False,
        [1],
    )


def test_evading_comes_before_the_attack_and_lasts_until_next_turns_activation():
    ring = Ring(eviscerator(), scorpion(side="Blue"), mercy()).does("strike").does("evade", 1, 20)
    ring.does("strike").does("take", 20)
    assert (ring.last("evade/chance"), ring.worked("strike/chance")) == (9, [16 - 6, 18 - 6])
    ring.next_turn().does("strike").does("take", 20)
    assert ring.last("strike/chance") == 16 - 6
    assert not ring.does("rest")["Mercy"].effects


def test_a_prepared_defence_is_not_hasty_and_works_once_at_any_wound_level():
    ring = Ring(scorpion(loss=33), eviscerator()).does("guard", defence="dodge")
    ring.does("strike", 10, 5, target=ring["Scorpion"])
    assert (ring.last("dodge/chance"), ring.last("net")) == (14 - 2 - 4, -1)
    assert (ring["Scorpion"].prepared, ring["Scorpion"].tired) == (None, 1)


def test_a_counterattack_is_hasty_follows_the_hit_and_cannot_be_reacted_to():
    ring = Ring(eviscerator(), scorpion(loss=6)).does("strike").does("counter", 12, 9)
    assert ring.last("counter/strike/chance") == 18 - 3 - 1 - 1
    assert (ring["Eviscerator"].loss, ring["Scorpion"].tired) == (6 + 2 - 4, 1)
    assert ring.turn_of == "Scorpion"


def test_a_disastrous_attack_leaves_no_agility_against_the_counter():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("counter", 17, 20)
    assert ring.last("counter/strike/chance") == 17


def test_a_stun_loses_the_counterattack():
    ring = Ring(eviscerator(), scorpion()).does("strike").does("counter", 7, 10)
    assert (ring.worked("counter/strike/die"), ring["Scorpion"].tired) == ([], 1)


def test_standing_up_under_a_splash_makes_it_crash():
    ring = Ring(eviscerator(), scorpion(prone=True)).does("pounce").does("stand", 1)
    assert (ring["Scorpion"].prone, ring["Scorpion"].loss) == (False, 0)
    assert ring.last("crash/damage") == 3 + 5 + 3 + 1


def test_reacting_to_risk_needs_a_wits_check_which_costs_nothing_to_fail():
    ring = Ring(eviscerator(), scorpion(prone=True)).does("pounce").does("dodge", 10, 11)
    assert (ring.last("nerve/chance"), ring.worked("dodge/die")) == (13 - 4, [])
    assert ring["Scorpion"].tired == 0


def test_a_fighter_may_react_to_every_foe_in_a_turn_even_after_losing_the_action():
    ring = Ring(eviscerator(), scorpion(side="Blue"), mercy()).set("Mercy", hesitating=True)
    assert (
        ring.does("strike").does("dodge", 20).does("strike").does("dodge", 20)["Mercy"].tired == 2
    )


def test_standing_in_reaction_is_a_hasty_check_when_wounded_and_barred_when_broken():
    ring = Ring(eviscerator(), scorpion(prone=True, loss=9)).does("strike").does("stand", 13, 20)
    assert (ring.last("rise/chance"), ring["Scorpion"].prone) == (12, True)
    assert "stand" not in Ring(eviscerator(), scorpion(prone=True, loss=25)).does("strike").offered


def test_a_counter_stands_even_if_the_hit_wounds_its_maker_past_countering():
    ring = Ring(eviscerator(), scorpion(loss=16)).does("strike").does("counter", 12, 20)
    assert (ring["Scorpion"].wound_level, ring.last("counter/strike/chance")) == (2, 18 - 3 - 1 - 2)


def test_a_counter_throw_is_still_resisted():
    ring = Ring(mercy(), scorpion()).does("strike").does("counter", 14, 9, 20, **{"with": "throw"})
    assert (ring.last("resist_throw/chance"), ring["Mercy"].prone) == (11 - 4, True)


def test_a_counter_is_a_tackle_only_against_risk():
    def ways(ring):
        return [each.value for each in ring.field("counter", "with").choices]

    assert ways(Ring(mercy(), scorpion()).does("strike")) == ["strike", "throw", "grab"]
    assert "tackle" in ways(Ring(mercy(), scorpion()).does("tackle", 1))


def test_risk_startles_a_no_sell_but_not_a_prepared_defence():
    star = scorpion(prone=True, sheet={"fame": 3}, heat=2)
    startled = Ring(mercy(), star).does("pounce").does("no_sell", 20, 13)
    ready = Ring(mercy(), scorpion(prone=True, prepared="dodge")).does("pounce", 13, 20)
    assert (startled["Scorpion"].heat, startled.worked("no_sell/die")) == (2, [])
    assert (ready.worked("nerve/die"), ready.worked("dodge/die")) == ([], [20])


def test_evasion_is_added_after_prone_halving_and_lost_with_agility():
    ring = (
        Ring(scorpion(), eviscerator(), mercy(side="Blue"))
        .does("evade", 6)
        .set("Scorpion", prone=True)
    )
    ring.does("strike", target=ring["Scorpion"]).does("take", 20)
    ring.grips("Eviscerator", "Scorpion", 0).does("strike", target=ring["Scorpion"]).does(
        "take", 20
    )
    assert ring.worked("strike/chance") == [16 - 2 - 3, 17]


def test_no_selling_a_throw_spares_the_initiative():
    """9.2.6."""
    ring = Ring(phoenix(), scorpion(sheet={"fame": 3}, heat=2)).does("throw")
    red = ring.does("no_sell", 9, 20, 1)["Scorpion"]
    assert (red.initiative, red.prone, red.loss) == (20, False, 0)
