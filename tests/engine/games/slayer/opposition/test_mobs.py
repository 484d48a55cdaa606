import pytest

from tests.support.dojo import (
    CRITICAL,
    HIT,
    conflict,
    hero,
    minions,
    mooks,
    refused,
    villain,
)
from turnbuckle_engine.table.stage.pictures import pictures_in_use


@pytest.mark.parametrize(
    ("rule", "members", "bonus"),
    [
        ("human", 1, 0),
        ("human", 2, 1),
        ("human", 5, 1),
        ("human", 6, 2),
        ("wire_fu", 4, 0),
        ("wire_fu", 9, 1),
    ],
)
def test_a_mob_gains_power_for_every_five_and_a_box_for_each_further_member(rule, members, bonus):
    fight = conflict(mooks(members), hero()).rule("mobs", rule).do("punch", HIT)
    assert (fight.total("power"), fight["Thugs"].track) == (2 + bonus, 2 + members - 1)


def test_the_table_sees_what_numbers_add_to_a_mobs_power():
    table = conflict(hero(), mooks(6), villain(), minions(hidden=True, benched=True))
    seen = {table["Thugs"].id: 2}
    assert table.view(table.join("Player", plays="Chen"))["game"]["mob_power"] == seen
    assert table.view()["game"]["mob_power"].items() >= {*seen.items(), (table["Guards"].id, 1)}


def test_a_mook_falls_to_any_hit_and_no_blow_is_marked():
    thugs = conflict(hero(), mooks()).do("kick", HIT).turn("Chen").do("kick", CRITICAL)["Thugs"]
    assert (thugs.members, thugs.blows) == (3, ())


def test_enough_power_knocks_out_the_whole_mob():
    assert conflict(hero(power=4), mooks(3)).do("kick", HIT)["Thugs"].fate == "knocked_out"


@pytest.mark.parametrize(
    ("power", "dice", "members", "blows"),
    [(2, CRITICAL, 4, ()), (4, HIT, 4, ()), (3, HIT, 5, (4,))],
)
def test_a_minion_falls_to_a_critical_or_a_lone_knockout_or_else_takes_a_blow(
    power, dice, members, blows
):
    guards = conflict(hero(power=power), minions()).do("kick", dice)["Guards"]
    assert (guards.members, guards.blows) == (members, blows)


def test_holds_and_knockdowns_do_not_bind_a_mob():
    guards = conflict(hero(wrestle=5), minions()).do("chokeslam", (4, 4))["Guards"]
    assert (guards.held_by, guards.prone) == ((), False)


def test_the_last_of_a_mob_falls_as_any_member_would():
    assert conflict(hero(power=1), mooks(1, mustered=5)).do("kick", HIT).state.winner == "Heroes"


@pytest.mark.parametrize("alone", [mooks, minions])
@pytest.mark.parametrize(("dice", "blows"), [(HIT, ()), (CRITICAL, (2,))])
def test_one_who_was_brought_on_alone_takes_blows_like_anyone(alone, dice, blows):
    sentry = conflict(hero(power=1), alone(1, "Sentry")).do("kick", dice)["Sentry"]
    assert (sentry.fate, sentry.blows) == ("fighting", blows)


def led(mob):
    fight = conflict(hero(), villain(power=3), mob).turn("Chen")
    return fight.set(mob.name, due=5).command("lead", "Gao", mob=fight[mob.name])


def test_a_leader_takes_the_mobs_wait_power_and_boxes():
    fight = led(mooks())
    assert (fight["Gao"].due, fight["Gao"].track, len(fight.table.fighters)) == (5, 11, 2)
    assert fight.turn("Gao").do("punch", HIT).total("power") == 4


def test_members_fall_before_their_leader():
    fight = led(mooks(1)).do("kick", CRITICAL)
    assert (fight["Gao"].followers, fight["Gao"].blows) == (0, ())
    assert fight.turn("Chen").do("kick", CRITICAL)["Gao"].blows == (3,)


def test_blows_and_energy_stay_with_the_mob_when_the_leader_leaves():
    fight = led(minions()).do("kick", HIT).turn("Gao").do("double_hit_kick", HIT, HIT)
    fight.command("leave_mob", "Gao")
    assert (fight["Gao"].blows, fight["Gao"].energy) == ((), 3)
    assert (fight["Guards"].blows, fight["Guards"].energy, fight["Guards"].members) == ((3,), 2, 5)


def test_leaving_can_knock_the_mob_out():
    fight = led(minions(1)).do("kick", HIT).turn("Chen").do("kick", HIT).command("leave_mob", "Gao")
    assert (fight["Gao"].fate, fight["Guards"].fate) == ("fighting", "knocked_out")


def outlived():
    fight = led(minions(2)).do("kick", HIT).turn("Gao").do("double_hit_kick", HIT, HIT)
    assert (fight["Gao"].blows, fight["Gao"].energy) == ((3,), 2)
    return fight.turn("Chen").do("kick", CRITICAL).turn("Chen").do("kick", CRITICAL)


def test_a_mob_whose_members_all_fall_keeps_its_blows():
    gao = outlived()["Gao"]
    assert (gao.followers, gao.blows, gao.energy) == (0, (), 3)


def test_a_fallen_mob_recovers_with_the_scene_though_its_leader_took_another():
    fight = outlived()
    fight.send("spawn", foe="mob", name="Cooks")
    guards = fight.command("lead", "Gao", mob=fight["Cooks"])["Guards"]
    assert (guards.fate, len(guards.blows), fight["Gao"].followers) == ("knocked_out", 1, 5)
    fight.send("end_fight")
    guards = fight.do("end_scene").do("keep")["Guards"]
    assert (guards.fate, guards.members, guards.blows) == ("fighting", 2, ())


def test_the_initiator_still_strikes_first_after_joining_a_mob():
    fight = conflict(villain(), hero(), mooks())
    assert fight.command("lead", "Gao", mob=fight["Thugs"]).asked == ("Gao", "act")
    assert (fight.state.opening, fight.told("slayer.waits")) == (True, [])


def weakened(fight, name):
    return fight.command("weaken", name, weakness={"text": "Drunk", "effect": "exposed"})


def test_a_mob_keeps_its_uploads_and_its_secret_through_being_led_and_split():
    fight = led(minions().replace(portrait="abc", theme="a_mp3", secret=True))
    assert pictures_in_use(fight.table) == {"abc", "a_mp3"}
    fight.command("leave_mob", "Gao").command("split", "Guards", members=2)
    halves = [(fight[name].portrait, fight[name].secret) for name in ("Guards", "Guards 2")]
    assert halves == [("abc", True)] * 2
    assert fight["Guards"].theme == fight["Guards 2"].theme == "a_mp3"


def test_a_mobs_weakness_counts_while_it_is_led_and_stays_when_it_is_left():
    fight = weakened(conflict(hero(), villain(), minions(note="Bribed")), "Guards")
    assert fight.command("lead", "Gao", mob=fight["Guards"]).do("kick", HIT).total("skill") == 4
    guards = fight.command("leave_mob", "Gao")["Guards"]
    assert (len(guards.weaknesses), guards.note, fight["Gao"].all_weaknesses) == (1, "Bribed", ())


def test_a_led_mobs_weakness_can_be_lifted():
    fight = weakened(conflict(hero(), villain(), mooks()), "Thugs")
    fight.command("lead", "Gao", mob=fight["Thugs"]).command("lift_weakness", "Gao", text="Drunk")
    assert fight.command("leave_mob", "Gao")["Thugs"].weaknesses == ()


def test_a_weakness_outlasts_a_merge():
    fight = weakened(conflict(hero(), mooks(), mooks(2, "Cooks")), "Cooks")
    assert len(fight.command("merge", "Cooks", into=fight["Thugs"])["Thugs"].weaknesses) == 1


def test_only_mobs_that_can_merge_are_offered_it():
    unlike = mooks(2, "Porters", power=3), mooks(99, "Army"), mooks(2, "Spies", hidden=True)
    fight = conflict(hero(), mooks(), mooks(2, "Cooks"), *unlike)
    assert fight.query("size_up")["merges"][fight["Thugs"].id] == [fight["Cooks"].id]


def test_a_mob_has_one_leader():
    fight = led(mooks())
    fight.send("spawn", foe="named", name="Wu")
    with refused("not_a_mob"):
        fight.command("lead", "Wu", mob=fight["Gao"])


def test_a_newcomer_rolls_initiative():
    fight = conflict().turn("Chen").load(1, 7)
    fight.send("spawn", foe="mob", name="Cooks")
    assert fight["Cooks"].due == 7


def test_a_split_copies_wait_and_energy_and_leaves_the_blows():
    fight = (
        conflict(hero(), minions(blows=(2,), energy=1))
        .turn("Chen")
        .command("split", "Guards", members=2)
    )
    old, new = fight["Guards"], fight["Guards 2"]
    assert (old.members, old.blows) == (3, (2,))
    assert (new.members, new.blows, new.energy, new.due) == (2, (), 1, old.due)


def test_a_merge_keeps_the_longer_wait():
    fight = conflict(hero(), mooks(), mooks(2, "Cooks")).turn("Chen").set("Thugs", due=3)
    fight.command("merge", "Cooks", into=fight["Thugs"])
    assert (fight["Thugs"].members, fight["Thugs"].due, len(fight.table.fighters)) == (7, 9, 2)


def test_a_merge_needs_identical_members():
    fight = conflict(hero(), mooks(), minions())
    with refused("not_identical"):
        fight.command("merge", "Guards", into=fight["Thugs"])


def test_reinforcements_join_in_mid_conflict():
    assert conflict(hero(), mooks()).command("reinforce", "Thugs", members=3)["Thugs"].track == 9


def test_a_mob_that_splits_on_the_balcony_stays_up_there():
    fight = conflict(hero(), mooks()).place("Thugs", 25, 5).command("split", "Thugs", members=2)
    assert fight.token("Thugs 2").height == 10
