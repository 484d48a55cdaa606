"""What format 1 stored of a match and of a second identity."""

import json

import pytest

from tests.support.careers import MASK
from tests.support.ring import Ring, mercy, phoenix, scorpion
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.games.luchador.character import to_character
from turnbuckle_engine.table import Refusal
from turnbuckle_engine.table.fighters.characters import read_character

MARKS = {"disguised_heat": 2, "heat_when_disguised": 6}


def reopen_as_format_1(ring, change):
    table = {name: json.loads(text) for name, text in ring.stored.items() if "steps/" not in name}
    table["header"]["format"] = 1
    del table["state"]["entrants"], table["state"]["stakes"]
    table["state"]["ledger"] = table["state"].pop("campaign")
    change(table)
    ring.stored = {name: json.dumps(value).encode() for name, value in table.items()}
    ring.reload()


def format_1_file(**fields):
    character = to_character(scorpion()).model_dump(mode="json") | {"career": MARKS, **fields}
    return {"format": 1, "game": "luchador", "character": character}


def test_a_mask_match_keeps_its_stakes_and_its_onlooker():
    ring = Ring(scorpion(npc=True), phoenix(), mercy(), begin=False)
    ring.send("end_night")
    ring.does("masks").does("accept", 1, 5)

    def at_ringside(table):
        onlooker = table[f"fighters/{ring['Mercy'].id}"]
        onlooker["out"] = "ringside"
        del onlooker["sidelined"]

    before = ring.table.world
    reopen_as_format_1(ring, at_ringside)
    assert ring.table.world == before


def test_heat_is_parted_under_an_attack_that_has_burnt_some():
    alias = {"name": "Otra", "mask": MASK, "worn": True}
    ring = Ring(scorpion(heat=9, sheet={"alias": alias}), mercy(heat=3), every_roll=True)
    ring.does("strike").does("dodge", 7, 3).does("excel", 20)
    assert (ring["Scorpion"].heat, ring.table.action.start.fighters != {}) == (8, True)
    id = ring["Scorpion"].id
    reopen_as_format_1(ring, lambda table: table[f"fighters/{id}"].update(career=MARKS))
    ring.send("edit_value", fighter=id, path="cover", value=1)
    assert (ring["Scorpion"].heat, ring["Scorpion"].career.other_heat) == (4, 4)


@pytest.mark.parametrize(("worn", "heats"), [(True, (5, 4)), (False, (7, 2))])
def test_a_character_files_heat_is_parted(worn, heats):
    file = format_1_file(heat=9)
    file["character"]["sheet"]["alias"] = {"name": "Otra", "mask": MASK, "worn": worn}
    who = read_character(GAME, json.dumps(file).encode())
    assert (who.heat, who.career.other_heat) == heats


@pytest.mark.parametrize("wrong", [{"sheet": "big"}, {"career": 3}, {"heat": []}])
def test_a_wrong_value_in_an_old_file_is_refused(wrong):
    with pytest.raises(Refusal) as caught:
        read_character(GAME, json.dumps(format_1_file(**wrong)).encode())
    assert caught.value.params["field"] in wrong
