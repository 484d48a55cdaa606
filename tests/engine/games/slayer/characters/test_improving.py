from tests.support.dojo import CRITICAL, conflict, hero, refused, sheet, villain
from turnbuckle_engine.games.slayer.characters.improving import costs

COMBOS = (("jab", "hook"), ("kick", "sweep_kick"), ("block", "shoot"))


def test_an_attribute_costs_the_total_of_all_three_and_half_again_to_reach_five():
    prices = costs(sheet(power=2, quickness=4, chi=2))
    assert (prices["power"], prices["chi"], prices["quickness"]) == (8, 8, 12)
    assert costs(sheet(power=1, quickness=4, chi=2))["quickness"] == 11
    assert "chi" not in costs(sheet(chi=5))


def test_technique_costs():
    assert [costs(sheet(gun_fu=level)).get("gun_fu") for level in range(6)] == [1, 3, 5, 7, 9, None]


def test_an_advanced_move_costs_its_level_and_needs_that_technique_level():
    prices = costs(sheet(punch=5, learned=()))
    assert (prices["learn-dragon_uppercut"], prices["learn-ring_the_bell"]) == (4, 5)
    assert "learn-dragon_kick" not in prices


def after_a_fight(ending):
    chen = hero(void=0, insight=11, blows=(3, 4, 5), learned=(), combos=COMBOS)
    table = ending(conflict(villain(), chen))
    return table.do("end_scene").do("nobody")


def training():
    table = after_a_fight(lambda fight: fight.do("kick", CRITICAL)).command("ask_to_train", "Chen")
    return table.do("improvement").do("describe", place="A waterfall")


def test_a_knockout_earns_an_improvement_scene():
    table = (
        training()
        .command("improve", "Chen", buy="kick")
        .command("improve", "Chen", buy="learn-dragon_kick")
    )
    assert (table["Chen"].insight, table["Chen"].sheet.learned) == (0, ("dragon_kick",))
    with refused("no_insight"):
        table.command("improve", "Chen", buy="power")


def test_without_a_setback_there_is_none_unless_the_overlord_grants_it():
    table = after_a_fight(lambda fight: fight.do("flee"))
    assert table.why_not("improvement") == "no_setback"
    assert table.command("grant_setback", "Chen").prompt.offers("improvement")
    with refused("not_in_training"):
        table.command("improve", "Chen", buy="kick")


def test_a_setback_counts_during_the_vote_too():
    table = conflict(villain(), hero(void=0)).do("flee").do("end_scene")
    table.command("grant_setback", "Chen").command("ask_to_train", "Chen")
    assert table.do("nobody").prompt.offers("improvement")


def test_a_setback_lapses_after_the_next_scene_begins():
    table = after_a_fight(lambda fight: fight.do("kick", CRITICAL))
    assert table.query("read_sheet", fighter=table["Chen"].id)["may_ask"]
    assert not table.do("middle").query("read_sheet", fighter=table["Chen"].id)["may_ask"]


def test_only_combos_of_an_improved_technique_can_change():
    table = training().command("improve", "Chen", buy="kick")
    with refused("combo_untrained"):
        table.command("rework_combos", "Chen", combos=[("hook", "jab"), *COMBOS[1:]])
    table.command("rework_combos", "Chen", combos=[("hook", "axe_kick"), *COMBOS[1:]])
    assert table["Chen"].sheet.combos[0] == ("hook", "axe_kick")


def test_saving_the_same_combos_is_not_announced_as_a_change():
    table = training().command("improve", "Chen", buy="kick")
    with refused("combos_unchanged"):
        table.command("rework_combos", "Chen", combos=COMBOS)
