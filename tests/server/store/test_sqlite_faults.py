"""The embedded store on a full disk, under a limit on the size of files, and in a damaged file."""

import resource
import sqlite3
from contextlib import closing

import pytest

from tests.support.cli import turnbuckle
from tests.support.stores import noise, opened
from turnbuckle_server.store.contract import StoreUnfit

MEGABYTE = 2**20


def file_of(server):
    return server.settings["data_dir"] / "tables.sqlite3"


def limit_files(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


async def test_at_a_file_size_limit_the_status_holds_and_deleting_gives_room_back(
    start_server, join
):
    server = start_server(redis_url=None, heartbeat_seconds=0.02)
    large, table = server.create_table(), server.create_table()
    server.stop()
    async with opened(data_dir=server.settings["data_dir"]) as store:
        for name in "abc":
            await store.put_blob(large["id"], name, noise(name, MEGABYTE), quota=9 * MEGABYTE)
    gm = await join(server.start(), table, "gm")
    limit_files(server, file_of(server).stat().st_size + 1_400_000)
    lines = (noise(number, 1000).hex() for number in range(5000))
    while (answer := await gm.attempt("chat", text=next(lines)))["type"] == "ack":
        pass
    assert answer["code"] == "store_full"
    for _ in range(20):
        assert (await gm.attempt("chat", text="short"))["code"] == "store_full"
    assert [frame["store"] for frame in gm.frames if frame["type"] == "status"] == ["full"]
    assert "ulimit -f" in server.output
    assert file_of(server).stat().st_size > 3 * MEGABYTE

    assert (
        server.request("DELETE", f"/api/tables/{large['id']}", server.host_key).status_code == 204
    )
    # The chat is left, and a sealing that is under way may hold some of it twice.
    assert file_of(server).stat().st_size < 2 * MEGABYTE
    await gm.until(lambda: gm.store == "up")
    await gm.act("chat", text="room at last")


async def test_an_emptied_file_is_not_taken_for_a_first_start(tmp_path):
    (tmp_path / "tables.sqlite3").touch()
    with pytest.raises(StoreUnfit, match=r"tables\.sqlite3 is damaged: it is empty"):
        async with opened(data_dir=tmp_path):
            pass


def overwrite_page_with(path, mark):
    data = bytearray(path.read_bytes())
    start = data.index(mark) // 4096 * 4096
    data[start : start + 4096] = b"\xff" * 4096
    path.write_bytes(data)


async def test_a_damaged_file_is_refused_and_its_sound_tables_are_saved(start_server, tmp_path):
    server = start_server(redis_url=None)
    lost, kept = server.create_table(), server.create_table()
    server.stop()
    folder, picture = server.settings["data_dir"], noise(1, 50_000)
    async with opened(data_dir=folder) as store:
        await store.put_blob(lost["id"], "picture", picture, quota=MEGABYTE)
    overwrite_page_with(file_of(server), picture[20_000:20_008])
    assert "tables.sqlite3 is damaged" in (await turnbuckle("serve", "--data-dir", folder)).output

    (file := tmp_path / "all.backup").write_text("yesterday's")
    result = await turnbuckle("backup", file, "--data-dir", folder)
    assert (result.exit_code, file.read_text()) == (1, "yesterday's")
    assert f"Table {lost['id']} was left out" in result.output
    await turnbuckle("restore", f"{file}.incomplete", "--data-dir", tmp_path / "new")
    async with opened(data_dir=tmp_path / "new") as store:
        assert await store.tables() == [kept["id"]]


async def test_a_damaged_table_says_so_and_the_others_play_on(start_server, client, join):
    server = start_server(redis_url=None)
    lost, kept = server.create_table(), server.create_table()
    with closing(sqlite3.connect(file_of(server))) as db, db:
        db.execute("UPDATE fields SET data = zeroblob(99) WHERE name = 'snapshot' AND key = 1")
    for _ in range(2):
        reject = await (await client(server, lost, "gm").open()).hello()
        assert (reject["code"], reject["retry"]) == ("store_damaged", False)
    assert "a stored record cannot be read" in server.output
    await (await join(server, kept, "gm")).auto()
    assert server.request("DELETE", f"/api/tables/{lost['id']}", server.host_key).status_code == 204
