from fractions import Fraction

import pytest

from tests.support.dojo import (
    CRITICAL,
    HIT,
    KEEP,
    WAIT,
    Dojo,
    conflict,
    hero,
    villain,
)
from turnbuckle_engine.games.slayer.conflict import initiative


def test_hidoshi_and_nanashi():
    fight = conflict(hero("Hidoshi", quickness=2), hero("Nanashi", "Rivals", quickness=4))
    fight.do("block", (1, 5), (2, 3))
    assert (fight["Hidoshi"].due, fight["Nanashi"].due) == (4, 1)
    assert (fight.state.round, fight.asked) == (1, ("Nanashi", "act"))
    fight.do("block", (4, 4))
    assert (fight.state.round, fight.asked) == (1, ("Nanashi", "act"))
    fight.do("block", (6, 3))
    assert (fight.state.round, fight.asked) == (4, ("Hidoshi", "act"))
    assert (fight.do("block").state.round, fight.asked) == (4, ("Nanashi", "act"))


@pytest.mark.parametrize(
    ("quickness", "mean"), [(1, "143/36"), (2, "33/10"), (3, "21/8"), (4, "35/18"), (5, "5/4")]
)
def test_mean_wait_by_quickness(quickness, mean):
    faces = range(1, initiative.die(hero(quickness=quickness)) + 1)
    waits = [abs(a - b) for a in faces for b in faces]
    assert Fraction(sum(waits), len(waits)) == Fraction(mean)


@pytest.mark.parametrize(
    ("changes", "die"),
    [({"held_by": ("x",)}, 10), ({"slowed": 1}, 10), ({"slowed": 4}, 12), ({"quickness": 5}, 4)],
)
def test_the_die_follows_holds_and_paralysis(changes, die):
    assert initiative.die(hero(**changes)) == die


def test_the_initiator_acts_and_those_who_roll_zero_act_before_the_first_tick():
    fight = Dojo(hero(), villain())
    fight.do("fight", initiator=fight["Gao"])
    assert fight.asked == ("Gao", "act")
    fight.do("block", WAIT, KEEP)
    assert (fight.state.round, fight.asked) == (0, ("Chen", "act"))


def test_the_overlord_declares_first_then_players_in_table_order():
    fight = conflict(hero(), hero("Mei"), villain())
    fight.send("order_fighters", fighters=[fight["Mei"].id, fight["Chen"].id])
    fight.turn("Chen", "Mei", "Gao")
    assert [fight.asked[0], fight.do("block").asked[0], fight.do("block").asked[0]] == [
        "Gao",
        "Mei",
        "Chen",
    ]
    assert [each["who"]["name"] for each in fight.told("slayer.declares")] == ["Gao", "Mei"]


def test_simultaneous_actions_can_knock_both_out():
    fight = conflict(hero(blows=(3, 4, 5)), villain(blows=(3, 4, 5))).turn("Chen", "Gao")
    fight.do("kick").do("kick", CRITICAL, CRITICAL)
    assert (fight["Chen"].fate, fight["Gao"].fate) == ("knocked_out", "knocked_out")
    assert (fight.state.status, fight.state.winner) == ("over", None)


def test_a_block_declared_now_protects_now():
    fight = conflict().turn("Chen", "Gao").do("kick").do("block", CRITICAL)
    assert (fight.total("defence"), fight["Chen"].blows) == (6, ())


def test_a_hold_landed_now_does_not_hinder_an_attack_made_now():
    fight = conflict().turn("Chen", "Gao").do("wrestle").do("kick", HIT, HIT)
    assert (fight.total("skill"), fight["Chen"].held_by) == (3, (fight["Gao"].id,))


def test_an_action_is_held_for_a_later_tick_without_a_roll():
    fight = conflict(hero(chain=("punch",)), villain()).turn("Chen").do("wait", ticks=3)
    assert (fight.state.round, fight.asked, fight["Chen"].chain) == (4, ("Chen", "act"), ())
    assert not fight.told("slayer.waits")


def test_a_trigger_fires_between_ticks():
    fight = conflict().turn("Chen").do("watch", trigger="When he draws")
    assert (fight.state.round, fight.asked) == (9, ("Gao", "act"))
    assert (fight.aside("fire").state.round, fight.asked) == (9, ("Chen", "act"))
    assert fight.do("block", KEEP).asked == ("Chen", "act")
    assert (fight.do("block", WAIT).asked, fight["Chen"].due) == (("Gao", "act"), 12)


def test_a_trigger_fired_in_mid_tick_waits_for_its_end():
    fight = conflict(hero(), hero("Mei"), villain()).turn("Chen").do("watch").do("block")
    assert fight.aside("fire").asked == ("Mei", "act")
    assert fight.do("block", KEEP, WAIT).asked == ("Gao", "act")
    assert (fight.do("block", WAIT).asked, fight.state.round) == (("Chen", "act"), 9)
    assert len(fight.told("slayer.blocks")) == 3


def test_the_overlord_is_asked_when_nobody_is_due():
    fight = conflict().turn("Chen", "Gao").do("watch").do("watch")
    assert fight.asked == (None, "standoff")
    assert fight.do("reroll", WAIT, KEEP).asked == ("Chen", "act")


def test_the_immobilised_neither_act_nor_count_down():
    fight = conflict(hero(), hero("Mei", quickness=1), villain()).turn("Gao")
    fight.do("wrestle", (2, 1), (1, 8), target=fight["Mei"])
    assert (fight.state.round, fight["Mei"].due) == (8, 16)


@pytest.mark.parametrize(("option", "fate"), [("flee", "fled"), ("yield", "yielded")])
def test_fleeing_or_yielding_is_an_action_that_can_end_the_conflict(option, fate):
    fight = conflict().do(option)
    assert (fight["Chen"].fate, fight.state.winner) == (fate, "Villains")


def test_the_overlord_can_call_the_stakes():
    fight = conflict()
    fight.send("end_fight", winner="Heroes")
    assert (fight.state.winner, fight.asked) == ("Heroes", (None, "aftermath"))


def test_a_secret_sheet_does_not_show_its_initiative_dice():
    fight = conflict(hero(), villain(secret=True))
    player = fight.join("Player", plays="Chen")
    feed = fight.do("block").feed(player)
    assert [e["facts"]["who"]["name"] for e in feed if e["kind"] == "slayer.waits"] == ["Chen"]


def test_a_trigger_fired_while_an_action_resolves_loses_nothing():
    fight = (
        conflict(hero(), hero("Mei"), villain())
        .turn("Mei")
        .do("watch")
        .turn("Chen")
        .set("Mei", due=None)
    )
    fight.do("stunt", rating="power").aside("fire").do("power", HIT)
    assert (len(fight.told("slayer.stunt_success")), fight.asked) == (1, ("Mei", "act"))


def test_two_triggers_fired_in_one_gap_act_together():
    fight = conflict(hero(), hero("Mei"), villain()).turn("Chen", "Mei").do("watch").do("watch")
    fight.aside("fire").aside("fire")
    assert (fight.state.round, fight.do("block").asked) == (9, ("Mei", "act"))
    assert fight.told("slayer.blocks") == []
    assert (fight.do("block").asked, len(fight.told("slayer.blocks"))) == (("Gao", "act"), 2)
