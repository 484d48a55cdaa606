"""One suite for every store."""

import asyncio
import uuid
from contextlib import aclosing

import pytest

from tests.support.processes import PATIENCE
from turnbuckle_server.store.contract import (
    Commit,
    Contents,
    Head,
    NoSuchTable,
    Repeated,
    Row,
    Stale,
    StoredChange,
)
from turnbuckle_server.store.redis_store import RedisStore
from turnbuckle_server.store.sqlite_store import SqliteStore

FIRST = Head(0, "first")
BINARY = bytes(range(256))


@pytest.fixture(params=["redis", "sqlite"])
async def store(request, redis, tmp_path):
    store = await RedisStore.open(redis.url) if request.param == "redis" else SqliteStore(tmp_path)
    yield store
    await store.aclose()


@pytest.fixture
async def table(store):
    table = uuid.uuid4().hex
    await store.create(table, FIRST.stamp, Contents(0, {"a": b"1", "b": b"2"}))
    yield table
    await store.delete(table)


def change(receipt, rows=None, **written):
    return StoredChange(1_800_000_000_000, receipt, written, rows or {})


async def commit(store, table, base, *changes):
    made = Commit(base, uuid.uuid4().hex, changes)
    return await store.commit(table, made, [change.receipt for change in changes]) or made.head


async def test_a_commit_writes_removes_and_moves_the_head(store, table):
    head = await commit(
        store, table, FIRST, change("x", a=b"3", c=b"4"), change("y", a=BINARY, b=None)
    )
    assert head.seq == 2
    assert await store.load(table) == (head, {"a": BINARY, "c": b"4"})
    assert await store.receipts(table) == {"first": 0, "x": 1, "y": 2, head.stamp: 2}


@pytest.mark.parametrize("base", [FIRST, Head(1, "same number, other history"), Head(9, "ahead")])
async def test_a_commit_on_any_other_head_writes_nothing(store, table, base):
    head = await commit(store, table, FIRST, change("x", a=b"3"))
    assert isinstance(await commit(store, table, base, change("y", a=b"4")), Stale)
    assert await store.load(table) == (head, {"a": b"3", "b": b"2"})
    assert await store.receipt(table, "y") is None


async def test_a_repeated_receipt_stops_the_whole_commit(store, table):
    head = await commit(store, table, FIRST, change("é:x", a=b"3"))
    for base in (head, FIRST):
        again = await commit(store, table, base, change("y", b=b"5"), change("é:x", a=b"4"))
        assert again == Repeated({"é:x": 1})
    assert await store.load(table) == (head, {"a": b"3", "b": b"2"})


async def test_a_commit_without_steps_only_checks_the_head(store, table):
    assert await commit(store, table, FIRST) == FIRST
    assert (await store.load(table))[0] == FIRST


async def test_one_of_many_racing_commits_wins(store, table):
    racing = [commit(store, table, FIRST, change(f"r{n}", a=b"%d" % n)) for n in range(150)]
    outcomes = await asyncio.gather(*racing)
    [winner] = [n for n, outcome in enumerate(outcomes) if isinstance(outcome, Head)]
    assert (await store.load(table))[1]["a"] == b"%d" % winner


async def test_rows_are_read_by_range_from_either_end(store, table):
    changes = [change(f"r{n}", {"events": b"%d" % n} if n != 3 else {}) for n in range(1, 7)]
    await commit(store, table, FIRST, *changes)
    assert await store.rows(table, "events", first=2, limit=2) == [Row(2, b"2"), Row(4, b"4")]
    assert await store.rows(table, "events", last=1, limit=9) == [Row(1, b"1")]
    assert await store.latest(table, "events", last=5, limit=2) == [Row(4, b"4"), Row(5, b"5")]
    assert await store.latest(table, "patches", limit=2) == []


async def test_a_table_is_created_with_all_of_its_history(store):
    rows = [Row(seq, BINARY) for seq in range(1201)]
    table = uuid.uuid4().hex
    contents = Contents(1200, {"a": b"1"}, {"checkpoints": rows}, {"map": BINARY}, {"x": 7})
    await store.create(table, "stamp", contents)
    assert await store.load(table) == (Head(1200, "stamp"), {"a": b"1"})
    assert await store.rows(table, "checkpoints", limit=2000) == rows
    assert await store.blob(table, "map") == BINARY
    assert await store.receipt(table, "x") == 7
    await store.delete(table)


async def test_blobs_stay_within_their_quota(store, table):
    assert await store.put_blob(table, "one", b"12345", quota=8)
    assert not await store.put_blob(table, "two", b"1234", quota=8)
    assert await store.put_blob(table, "one", b"12345678", quota=8)
    assert await store.blob_sizes(table) == {"one": 8}
    await store.delete_blob(table, "one")
    assert await store.blob(table, "one") is None


async def test_deleting_leaves_nothing_and_nothing_brings_it_back(store, table):
    head = await commit(store, table, FIRST, change("x", {"events": b"1"}))
    await store.put_blob(table, "map", BINARY, quota=999)
    assert table in await store.tables()
    await store.delete(table)
    for call in (
        store.load(table),
        commit(store, table, head, change("y", a=b"1")),
        store.put_blob(table, "map", BINARY, quota=999),
        store.visit(table, b"", 5),
    ):
        with pytest.raises(NoSuchTable):
            await call
    assert table not in await store.tables()
    assert await store.rows(table, "events", limit=1) == []
    assert await store.receipts(table) == await store.blob_sizes(table) == {}


async def test_a_visit_reports_the_head(store, table):
    head = await commit(store, table, FIRST, change("x"))
    assert await store.visit(table, b"note", 5) == (head, {}, False)


async def test_a_kept_value_is_set_once(store):
    name = uuid.uuid4().hex
    assert [await store.keep(name, "one"), await store.keep(name, "two")] == ["one", "one"]


async def test_on_redis_the_loser_of_a_race_has_the_next_turn(redis):
    table = uuid.uuid4().hex
    async with (
        aclosing(await RedisStore.open(redis.url)) as quick,
        aclosing(await RedisStore.open(redis.url)) as slow,
    ):
        await quick.create(table, FIRST.stamp, Contents(0, {"a": b"1"}))
        head = await commit(quick, table, FIRST, change("quick"))
        # Turns are timed, so this one is made to last.
        async with asyncio.timeout(PATIENCE):
            while not redis.call("PEXPIRE", f"turnbuckle:{{{table}}}:turn", 60_000):
                assert isinstance(await commit(slow, table, FIRST, change("slow")), Stale)
        again = asyncio.create_task(commit(quick, table, head, change("quick again")))
        await quick.ping()
        await quick.ping()
        assert (await commit(slow, table, head, change("slow"))).seq == 2
        assert isinstance(await again, Stale)
        await quick.delete(table)
