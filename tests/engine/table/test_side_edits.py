"""Side business in the middle of an action, whose past a take-back or a pin then changes."""

import pytest

from tests.support.dojo import conflict, hero, villain
from tests.support.ring import Ring, eviscerator, phoenix, scorpion
from tests.support.sitting import refused


def failed_on_purpose(void):
    """Paused at the counter-attack, so that the failure can still be taken back."""
    fight = conflict(hero(void=void), villain())
    fight.do("fail", how="Slips")
    assert (fight["Chen"].void, fight.asked) == (void + 1, ("Gao", "counter"))
    return fight


def pin_the_attack(ring, face):
    event, die = next(
        (event, each) for event in ring.events for each in event.working if each.sides == 20
    )
    ring.send("pin", action=event.action, key=die.key, value=face)


def test_an_award_outlives_the_take_back_of_what_came_before_it():
    fight = failed_on_purpose(1).command("award", "Chen", void=1)
    fight.reload()
    fight.send("take_back")
    assert (fight["Chen"].void, fight.asked) == (2, ("Chen", "act"))
    assert fight.do("fail", how="Slips again")["Chen"].void == 3


def test_a_declaration_stands_once_what_it_earned_is_spent():
    fight = failed_on_purpose(0)
    fight.command("narrate", "Chen", sort="simplification", text="A rope").aside("yes")
    with refused("already_spent"):
        fight.send("take_back")


def test_a_declaration_stands_once_a_held_action_has_answered_it():
    fight = conflict(hero(), hero("Mei"), villain()).set("Mei", trigger="He slips")
    fight.do("fail", how="Slips")
    assert fight.view()["history"]["take_back"]
    fight.aside("fire")
    assert not fight.view()["history"]["take_back"]
    with refused("too_late_to_take_back"):
        fight.send("take_back")


@pytest.fixture
def stunning():
    """A hit that Scorpion has burnt heat on, paused at the target's stun check."""
    ring = Ring(scorpion(heat=6), eviscerator(heat=3))
    ring.does("strike").does("take", 13).does("excel", 18)
    assert (ring["Scorpion"].heat, ring.turn_of) == (5, "Eviscerator")
    assert ring["Eviscerator"].loss > 0
    return ring


def test_heat_awarded_in_mid_attack_is_added_to_what_a_pin_gives_back(stunning):
    stunning.call("Scorpion", "award").reload()
    pin_the_attack(stunning, 19)
    assert stunning["Scorpion"].heat == 7


def test_an_edit_in_mid_attack_keeps_its_difference_through_a_pin(stunning):
    target = stunning["Eviscerator"]
    stunning.send("edit_value", fighter=target.id, path="loss", value=target.loss + 1)
    pin_the_attack(stunning, 19)
    assert stunning["Eviscerator"].loss == 1


def test_a_verdict_is_set_and_not_added_to(stunning):
    stunning.call("Scorpion", "give_cover", cover=3)
    pin_the_attack(stunning, 19)
    assert stunning["Scorpion"].cover == 3


def walker(apart):
    ring = Ring(scorpion(), eviscerator(), mapped=True)
    ring.player = ring.join("Player", plays="Scorpion")
    return ring.place("Scorpion", 20, 20).place("Eviscerator", 20 + apart, 20)


def walk(ring, feet):
    token = ring.token("Scorpion")
    ring.send("move_token", ring.player, piece=token.id, x=token.x, y=token.y + feet)


@pytest.mark.parametrize("apart", [4, 8])
def test_a_take_back_undoes_the_walk_made_since_but_not_the_one_before(apart):
    ring = walker(apart)
    walk(ring, 1)
    before = ring.token("Scorpion")
    ring.does("strike")
    walk(ring, 2)
    assert ring["Scorpion"].moved >= 3
    ring.reload()
    ring.send("take_back", ring.player)
    assert (ring.token("Scorpion"), ring["Scorpion"].moved) == (before, 1)


def test_a_walk_outlives_a_pin():
    ring = walker(4).set("Scorpion", heat=3).does("strike")
    walk(ring, 2)
    walked, moved = ring.token("Scorpion"), ring["Scorpion"].moved
    pin_the_attack(ring.does("take", 13), 12)
    assert (ring.token("Scorpion"), ring["Scorpion"].moved) == (walked, moved)


def test_play_moves_on_from_a_fighter_counted_out_on_their_own_go():
    ring = Ring(scorpion(), eviscerator(), phoenix())
    assert ring.call("Scorpion", "count_out").turn_of == "Eviscerator"


def test_an_attack_is_dropped_when_its_target_is_counted_out():
    ring = Ring(scorpion(), eviscerator(), phoenix()).does("strike")
    assert ring.turn_of == "Eviscerator"
    assert ring.call("Eviscerator", "count_out").turn_of == "Phoenix"


@pytest.mark.parametrize("declared", [False, True])
def test_the_bell_rings_as_the_last_foe_is_counted_out(declared):
    ring = Ring(scorpion(), eviscerator())
    if declared:
        ring.does("strike")
    ring.call("Eviscerator", "count_out")
    assert (ring.state.status, ring.state.winner) == ("over", "Red")
