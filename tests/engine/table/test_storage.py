import json

import pytest

from tests.support.sitting import refused
from tests.support.toy import GAME
from turnbuckle_engine.table import (
    FORMAT,
    SPECTATOR,
    exported_documents,
    imported_table,
    load_table,
)
from turnbuckle_engine.table.storage.migrations import whole_table

GAMES = {"toy": GAME}


def rewritten(documents, name, /, **fields):
    return {**documents, name: json.dumps(json.loads(documents[name]) | fields).encode()}


def test_a_newer_format_is_refused(yard):
    with refused("newer_format"):
        load_table(rewritten(yard.table.stored, "header", format=FORMAT + 1), GAMES)


def test_a_damaged_document_is_named(yard):
    name = f"fighters/{yard['Holly'].id}"
    with refused("damaged") as caught:
        load_table(rewritten(yard.table.stored, name, aim="sharp"), GAMES)
    assert caught.value.params["document"] == name
    assert caught.value.params["problem"].startswith("aim:")


@pytest.mark.parametrize("name", ["header", "state", "action"])
def test_a_missing_document_is_named(yard, name):
    documents = {each: text for each, text in yard.table.stored.items() if each != name}
    with refused("damaged") as caught:
        load_table(documents, GAMES)
    assert caught.value.params["document"] == name


def test_a_migration_reaches_the_documents_inside_undo_steps(mid_attack):
    mid_attack.load(1).answer("stand")

    def warmer(table):
        for name in [name for name in table if name.startswith("fighters/")]:
            table[name]["warmth"] += 5

    mid_attack.table = load_table(whole_table.rewritten(mid_attack.table.stored, warmer), GAMES)
    assert mid_attack["Flake"].warmth == 7
    mid_attack.send("undo")
    assert mid_attack["Flake"].warmth == 8


def test_an_older_table_is_given_todays_format(yard):
    assert (
        load_table(rewritten(yard.table.stored, "header", format=1), GAMES).header.format == FORMAT
    )


def test_a_migration_can_move_a_value_to_a_document_that_no_step_changed(mid_attack):
    mid_attack.load(1).answer("stand")
    flake, scene = mid_attack["Flake"].id, mid_attack.table.showing.scene
    mid_attack.send("edit_value", fighter=flake, path="warmth", value=1)
    mid_attack.send("undo")

    def name_the_scene(table):
        table[f"scenes/{scene}"]["name"] = str(table[f"fighters/{flake}"]["warmth"])

    documents = whole_table.rewritten(mid_attack.table.stored, name_the_scene)
    mid_attack.table = load_table(documents, GAMES)
    names = [mid_attack.table.stage.scene.name]
    for kind in ("redo", "undo", "undo"):
        names.append(mid_attack.send(kind).table.stage.scene.name)
    assert names == ["2", "1", "2", "3"]


def test_an_export_has_no_secret_and_imports_to_the_same_view(mid_attack):
    old = mid_attack.table
    documents = exported_documents(old)
    assert b"key" not in b"".join(documents[name] for name in documents if "seats/" in name)
    assert "keys" not in documents
    view = mid_attack.view(SPECTATOR)
    mid_attack.table = imported_table(documents, GAMES, "table", mid_attack.context).table
    assert mid_attack.view(SPECTATOR) == view | {"control": view["control"] | {"paused": True}}
    assert mid_attack.table.keys != old.keys
    mid_attack.load(1).answer("stand")
    assert mid_attack["Flake"].warmth == 2


def test_a_meter_that_moves_is_all_that_is_written_and_kept_for_undo(yard):
    flake = yard["Flake"]
    name = f"fighters/{flake.id}"
    change = yard.send("edit_value", fighter=flake.id, path="warmth", value=flake.warmth - 1)
    assert json.loads(change.written[name]) == {"changed fields": {"warmth": flake.warmth - 1}}
    kept = change.table.steps[str(change.step)].documents[name]
    assert json.loads(kept) == {"changed fields": {"warmth": flake.warmth}}
    yard.reload()
    assert yard["Flake"] == flake.replace(warmth=flake.warmth - 1)
    yard.send("undo")
    yard.reload()
    assert yard["Flake"] == flake


@pytest.mark.parametrize("name", ["state", "action", "fighters/nobody"])
def test_an_import_whose_undo_step_changes_a_field_wrongly_is_refused(yard, name):
    documents = exported_documents(yard.table)
    held = {name: json.dumps({"changed fields": {"round": "late"}}, separators=",:")}
    step = f"steps/{max(map(int, yard.table.steps))}"
    with refused("damaged"):
        imported_table(rewritten(documents, step, documents=held), GAMES, "new", yard.context)


def test_options_are_not_stored_and_come_back_on_loading(mid_attack):
    asked = mid_attack.table.prompts
    assert b"duck" not in mid_attack.stored["prompts"]
    mid_attack.reload()
    assert mid_attack.table.prompts == asked
    assert mid_attack.prompt.offers("duck")


def test_an_action_that_no_longer_reaches_its_prompt_loads_and_asks_the_gm(mid_attack):
    mid_attack.stored = rewritten(mid_attack.stored, "action", journal={})
    mid_attack.reload()
    mid_attack.wait(0)
    mid_attack.reload()
    assert mid_attack.prompt.offers("restart")
