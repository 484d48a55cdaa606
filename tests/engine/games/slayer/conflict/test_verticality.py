from tests.support.dojo import HIT, conflict, hero, refused, villain

BALCONY = (25, 5)


def test_power_rises_from_above_and_falls_from_below_and_distance_forbids_nothing():
    fight = conflict().place("Chen", *BALCONY).place("Gao", 48, 38)
    assert fight.do("kick", HIT).total("power") == 4
    assert fight.turn("Gao").do("kick", HIT).total("power") == 2


def test_a_move_warns_when_height_leaves_it_too_light_for_a_blow():
    def light(fight):
        details = {each.id: each.detail for each in fight.prompt.options if each.detail}
        return {id for id in ("jab", "punch") if details[id].code == "slayer.detail.too_light"}

    fight = conflict()
    assert light(fight) == set()
    assert light(fight.place("Gao", *BALCONY)) == {"jab"}


def test_a_move_shows_the_power_that_height_gives_it():
    def shown(fight):
        detail = next(each.detail for each in fight.prompt.options if each.id == "kick")
        return detail.code.removeprefix("slayer.detail."), detail.params

    assert shown(conflict()) == ("power", {"power": 3})
    assert shown(conflict().place("Chen", *BALCONY)) == ("power_with_height", {"power": 4})
    mixed = conflict(hero("Chen"), villain("Gao"), villain("Wu")).place("Gao", *BALCONY)
    assert shown(mixed) == ("power_range", {"least": 2, "most": 3})


def test_a_prone_defender_is_lower_until_their_next_action():
    fight = conflict().do("sweep_kick", HIT).turn("Chen")
    assert fight.do("kick", HIT).total("power") == 4
    assert (fight.turn("Gao").do("kick", HIT).total("power"), fight["Gao"].prone) == (3, False)


def test_height_never_gives_more_than_one_but_aerial_adds_to_it():
    fight = conflict(hero(), villain(prone=True)).place("Chen", *BALCONY)
    assert fight.do("punch", HIT, aerial=True).total("power") == 4


def test_a_player_changes_elevation_only_in_their_own_action():
    fight = conflict().turn("Gao")
    player = fight.join("Player", plays="Chen")
    with refused("not_your_action"):
        fight.place("Chen", *BALCONY, by=player)
    assert fight.turn("Chen").place("Chen", *BALCONY, by=player).token("Chen").height == 10


def test_a_leap_is_a_free_part_of_an_action_once():
    fight = conflict().place("Chen", 25, 11).do("leap")
    assert (fight.token("Chen").height, fight.asked) == (10, ("Chen", "act"))
    assert not fight.prompt.option("leap")
    assert fight.do("block").turn("Chen").do("leap", perch="floor").token("Chen").height == 0


def prop(fight, option):
    field = next(each for each in fight.prompt.option(option).fields if each.id == "prop")
    return field.choices[1].value


def test_a_prop_swung_as_a_weapon_trades_skill_for_power():
    fight = conflict().place("Chen", 25, 14)
    fight.do("punch", HIT, prop=prop(fight, "punch"))
    assert (fight.total("skill"), fight.total("power")) == (3, 3)


def test_penalties_together_cannot_take_skill_below_one():
    fight = conflict(hero(kick=2), villain()).place("Chen", 25, 14)
    assert fight.do("kick", aerial=True, prop=prop(fight, "kick")).asked == ("Chen", "too_hard")


def test_a_stunt_smashes_a_prop_and_drops_whoever_stood_on_it():
    fight = conflict(hero(), villain(energy=0)).place("Gao", 25, 32).place("Chen", 21, 32)
    table = prop(fight, "stunt")
    fight.do("stunt", HIT, prop=table)
    assert (fight.table.stage.pieces[table].broken, fight.token("Gao").height) == (True, 0)


def test_a_leap_never_lands_on_someone():
    fight = conflict().place("Gao", 25, 9).place("Chen", 25, 12).do("leap")
    assert fight.token("Chen").height == 10
    assert fight.table.stage.distance(fight["Chen"], fight["Gao"]) >= 3
