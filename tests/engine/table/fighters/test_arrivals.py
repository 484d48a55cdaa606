"""Every way of adding a fighter: where it waits, and whose it is."""

import base64

import pytest

from tests.support.random_play import GAMES
from tests.support.sitting import Sitting, refused
from turnbuckle_engine.play import plain
from turnbuckle_engine.table import SPECTATOR


def first(table):
    return next(iter(table.table.world.fighters.values()))


def a_file(table):
    text = table.query("export_character", fighter=first(table).id)["text"]
    return {"file": base64.b64encode(text.encode()).decode(), "side": "New"}


def a_paper(table):
    stats = plain(first(table).sheet.stats)
    return {"name": "Nuevo", "paper": {"style": "technico", "stats": stats}}


def a_hero(table):
    hero = first(table)
    table.send("remove_fighters", fighters=[hero.id])
    return {"name": "New", "sheet": plain(hero.sheet)}


WAYS = {
    "add_fighter": ("toy", lambda table: {"template": next(iter(table.game.ready_made()))}),
    "duplicate_fighters": ("toy", lambda table: {"fighters": [first(table).id]}),
    "import_character": ("toy", a_file),
    "begin_luchador": ("luchador", lambda _: {"name": "Nuevo", "style": "technico"}),
    "submit_paper": ("luchador", a_paper),
    "generate_luchadors": ("luchador", lambda _: {"rank": "novice", "side": "New"}),
    "build_hero": ("slayer", a_hero),
}


@pytest.mark.parametrize("offered", [False, True])
@pytest.mark.parametrize("kind", WAYS)
def test_a_fighter_added_in_a_private_scene_waits_unseen_and_is_the_gms(kind, offered):
    game, fields_for = WAYS[kind]
    table = Sitting(GAMES[game], demo=True, seed=1)
    table.send("add_scene", id="lair")
    fields, late = fields_for(table), table.join("Late")
    known, seen = set(table.table.fighters), (table.view(SPECTATOR), table.feed(SPECTATOR))
    table.send(kind, scene="lair", **fields, **({"offered": True} if offered else {}))
    assert (table.view(SPECTATOR), table.feed(SPECTATOR)) == seen

    table.send("show_scene", scene="lair")
    (new,) = table.table.fighters.keys() - known
    if not offered:
        with refused("fighter_taken"):
            table.send("claim", late, fighter=new)
        table.send("set_fighters", fighters=[new], offered=True, npc=False)
    table.send("claim", late, fighter=new)
    assert table.view(late)["me"]["fighters"] == [new]


def test_a_player_cannot_make_a_fighter_out_of_sight():
    table = Sitting(GAMES["luchador"], seed=1)
    table.send("add_scene", id="lair")
    with refused("gm_only"):
        table.send("begin_luchador", table.join("Ana"), name="Ana", style="technico", scene="lair")


def test_one_who_follows_the_party_has_a_token_in_scenes_that_were_made_before(yard):
    yard.send("add_scene", id="lair")
    yard.send("add_fighter", template=next(iter(yard.game.ready_made())), count=3)
    tokens = [p for p in yard.table.pieces.values() if p.kind == "token" and p.scene == "lair"]
    assert {each.fighter for each in tokens} == set(yard.table.fighters)
    assert len({(each.x, each.y) for each in tokens}) == len(tokens)
