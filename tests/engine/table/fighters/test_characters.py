import base64

import pytest

from tests.support.random_play import GAMES
from tests.support.sitting import Sitting, refused
from turnbuckle_engine.table import SPECTATOR

FILE = '{"format": 1, "game": "toy",\n "character": {"name": "Niña", "aim": 5}}'


def bring(sitting, file, **how):
    sitting.send("import_character", file=base64.b64encode(file).decode(), side="Visitors", **how)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_ready_made_character_survives_its_file(game):
    for fighter in (*game.demo(), *game.ready_made().values()):
        source, destination = Sitting(game, fighter, seed=1), Sitting(game, seed=1)
        file = source.query("export_character", fighter=source[fighter.name].id)
        bring(destination, file["text"].encode())
        assert destination.query("export_character", fighter=destination[fighter.name].id) == file


@pytest.mark.parametrize("name", ["luchador", "slayer"])
@pytest.mark.parametrize("party", [None, "Monks"])
def test_without_a_side_a_hero_joins_the_heroes_and_a_villain_the_villains(name, party):
    game = GAMES[name]
    hero, villain = (next(f for f in game.ready_made().values() if f.npc == npc) for npc in (0, 1))
    source = Sitting(game, hero, villain, seed=1)
    here = [
        villain.replace(name="Foe"),
        *([hero.replace(name="Ally", side=party)] if party else []),
    ]
    table = Sitting(game, *here, seed=1)
    for each in (hero, villain):
        text = source.query("export_character", fighter=source[each.name].id)["text"]
        table.send("import_character", file=base64.b64encode(text.encode()).decode())
    assert (table[hero.name].side, table[villain.name].side) == (party or hero.side, villain.side)


def test_a_character_can_be_imported_out_of_the_players_sight(yard):
    yard.send("add_scene", id="lair")
    bring(yard, FILE.encode(), scene="lair")
    bring(yard, FILE.encode(), hidden=True)
    assert "Niña" not in str((yard.view(SPECTATOR), yard.feed(SPECTATOR)))
    yard.send("show_scene", scene="lair")
    assert "Niña" in str(yard.view(SPECTATOR))


def test_nobody_is_brought_into_a_scene_that_does_not_exist(yard):
    with refused("unknown_scene"):
        bring(yard, FILE.encode(), scene="nowhere")
    with refused("unknown_scene"):
        Sitting(GAMES["slayer"], seed=1).send("spawn", foe="mob", scene="nowhere")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_an_editor_saved_it(yard, encoding):
    bring(yard, FILE.replace("\n", "\r\n").encode(encoding))
    assert yard["Niña"].aim == 5


@pytest.mark.parametrize(
    ("file", "code", "params"),
    [
        (FILE.replace("5}", "5,}").encode(), "bad_json", {"line": 2}),
        (FILE.encode("cp1252"), "bad_encoding", {}),
        (FILE.replace("5", "50").encode(), "invalid", {"field": "aim"}),
        (FILE.replace('"aim"', '"aim": 1, "aim"').encode(), "repeated_field", {"field": "aim"}),
        (FILE.replace("toy", "chess").encode(), "other_game", {"game": "chess"}),
        (FILE.replace("1", "null").encode(), "invalid", {"field": "format"}),
        (FILE.replace("1", "99").encode(), "newer_format", {"format": 99}),
        (b"[" * 30_000, "not_a_character", {}),
        (b" " * 40_001, "character_too_large", {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(yard, file, code, params):
    with refused(code) as caught:
        bring(yard, file)
    assert params.items() <= caught.value.params.items()


def test_a_player_exports_only_their_own_character(yard):
    assert (
        yard.query("export_character", yard.holly, fighter=yard["Holly"].id)["name"] == "Holly.json"
    )
    with refused("not_your_fighter"):
        yard.query("export_character", yard.holly, fighter=yard["Flake"].id)
