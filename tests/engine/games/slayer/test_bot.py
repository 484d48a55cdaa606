from tests.bench.slayer_bot import win_rates
from tests.support.dojo import HIT, KEEP, conflict, hero, sheet, villain


def auto(fight, *dice):
    fight.load(*(face for pair in dice for face in pair)).send("auto", prompt=fight.prompt.id)
    return auto(fight) if fight.events[-1].kind == "slayer.leaps" else fight


def test_it_beats_random_legal_play_in_three_mirror_fights_of_four():
    rates = win_rates(8).values()
    assert sum(rates) / len(rates) >= 0.75


def test_it_holds_a_slow_foe_to_immobilise_them():
    assert auto(conflict(hero(void=0), villain(quickness=1, power=5)), HIT).told(
        "slayer.immobilised"
    )


def test_it_gets_the_first_hold_on_a_wrestler_who_is_as_slow_as_itself():
    fight = conflict(*(each(quickness=2, wrestle=3, punch=3) for each in (hero, villain)))
    assert auto(fight.set("Chen", void=0), HIT).told("slayer.held")


def test_it_blocks_a_foe_whom_it_cannot_hurt_and_who_is_about_to_strike():
    fight = conflict(villain(), hero(quickness=5, punch=4)).turn("Gao").set("Chen", due=2)
    assert auto(
        fight.set("Gao", sheet=sheet(punch=1, kick=1, wrestle=1, gun_fu=0, dim_mak=0))
    ).told("slayer.blocks")


def test_it_follows_a_combo():
    fight = conflict(hero(void=0, chi=4, combos=(("block", "snap_kick"),)), villain()).turn("Chen")
    assert auto(fight.do("block", KEEP), HIT).told("slayer.combo")


def test_it_spends_void_when_a_signature_brings_a_knockout_in_reach():
    chen = hero(punch=1, kick=1, wrestle=1, block=1, gun_fu=0, dim_mak=0)
    fight = (
        conflict(chen, villain(blows=(3, 4, 5), quickness=2))
        .place("Gao", 25, 5)
        .place("Chen", 28, 5)
    )
    assert auto(fight).told("slayer.signature_plain")


def test_it_takes_the_high_ground():
    assert auto(conflict().place("Chen", 25, 12)).token("Chen").height > 0


def test_it_leaves_a_fight_that_nobody_can_win():
    fight = conflict()
    fight.arrange(lambda play: setattr(play.state, "round", 400))
    assert auto(fight.turn("Gao")).state.winner == "Heroes"
