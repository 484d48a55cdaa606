import pytest

from tests.support.adventures import id_of, started_from
from tests.support.packs import CRYPT, bring, exported, parsed
from turnbuckle_engine.table import SPECTATOR

FILES = CRYPT | {
    "fighters/1.heroes.yaml": "template: suit\nname: Hero\nside: Us\ncount: 4\nnpc: false\n"
    "offered: true\nbenched: true\n",
    "fighters/stray.yaml": "template: suit\nname: Stray\nhidden: true\n",
    "fighters/third.yaml": "template: suit\nname: Third\nscene: lair\nmin_heroes: 3\n",
    "fighters/fourth.yaml": "template: suit\nname: Fourth\nscene: lair\nmin_heroes: 4\n"
    "hidden: true\n",
}


def present(table):
    return {each.name for each in table.table.world.present}


def show(table, key):
    table.send("show_scene", scene=id_of(table, f"scenes/{key}"))


def test_it_opens_on_the_first_scene_with_only_its_heroes_seen_and_nothing_to_undo():
    table = started_from(FILES, heroes=0)
    assert [each.name for each in table.table.scenes.values()] == ["The door", "The lair"]
    assert (table.table.stage.scene.name, table.table.steps) == ("The door", {})
    seen = table.view(SPECTATOR)
    assert sorted(seen["control"]["offered"]) == sorted(seen["fighters"])
    assert (len(seen["fighters"]), present(table)) == (4, set())
    assert set(bring(table, FILES).values()) == {"same"}


def test_a_ready_hero_is_off_the_bench_only_while_someone_plays_it():
    table = started_from(FILES, heroes=3)
    first, second, third = table.players
    assert present(table) == {"Hero", "Hero 2", "Hero 3"}
    table.send("assign", first, fighter=table["Hero"].id, seat=None)
    table.send("remove_seat", seat=second.seat)
    assert present(table) == {"Hero 3"}
    show(table, "lair")
    while table.state.status != "running":
        table.send("auto", prompt=table.prompt.id)
    table.send("claim", first, fighter=table["Hero"].id)
    table.send("assign", third, fighter=table["Hero 3"].id, seat=None)
    assert (table["Hero"].present, table["Hero 3"].present) == (False, True)


@pytest.mark.parametrize(("heroes", "extras"), [(0, 2), (2, 0), (3, 1), (4, 2)])
def test_a_scene_leaves_out_those_who_were_meant_for_a_larger_party(heroes, extras):
    table = started_from(FILES, heroes)
    show(table, "lair")
    assert sum(not table[name].benched for name in ("Third", "Fourth")) == extras
    assert ("Third" in str([table.view(SPECTATOR), table.feed(SPECTATOR)])) == bool(extras)
    assert "Fourth" not in str(table.view(SPECTATOR))
    pack, _ = parsed(exported(table))
    packed = {e.min_heroes: (e.benched, e.hidden) for e in pack.fighters.values() if e.min_heroes}
    assert packed == {3: (False, False), 4: (False, True)}


def test_those_left_out_come_back_as_they_were_for_a_party_that_has_grown():
    table = started_from(FILES, heroes=2)
    show(table, "lair")
    show(table, "door")
    for name in ("Hero 3", "Hero 4"):
        table.join(name, plays=name)
    table.reload()
    show(table, "lair")
    assert (table["Third"].present, table["Fourth"].hidden) == (True, True)
    assert table.token("Fourth").hidden and not table.token("Third").hidden
