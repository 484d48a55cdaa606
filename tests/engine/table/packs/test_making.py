import pytest

from tests.support.packs import CRYPT, bring, exported, parsed
from tests.support.sitting import Sitting, refused
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.games.luchador.campaign.records import Career, Clone
from turnbuckle_engine.table.packs.making import packable

each_game = pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())


def two_tables(game):
    source, other = Sitting(game), Sitting(game)
    source.table.header = source.table.header.replace(id="source")
    return source, other


def shape(sitting):
    """All but the ids."""
    pack, _ = parsed(exported(sitting), sitting.game.id)
    fighters = [each.replace(scene=None, at=(), squad=None) for each in pack.fighters.values()]
    places = [(spot.x, spot.y) for each in pack.fighters.values() for spot in each.at]
    return list(pack.scenes.values())[-1], fighters, places, list(pack.pages.values())


@each_game
def test_every_ready_made_fighter_and_awkward_text_survive_the_files(game):
    source, other = two_tables(game)
    source.send("add_scene", id="lair", name="No", ready="temple")
    source.send("set_scene", scene="lair", note="010\n  #1: 🐉\x85\t\n", width=50.5)
    fighters = [each.replace(scene="lair") for each in game.ready_made().values()]
    source.arrange(lambda play: [play.add(each) for each in fighters])
    source.send("write_page", title="1.5", text="---\na: b\n---\n*x*", secret="a\n---\nnull")
    bring(other, exported(source, scenes={"lair"}, pages=source.table.pages))
    assert shape(other) == shape(source)
    assert [each.sheet for each in other.table.world.fighters.values()] == [
        each.sheet for each in fighters
    ]
    assert set(bring(source, exported(source)).values()) == {"same"}
    source.send("set_fighters", fighters=list(source.table.fighters), note="Revised.")
    other.reload()
    fates = bring(other, exported(source, scenes={"lair"}))
    assert {fates[id] for id in source.table.fighters} == {"updated"}
    assert shape(other) == shape(source)


@each_game
def test_a_pack_from_a_played_table_holds_nothing_of_its_players(game):
    """The pack is the same, to the byte, whoever played and whatever they said and wrote."""

    def played(word):
        table = Sitting(game, seed=3)
        ready = game.ready_made()
        hero, villain = (next(id for id in ready if ready[id].npc == npc) for npc in (False, True))
        table.send("add_fighter", template=villain)
        table.send("write_page", id="plot", title="Plot", text="The plot.")
        seats = [table.join(f"{word} {how}") for how in ("stays", "gives up", "is removed")]
        for number, seat in enumerate(seats):
            table.send("add_fighter", template=hero, side=word)
            id = list(table.table.world.fighters)[-1]
            looks = {"name": f"{word} {number}", "note": word, "portrait": f"{word}face"}
            table.send("set_fighters", fighters=[id], **looks)
            table.send("set_fighters", fighters=[id], offered=True)
            table.send("claim", seat, fighter=id)
            table.send("chat", seat, text=word)
            table.send("chat", seat, text=f"/gm {word}")
            table.send("write_page", seat, id=f"note{number}", title=word, text=word)
            table.send("share_page", seat, page=f"note{number}", to="all")
        table.send("edit_page", seats[0], page="party", text={"was": "", "now": word})
        table.send("share_page", page="plot", to=[seats[0].seat])
        drawing = f"{seats[0].seat}-{word}"
        text = {"was": "The plot.", "now": f"[a note](page:note0) ![](picture:{drawing})"}
        table.send("edit_page", page="plot", text=text)
        table.send("chat", text=f"/w {word} stays {word} in secret")
        while table.state.status != "over":
            table.send("auto", prompt=table.prompt.id)
        table.send("bill_fight", number=1, name=word, stakes=word)
        assert word in str(table.table.fights["1"].result)
        assert "in secret" in str(table.feed(seats[0]))
        assert "in secret" not in str(table.feed(seats[1]))
        table.send("assign", seats[1], fighter=table[f"{word} 1"].id, seat=None)
        table.send("remove_seat", seat=seats[2].seat)
        files = exported(table, stored={drawing, f"{word}face"})
        ids = [*(each.seat for each in seats), *(table[f"{word} {n}"].id for n in range(3))]
        keys = [*vars(table.table.keys).values(), *(s.token for s in table.table.seats.values())]
        assert [each for each in (word, *ids, *keys, "note0") if each in str(files)] == []
        with refused("not_packable"):
            exported(table, fighters={table[f"{word} 2"].id})
        return files

    files = played("Canary")
    assert files == played("Zorzal")
    assert [path.split("/")[0] for path in files] == ["pack.yaml", "scenes", "fighters", "pages"]


def test_a_clone_is_not_packed_for_it_may_have_a_players_sheet():
    clone = GAME.demo()[0].replace(npc=True, career=Career(clone=Clone(hours_left=9)))
    assert [each.kind for each in packable(Sitting(GAME, clone).table)] == ["scenes"]


def test_a_scene_brings_its_own_and_villains_can_go_alone():
    source, other = two_tables(GAME)
    bring(source, CRYPT)
    boss = source["El Jefe"]
    source.send("set_fighters", fighters=[boss.id], portrait="gm-face")
    with_scene = exported(source, {"gm-face"}, scenes={boss.scene})
    assert sorted(path.split(".")[0] for path in with_scene) == [
        *("fighters/01-el-jefe", "fighters/02-goon", "fighters/03-goon-2"),
        *("pack", "pictures/face", "scenes/01-the-lair"),
    ]
    assert bring(other, exported(source, fighters={boss.id})) == {boss.id: "new"}
    assert (other["El Jefe"].scene, other["El Jefe"].hidden) == (None, True)
    assert bring(other, with_scene)[boss.id] == "updated"
    assert len(other.table.fighters) == 3
    assert other["El Jefe"].portrait and not other["El Jefe"].visible
    assert other["Goon"].squad == other["Goon 2"].squad is not None
    with refused("pack_empty"):
        exported(source, scenes=set())


def test_what_was_revealed_in_play_travels_hidden():
    source, other = two_tables(GAME)
    source.send("add_scene", id="lair", story={"text": "Dark"})
    source.send("add_fighter", template="suit", count=2, scene="lair", hidden=True)
    guard, ambusher = source.table.world.fighters
    trap = {"id": "trap", "kind": "prop", "scene": "lair", "x": 1, "y": 1, "hidden": True}
    source.send("add_pieces", pieces=[trap])
    source.send("add_to_cast", scene="lair", id="spy", name="Spy", hidden=True)
    source.send("set_fighters", fighters=[guard], hidden=False)
    source.send("show_scene", scene="lair")
    source.send("set_fighters", fighters=[ambusher], hidden=False)
    source.send("set_pieces", pieces=["trap"], hidden=False)
    source.send("set_cast_member", scene="lair", member="spy", hidden=False)
    source.send("add_scene", id="street")
    source.send("show_scene", scene="street")
    source.reload()
    bring(other, exported(source, scenes={"lair"}))
    scene, fighters, *_ = shape(other)
    assert [each.hidden for each in fighters] == [False, True]
    assert [each.hidden for each in (*scene.pieces, *scene.scene.story.cast)] == [True, True]
    assert set(bring(source, exported(source)).values()) == {"same"}


def test_pages_are_listed_and_packed_as_a_reader_would_sort_them():
    titles = ["2. Docks", "10. Vault", "Ángel", "barrio"]
    table = Sitting(GAME)
    for title in reversed(titles):
        table.send("write_page", title=title, text="Words.")
    assert [each.name for each in packable(table.table) if each.kind == "pages"] == titles
    assert [path.split(".")[0] for path in exported(table) if path.startswith("pages/")] == [
        *("pages/01-2-docks", "pages/02-10-vault", "pages/03-angel", "pages/04-barrio")
    ]
