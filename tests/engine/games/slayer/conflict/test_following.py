"""Mobs that merge, split or gain a leader in the middle of a round."""

import pytest

from tests.support.dojo import HIT, MISS, WAIT, conflict, hero, minions, mooks, villain

JOININGS = pytest.mark.parametrize("unit", ["Cooks", "Gao"])


def brawl(*due, chen=None):
    foes = mooks(gun_fu=0), mooks(2, "Cooks", gun_fu=0), villain(gun_fu=0)
    return conflict(chen or hero(), hero("Mei"), *foes).turn(*due)


def join(fight, unit):
    if unit == "Gao":
        return fight.command("lead", "Gao", mob=fight["Thugs"])
    return fight.command("merge", "Thugs", into=fight[unit])


def names(fight, kind):
    told = (each.facts for each in fight.events if each.kind == f"slayer.{kind}")
    return [tuple(each[key]["name"] for key in ("who", "target") if key in each) for each in told]


@JOININGS
def test_a_punch_follows_the_mob_and_so_does_the_mobs_own_attack(unit):
    fight = brawl("Chen", "Mei", "Thugs")
    fight.do("kick", target=fight["Chen"]).do("punch", target=fight["Thugs"])
    assert join(fight, unit)["Chen"].declared.target == fight[unit].id
    assert fight[unit].declared.target == fight["Chen"].id
    fight.do("block", HIT, HIT)
    assert (names(fight, "hit"), names(fight, "critical")) == ([(unit, "Chen")], [("Chen", unit)])
    assert (fight[unit].declared, fight[unit].due) == (None, 2)


def test_a_unit_acts_once_though_both_its_parts_declared():
    fight = brawl("Chen", "Thugs", "Cooks").do("kick").do("kick")
    join(fight, "Cooks").do("aim", HIT)
    assert (len(names(fight, "hit")), names(fight, "lapses")) == (1, [("Thugs",)])


@pytest.mark.parametrize("option", ["flee", "roundhouse_kick"])
def test_a_leader_declares_anew_what_they_would_not_or_could_not_do(option):
    fight = conflict(hero(), mooks(), villain(kick=1)).turn("Chen", "Thugs").do(option)
    assert join(fight, "Gao").do("block").asked == ("Gao", "act")
    assert names(fight.do("block"), "lapses") == [("Thugs",)]


@pytest.mark.parametrize("option", ["punch", "stunt"])
def test_an_action_whose_target_is_removed_is_said_to_lapse(option):
    fight = brawl("Chen", "Mei")
    fight.do(option, target=fight["Thugs"]).send("remove_fighters", fighters=[fight["Thugs"].id])
    assert names(fight.do("block"), "lapses") == [("Chen",)]


@JOININGS
def test_a_stunt_is_put_to_the_unit_that_its_target_joined(unit):
    fight = brawl("Chen")
    fight.do("stunt", target=fight["Thugs"], rating="gun_fu")
    assert join(fight, unit).asked == (unit, "stunt")
    assert names(fight.do("kick", MISS), "stunt_failure") == [("Chen", unit)]


@JOININGS
def test_a_counter_attack_follows_the_mob_that_missed(unit):
    fight = brawl("Thugs")
    assert join(fight.do("kick", MISS, target=fight["Chen"]), unit).asked == ("Chen", "counter")
    fight.do("kick", HIT, WAIT, WAIT)
    assert (names(fight, "hit"), fight[unit].due) == ([("Chen", unit)], 4)


@JOININGS
def test_a_mobs_opening_passes_to_the_unit_that_it_joined(unit):
    fight = brawl("Chen")
    assert join(fight.do("kick", MISS, target=fight["Thugs"]), unit).asked == (unit, "counter")


def test_both_halves_wait_when_a_mob_splits_while_its_miss_is_countered():
    fight = conflict(hero(), minions()).turn("Guards").do("kick", MISS)
    fight.command("split", "Guards", members=2).do("decline", WAIT, WAIT)
    assert (fight.state.round, fight["Guards"].due, fight["Guards 2"].due) == (4, 4, 4)


def test_both_wait_when_a_leader_leaves_while_their_miss_is_countered():
    fight = join(conflict(hero(), mooks(), villain()), "Gao").turn("Gao").do("kick", MISS)
    fight.command("leave_mob", "Gao").do("decline", WAIT, WAIT)
    assert (fight.state.round, fight["Gao"].due, fight["Thugs"].due) == (4, 4, 4)


def test_a_blow_that_has_landed_counts_though_its_mob_merges():
    fight = brawl("Thugs", chen=hero(quickness=1, block=1, stance="iron_shirt", blows=(4, 5)))
    assert fight.do("kick", (6, 6), target=fight["Chen"]).asked == ("Chen", "iron_shirt")
    assert join(fight, "Cooks").do("save")["Chen"].fate == "knocked_out"
