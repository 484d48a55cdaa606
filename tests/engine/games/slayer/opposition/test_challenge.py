import pytest

from tests.support.dojo import HIT, Dojo, conflict, hero, mooks, refused, sheet, villain
from turnbuckle_engine.play import Refusal


def party():
    plain = {"wrestle": 1, "block": 1, "gun_fu": 0, "dim_mak": 0}
    return Dojo(
        hero(power=4, quickness=2, chi=2, punch=4, kick=2, **plain),
        hero("Mei", power=2, quickness=3, chi=2, punch=2, kick=2, **plain),
    )


def test_the_party_is_its_averages_with_halves_rounded_up():
    expected = {"attribute": 3, "technique": 3, "highest_attribute": 4, "highest_technique": 4}
    assert party().query("size_up")["party"] == expected


@pytest.mark.parametrize(
    ("foe", "expected"), [("named", (3, 3, 2, 1)), ("mob", (2, 2, 0, 5)), ("lots", (2, 2, 0, 10))]
)
def test_opposition_is_built_from_the_party(foe, expected):
    table = party()
    table.send("spawn", foe=foe, name="Foe")
    built = table["Foe"].sheet
    assert (built.chi, built.techniques.kick, built.star_power, table["Foe"].members) == expected


def test_one_tap_matches_units_to_players():
    table = party()
    table.send("match_party", names={"mob": "Matones"})
    assert table["Matones"].members == 5
    assert [each.faceless for each in table.table.world.present if each.npc] == [False, True]
    with refused("already_matched"):
        table.send("match_party")


def test_the_mobs_that_match_a_party_are_a_squad():
    table = Dojo(hero(), hero("Mei"), hero("Wu"))
    table.send("match_party")
    named, one, other = (each.squad for each in table.table.world.present if each.npc)
    assert named is None and one == other != named


def test_beaten_foes_stay_on_their_stage_and_newcomers_follow_the_party():
    table = conflict(hero(void=0), villain("Beaten"))
    table.send("end_fight")
    table.send("spawn", foe="named", name="Newcomer")
    table.do("end_scene").do("nobody")
    table.send("add_scene", id="later")
    table.send("show_scene", scene="later")
    assert (table["Beaten"].present, table["Newcomer"].present) == (False, True)


def test_a_new_villain_does_not_look_like_one_who_was_shelved():
    table = party()
    table.send("spawn", foe="named", name="Old")
    table.send("set_fighters", fighters=[table["Old"].id], hidden=True, benched=True)
    table.send("spawn", foe="named", name="New")
    assert table["Old"].sheet.look != table["New"].sheet.look


def complication(*foes):
    return conflict(hero(), *foes).command("narrate", "Chen", sort="complication", text="Worse!")


@pytest.mark.parametrize(
    ("boost", "expected"),
    [("members", (10, 0, 2)), ("star_power", (5, 1, 2)), ("power", (5, 0, 3))],
)
def test_a_complication_buys_one_boost_for_a_mob(boost, expected):
    fight = complication(mooks())
    thugs = fight.aside(f"boost-{fight['Thugs'].id}", boost=boost)["Thugs"]
    assert (thugs.members, thugs.sheet.star_power, thugs.sheet.power) == expected


def test_a_named_character_gains_two_statistics_or_star_power():
    fight = complication(villain())
    with refused("one_boost"):
        fight.aside(f"boost-{fight['Gao'].id}", boost="star_power", second="kick")
    gao = fight.aside(f"boost-{fight['Gao'].id}", boost="power", second="kick")["Gao"]
    assert (gao.sheet.power, gao.sheet.techniques.kick) == (3, 4)


def test_star_power_stops_at_five():
    with refused("cannot_boost"):
        Dojo(villain(star_power=5)).command("boost", "Gao", boost="star_power")


@pytest.mark.parametrize(("effect", "skills"), [("exposed", (4, 3)), ("hindered", (3, 2))])
def test_a_weakness_applies_to_rolls_until_it_is_lifted(effect, skills):
    fight = conflict().command("narrate", "Chen", sort="simplification", text="A bad knee")
    mine = fight.aside("weaken", effect=effect).do("kick", HIT).total("skill")
    assert (mine, fight.turn("Gao").do("kick", HIT).total("skill")) == skills
    assert fight.command("lift_weakness", "Gao", text="A bad knee")["Gao"].weaknesses == ()


def test_a_villain_written_by_hand_waits_unseen_in_the_roster():
    table = Dojo(hero())
    player = table.join("Player", plays="Chen")
    table.send("write_sheet", name="The Eunuch", sheet=sheet(power=5).model_dump(), waiting=True)
    assert table["The Eunuch"].track == 8
    assert "Eunuch" not in str([table.view(player), table.feed(player)])


def test_opposition_for_a_scene_in_preparation_waits_there():
    table = party()
    table.send("add_scene", id="later")
    table.send("match_party", scene="later")
    assert [f.offstage for f in table.table.fighters.values() if f.npc] == [True, True]


def test_foes_who_wait_together_get_names_of_their_own():
    table = party()
    table.send("add_scene", id="later")
    for scene in ("later", "later", None):
        table.send("spawn", foe="mob", name="Thugs", scene=scene)
    named = [(f.name, f.visible) for f in table.table.world.fighters.values() if f.npc]
    assert named == [("Thugs", False), ("Thugs 2", False), ("Thugs", True)]


@pytest.mark.parametrize("name", ["دزد\u200cشب", "Los 🐦\u200d🔥", "a" * 60])
def test_a_foe_keeps_the_whole_of_its_name(name):
    assert complication(villain()).aside("spawn-mob", name=name)[name].members == 5


def test_a_name_too_long_for_a_foe_is_refused():
    with pytest.raises(Refusal, check=lambda refusal: refusal.params["why"] == "string_too_long"):
        complication(villain()).aside("spawn-mob", name="a" * 61)


@pytest.mark.parametrize(("foe", "members"), [("mob", 5), ("lots", 10), ("named", 1)])
def test_one_answer_accepts_a_complication_and_brings_on_its_foes(foe, members):
    fight = complication(villain())
    verdict = next(each for each in fight.table.prompts.open if each.aside)
    offer = verdict.option(f"spawn-{foe}")
    assert ([each.id for each in offer.fields], offer.group) == (["name"], None)
    newcomer = fight.aside(offer.id).table.world.present[-1]
    assert (newcomer.members, newcomer.faceless, fight["Chen"].void) == (members, members > 1, 2)


def test_a_private_scene_is_sized_up_by_its_own_foes():
    table = party()
    table.send("add_scene", id="later")
    table.send("spawn", foe="mob", scene="later")
    assert [table.query("size_up", scene=each)["units"] for each in ("later", None)] == [1, 0]


def test_ambushers_count_as_opposition_unseen_and_the_roster_does_not():
    table = party()
    player = table.join("Player", plays="Chen")
    table.send("write_sheet", name="The Eunuch", sheet=sheet().model_dump(), waiting=True)
    table.send("spawn", foe="mob", name="Lurkers", hidden=True)
    assert table.query("size_up")["units"] == 1
    table.send("match_party", names={"named": "Sneak"}, hidden=True)
    assert table.query("size_up")["units"] == 2
    seen = str([table.view(player), table.feed(player)])
    assert "Lurkers" not in seen and "Sneak" not in seen


def test_unnamed_foes_are_numbered_only_once_the_stock_names_run_out():
    table = party()
    for _ in range(5):
        table.send("spawn", foe="mob")
    names = [each.name for each in table.table.world.present if each.npc]
    assert (names[1], names[4]) == ("River Pirates", "Hired Thugs 2")
