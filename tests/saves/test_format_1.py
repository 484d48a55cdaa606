"""What release 0.1.0 stored: a table of each game, with one fight over and one in mid-attack."""

import gzip
import json
from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.archives import export, import_, members
from tests.support.cli import turnbuckle
from tests.support.processes import wait_until
from tests.support.redis_server import RedisServer

SAMPLES = Path(__file__).with_name("format-1")
TABLES = json.loads((SAMPLES / "tables.json").read_text())


def unzip(name, folder):
    folder.mkdir()
    (folder / name).write_bytes(gzip.decompress((SAMPLES / f"{name}.gz").read_bytes()))
    return folder


def rewritten(redis):
    info = redis.call("INFO")
    return not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"])


@pytest.fixture
def old_redis(children, tmp_path):
    folder = unzip("dump.rdb", tmp_path / "old")
    redis = children.enter_context(RedisServer(folder, appendonly="no"))
    redis.call("CONFIG", "SET", "appendonly", "yes")
    redis.config["appendonly"] = "yes"
    wait_until(lambda: rewritten(redis), "the append-only file")
    return redis


async def opens_whole(server, join, table):
    with ZipFile(SAMPLES / "tables.backup") as backup:
        before = members(backup.read(f"tables/{table['id']}"))
    after = members(export(server, table))
    kept = [name for name in before if name.startswith(("blobs/", "history/"))]
    assert len(kept) == 5
    assert all(after[name] == before[name] for name in kept)

    gm = await join(server, table, "gm", seat_token=table["gm_token"])
    player = await join(server, table, "player", seat_token=table["player_token"])
    assert [prompt.get("who") for prompt in gm.view["prompts"]] == table["asked"]
    assert gm.said() == player.said() == ["¡Ándale!"]
    search = f"/api/tables/{table['id']}/history?q=andale"
    for key, found in (
        (player.seat_token, [table["whisper_seq"]]),
        (table["keys"]["spectator"], []),
    ):
        assert [
            each["seq"] for each in server.request("GET", search, key).json()["events"]
        ] == found
    resent = await player.act("chat", intent_id="whisper", text="¡Ándale!", to="gm")
    assert resent["seq"] == table["whisper_seq"]
    for id, frames in table["replay_frames"].items():
        replay = server.request("GET", f"/api/tables/{table['id']}/replays/{id}", gm.key).json()
        assert (len(replay["frames"]), replay["over"]) == (frames, id == "1")

    careers = server.request("GET", f"/api/tables/{table['id']}/careers", gm.key).json()["careers"]
    drawn = {"won": 0, "lost": 0, "drew": 1}
    assert {each["career"]: each["tally"] for each in careers} == dict.fromkeys(
        gm.view["fighters"], drawn
    )

    await gm.act("undo")
    for _ in range(20):
        await gm.auto()
    assert gm.view == await gm.fresh_view()
    return gm


async def test_sqlite(start_server, join, tmp_path):
    folder = unzip("tables.sqlite3", tmp_path / "old")
    size = (folder / "tables.sqlite3").stat().st_size
    server = start_server(redis_url=None, data_dir=folder)
    assert (folder / "tables.sqlite3").stat().st_size < size / 2
    for table in TABLES:
        await opens_whole(server, join, table)


async def test_redis_that_was_full_and_had_died_in_a_commit(old_redis, start_server, join):
    old_redis.kill()
    [log] = old_redis.folder.glob("appendonlydir/*.incr.aof")
    log.write_bytes(log.read_bytes() + b"*1\r\n$5\r\nMULTI\r\n*4\r\n$4\r\nHS")
    old_redis.start().call("CONFIG", "SET", "maxmemory", 1)
    server = start_server(redis_url=old_redis.url)
    old_redis.call("CONFIG", "SET", "maxmemory", 0)
    assert {key.rpartition(b":")[2] for key in old_redis.call("KEYS", "*{*")} == {b"fields"}
    players = [await opens_whole(server, join, table) for table in TABLES]
    server.kill()
    old_redis.restart()
    server.start()
    for gm in players:
        assert await gm.fresh_view() == gm.view


async def test_a_backup(start_server, join, tmp_path):
    await turnbuckle("restore", SAMPLES / "tables.backup", "--data-dir", tmp_path / "new")
    server = start_server(redis_url=None, data_dir=tmp_path / "new")
    for table in TABLES:
        await opens_whole(server, join, table)


async def test_backing_up_an_old_store_leaves_it_as_it_was(old_redis, start_server, join, tmp_path):
    keys = set(old_redis.call("KEYS", "*"))
    await turnbuckle("backup", tmp_path / "backup", "--redis-url", old_redis.url)
    assert set(old_redis.call("KEYS", "*")) == keys
    await turnbuckle("restore", tmp_path / "backup", "--data-dir", tmp_path / "new")
    await opens_whole(start_server(redis_url=None, data_dir=tmp_path / "new"), join, TABLES[0])


def shared(value, other):
    """Without the fields that only one of the two formats has."""
    if not isinstance(value, dict):
        return value
    return {name: shared(value[name], other[name]) for name in value if name in other}


@pytest.mark.parametrize("game", ["luchador", "slayer"])
async def test_a_character_file(server, join, game):
    file = (SAMPLES / f"{game}.character.json").read_bytes()
    gm = await join(server, server.create_table(game, demo=False), "gm")
    await gm.act("import_character", file=b64encode(file).decode(), side="Visitors")
    [id] = gm.view["fighters"]
    answer = await gm.ask("query", {"kind": "export_character", "fighter": id})
    before, after = (json.loads(text)["character"] for text in (file, answer["result"]["text"]))
    assert before.keys() <= after.keys()
    assert shared(after, before) == shared(before, after)


def test_its_results_count_in_the_records(server):
    """Las Estrellas won a match of teams, and then Don Molcajete a battle royale."""
    table = import_(server, (SAMPLES / "two-matches.turnbuckle").read_bytes()).json()
    found = server.request("GET", f"/api/tables/{table['id']}/careers", table["keys"]["player"])
    fights = {each["name"]: each["fights"] for each in found.json()["careers"]}
    assert {name: [each["verdict"] for each in own] for name, own in fights.items()} == {
        "Colibrí de Neón": ["won", "lost"],
        "Doctora Nudo": ["won", "lost"],
        "Don Molcajete": ["lost", "won"],
        "Rey Cempasúchil": ["lost", "lost"],
    }
    assert fights["Doctora Nudo"][0]["how"] == "pinned"
