"""Side business in the middle of an action, whose past a take-back or a pin then changes."""

import json

import pytest

from tests.support.dojo import MISS, conflict, hero, mooks, villain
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


def reopen_from_format_1(sitting):
    """That format kept only the values that side business had left, by pause."""

    def older(name, text):
        document = json.loads(text)
        if name == "header":
            document["format"] = 1
        elif name == "action":
            journal = document["journal"]
            journal["edits"] = {each["pause"]: each["after"] for each in journal["edits"]}
            # It neither kept a walk nor told of one.
            document["told"] -= sum("walk" in key for key in journal["restaged"])
            journal["restaged"] = {k: v for k, v in journal["restaged"].items() if "walk" not in k}
        elif name.startswith("steps/"):
            held = document["documents"].items()
            document["documents"] = {inner: each and older(inner, each) for inner, each in held}
        return json.dumps(document)

    sitting.stored = {name: older(name, text).encode() for name, text in sitting.stored.items()}
    sitting.reload()


@pytest.mark.parametrize("played_on", [False, True])
def test_an_award_in_a_format_1_action_outlives_a_take_back(played_on):
    fight = failed_on_purpose(1).command("award", "Chen", void=1)
    if played_on:
        fight.do("decline")
    reopen_from_format_1(fight)
    if played_on:
        fight.send("undo")
    fight.send("take_back")
    assert (fight["Chen"].void, fight.asked) == (2, ("Chen", "act"))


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


def test_a_pin_cannot_reach_back_past_a_merge():
    fight = conflict(hero(), mooks(), mooks(name="More")).do("punch", MISS)
    missed = next(each for each in fight.events if each.kind == "slayer.miss")
    fight.command("merge", "Thugs", into=fight["More"])
    with refused("too_late_to_pin"):
        fight.send("pin", action=missed.action, key=missed.working[0].key, value=9)
    fight.send("undo")
    fight.send("pin", action=missed.action, key=missed.working[0].key, value=9)
    assert fight["Thugs"].members < 5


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


def test_a_walk_in_a_format_1_action_is_taken_back_with_its_feet():
    ring = walker(8)
    before = ring.token("Scorpion")
    walk(ring.does("strike"), 2)
    reopen_from_format_1(ring)
    ring.send("take_back")
    assert (ring.token("Scorpion"), ring["Scorpion"].moved) == (before, 0)


def test_a_pin_to_a_harder_hit_lays_out_someone_whom_an_edit_left_standing(stunning):
    target = stunning["Eviscerator"]
    stunning.send("edit_value", fighter=target.id, path="loss", value=target.vitality - 1)
    pin_the_attack(stunning, 11)
    assert (stunning["Eviscerator"].loss, stunning["Eviscerator"].prone) == (target.vitality, True)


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
