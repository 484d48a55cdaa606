"""Sections 9.2.4, 9.2.5 and 9.2.9: heat that is burnt before a die, on any check."""

import pytest

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador.conditions import Effect, Stun


def star(make=scorpion, fame=12, **state):
    return make(sheet={"fame": fame}, heat=9, **state)


def focus(ring):
    parts = (each.parts or {} for event in ring.events for each in event.working)
    return [each["focus"] for each in parts if "focus" in each]


@pytest.mark.parametrize(
    ("option", "state"),
    [
        ("evade", {}), ("sprint", {}), ("climb", {}), ("possum", {}), ("beg", {}), ("size_up", {}),
        ("unmask", {}), ("repel", {}), ("ignore_pain", {"loss": 9}), ("shake_off", {"loss": 9}),
        ("stand-focused", {"loss": 9, "prone": True}),
    ],
)  # fmt: skip
def test_any_action_with_a_check_can_be_focused(option, state):
    ring = Ring(star(mercy, **state), eviscerator(stun=Stun(turns=1)), block("vampire_woman"))
    ring.load(*[13] * 4).answer(option, heat="focus")
    assert focus(ring) == [3]


def test_resisting_intimidation_can_be_focused():
    ring = Ring(star(), mercy())
    ring.set("Scorpion", effects=(Effect(kind="intimidated", by=ring["Mercy"].id, margin=2),))
    assert ring.does("resist", 20, heat="focus").last("resist/chance") == 14 - 6 + 3


def test_a_takedown_can_be_focused():
    ring = Ring(star(), mercy(), reactions="never").grips("Scorpion", "Mercy", 1)
    assert ring.does("takedown", 20, heat="focus").last("takedown/chance") == 13 - 3 + 3


@pytest.mark.parametrize("defence", ["brace", "evade", "stand", "no_sell"])
def test_any_reaction_with_a_check_can_be_focused(defence):
    ring = Ring(mercy(), star(prone=True, loss=9)).does("strike")
    ring.load(*[14] * 3).answer("focused", defence=defence, heat="focus")
    assert focus(ring) == [3]


def test_a_counter_can_be_focused_and_punctuated():
    ring = (
        Ring(eviscerator(), star()).does("strike").does("counter", 13, 17, heat="focus+punctuate")
    )
    ring.does("keep")
    assert (ring.last("counter/strike/chance"), ring.last("counter/base")) == (17, 8)


def test_heat_on_the_set_up_goes_to_the_first_step_alone():
    ring = Ring(star(fame=3), mercy(), reactions="never").does("dive", 1, 20, heat="focus_step")
    assert (ring.last("climb/chance"), ring.last("leap/chance")) == (14 + 3, 13)


def test_the_impossible_can_be_done_on_a_step():
    ring = Ring(star(), mercy(), reactions="never").does("tackle", 13, heat="impossible_step")
    assert (ring.worked("run/die"), ring.last("run/margin"), ring.last("base")) == ([], 12, 10)


def test_the_impossible_is_halved_by_haste_and_leaves_a_defence_its_say():
    ring = Ring(star(eviscerator), star()).does("strike", heat="impossible")
    ring.does("focused", 1, defence="dodge", heat="impossible")
    assert (ring.last("dodge/margin"), ring.last("net")) == (10 // 2, 11 - 5)


def test_focus_is_not_offered_where_the_action_leaves_no_heat_for_it():
    assert Ring(star(fame=3, loss=9), mercy()).field("shake_off", "heat") is None


def test_focusing_a_lift_does_not_raise_strength_against_knockdown():
    ring = Ring(star(phoenix, 3), eviscerator()).grips("Phoenix", "Eviscerator", 0)
    ring.does("slam", heat="focus_step").does("counter", 20, 6)
    assert (ring.last("lift/chance"), ring.last("counter/damage")) == (9 - 5 + 3, 9)
    assert ring["Phoenix"].prone


def test_a_house_rule_offers_heat_before_a_forced_check():
    ring = Ring(eviscerator(), star(fame=3), reactions="never", every_roll=True).does("strike", 2)
    assert ring.offered == ["roll", "focus"]
    assert ring.does("focus", 1).last("stun/chance") == 9 + 3
