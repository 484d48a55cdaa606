"""One suite for every store, with and without an object store."""

import asyncio
import time
import uuid

import pytest

from tests.support.stores import (
    change,
    commit,
    head_of,
    noise,
    opened,
    receipts_of,
    rows_of,
    state_of,
    sweep,
)
from turnbuckle_server.store import sealing
from turnbuckle_server.store.contract import Contents, Head, NoSuchTable, Row, Stale
from turnbuckle_server.store.encoding.packing import pack
from turnbuckle_server.store.encoding.receipt_filter import ReceiptFilter
from turnbuckle_server.store.encoding.receipts import was_lost
from turnbuckle_server.store.encoding.segments import segments_of

BINARY = bytes(range(256))


@pytest.fixture(params=["redis", "sqlite", "redis and objects", "sqlite and objects"])
async def store(request, start_redis, tmp_path):
    url = start_redis().url if "redis" in request.param else None
    blob_url = (tmp_path / "objects").as_uri() if "objects" in request.param else None
    async with opened(url, data_dir=tmp_path / "data", blob_url=blob_url) as store:
        yield store


@pytest.fixture
async def table(store):
    await store.create("table", Contents(0, {"a": b"1", "b": b"2"}))
    return "table"


@pytest.fixture
async def first(store, table):
    return await head_of(store, table)


def objects(tmp_path):
    return [path for path in tmp_path.glob("objects/**/*") if path.is_file()]


async def play(store, table, commits, size=9000):
    """Commits of three changes, sealed after every other one. Returns their events."""
    head, rows = await head_of(store, table), []
    for number in range(commits):
        made = [Row(seq, noise(seq, size)) for seq in range(head.seq + 1, head.seq + 4)]
        changes = [change(f"r{seq}", {"events": data}, a=b"%d" % seq) for seq, data in made]
        head, rows = await commit(store, table, head, *changes), rows + made
        if number % 2:
            await store.seal(table)
            await store.upkeep.move_blobs()
    return rows


async def test_a_commit_writes_removes_and_moves_the_head(store, table, first):
    changes = change("x", a=b"3", c=b"4"), change("é:y", a=BINARY, b=None)
    head = await commit(store, table, first, *changes)
    assert head.seq == 2
    for _ in ("in the log", "sealed"):
        assert await state_of(store, table) == (head, {"a": BINARY, "c": b"4"})
        receipts = await receipts_of(store, table)
        assert [receipts.seq_of(id) for id in ("x", "é:y", "z")] == [1, 2, None]
        await store.seal(table)


async def test_a_commit_on_any_other_head_writes_nothing(store, table, first):
    head = await commit(store, table, first, change("x", a=b"3"))
    for base in (first, Head(1, "same number, other history"), Head(9, "ahead")):
        stale = await commit(store, table, base, change("y", a=b"4"))
        assert isinstance(stale, Stale)
        assert [missed.head for missed in stale.missed] == ([head] if base == first else [])
        assert was_lost(base, (await store.load(table)).receipts, head.seq) == (base != first)
    assert not was_lost(head, (await store.load(table)).receipts, head.seq)
    assert await state_of(store, table) == (head, {"a": b"3", "b": b"2"})
    assert (await receipts_of(store, table)).seq_of("y") is None


async def test_a_commit_without_changes_only_checks_the_head(store, table, first):
    assert await commit(store, table, first) == first
    visit = await store.visit(table, b"note", 5)
    assert (visit.head, visit.peers, visit.full) == (first, {}, False)


async def test_one_of_many_racing_commits_wins(store, table, first):
    racing = [commit(store, table, first, change(f"r{n}", a=b"%d" % n)) for n in range(150)]
    outcomes = await asyncio.gather(*racing)
    [winner] = [n for n, outcome in enumerate(outcomes) if isinstance(outcome, Head)]
    assert (await state_of(store, table))[1]["a"] == b"%d" % winner


async def test_any_range_reads_the_same_wherever_its_rows_lie(store, table):
    rows = await play(store, table, 4) + await play(store, table, 3, size=10)
    await commit(store, table, await head_of(store, table), change("quiet"), change("too"))
    for first in range(24):
        for last in (first, first + 4, 99):
            wanted = [row for row in rows if first <= row.seq <= last]
            assert await rows_of(store, table, "events", first, last) == wanted
        latest = await store.latest(table, "events", last=first, limit=8)
        assert latest == rows[:first][-8:]
    assert await store.latest(table, "patches", limit=2) == []
    assert (await store.load(table)).snapshot.events == rows


async def test_racing_seals_and_commits_lose_nothing(store, table):
    playing = asyncio.create_task(play(store, table, 20))
    while not playing.done():
        found, *_ = await asyncio.gather(
            rows_of(store, table, "events"), store.seal(table), store.upkeep.tidy_tables()
        )
        assert [row.seq for row in found] == list(range(1, len(found) + 1))
    assert await rows_of(store, table, "events") == playing.result()


async def test_ids_are_remembered_for_thirty_days(store, table, first, monkeypatch):
    await commit(store, table, first, *(change(f"r{seq}") for seq in range(1, 3001)))
    await store.seal(table)
    await store.create("copy", await store.contents(table))
    for each in (table, "copy"):
        assert len((await store.load(each)).receipts) <= 15_000
        assert ReceiptFilter((await store.load(each)).older_ids, time.time()).may_hold("r7")
        assert (await receipts_of(store, each)).seq_of("r7") == 7
    monkeypatch.setattr(sealing, "KEPT_SECONDS", -1)
    await sweep(store)
    assert (await store.blobs.listed(table))[0] == set()
    receipts = await receipts_of(store, table)
    assert (receipts.seq_of("r7"), receipts.seq_of("r3000")) == (None, 3000)


async def test_a_table_is_created_with_all_of_its_history(store):
    rows = [Row(seq, BINARY) for seq in range(1201)]
    history = list(segments_of({"checkpoints": rows, "events": rows[5:7]}))
    await store.create("old", Contents(1200, {"header": b"1"}, history, {"map": BINARY}))
    await store.create("table", await store.contents("old"))
    head, documents = await state_of(store, "table")
    assert (head.seq, documents) == (1200, {"header": b"1"})
    assert await rows_of(store, "table", "checkpoints") == rows
    assert await rows_of(store, "table", "events") == rows[5:7]
    assert await store.blob("table", "map") == BINARY
    await commit(store, "table", head, change("x", header=b"2"))
    assert await store.document("table", "header") == b"2"


async def test_blobs_stay_within_their_quota(store, table, tmp_path):
    racing = (store.put_blob(table, name, b"12345", quota=8) for name in ("one", "two"))
    assert sorted(await asyncio.gather(*racing)) == [False, True]
    [(name, size)] = (await store.blob_sizes(table)).items()
    assert (size, await store.blob(table, name)) == (5, b"12345")
    await store.delete_blob(table, name)
    assert await store.blob(table, name) is None
    await sweep(store)
    assert objects(tmp_path) == []


async def test_making_room_deletes_the_oldest_half_or_chosen_rows(store, table, tmp_path):
    rows = await play(store, table, 8)
    used = (await store.visit(table, b"", 0)).seal.used
    await store.delete_oldest_history(table)
    assert await rows_of(store, table, "events") == rows[12:]
    await store.rewrite_history(table, lambda page: {**page, "events": page["events"][:1]})
    await sweep(store)
    assert await rows_of(store, table, "events") == [rows[12], rows[18]]
    assert (await store.visit(table, b"", 0)).seal.used <= used - 22 * 8990
    in_store = [name for name in await store.backend.names(table) if name.startswith("blob:")]
    assert len(in_store + objects(tmp_path)) == 2


async def test_deleting_leaves_nothing_and_nothing_brings_it_back(store, table, tmp_path):
    await play(store, table, 3)
    await store.put_blob(table, "map", BINARY, quota=999)
    head = await head_of(store, table)
    assert await store.tables() == [table]
    await store.delete(table)
    for call in (
        store.load(table),
        commit(store, table, head, change("y", a=b"1")),
        store.put_blob(table, "map", BINARY, quota=999),
        store.visit(table, b"", 5),
        store.seal(table),
        rows_of(store, table, "events"),
    ):
        with pytest.raises(NoSuchTable):
            await call
    assert await store.tables() == await store.backend.names(table) == objects(tmp_path) == []
    assert await store.blob_sizes(table) == await store.backend.drafts() == {}


async def test_a_kept_value_is_set_once(store):
    assert [await store.keep("name", "one"), await store.keep("name", "two")] == ["one", "one"]


async def test_on_redis_the_loser_of_a_race_has_the_next_turn(redis):
    table = uuid.uuid4().hex
    peers = f"turnbuckle:{{{table}}}:peers"
    async with opened(redis.url) as quick, opened(redis.url) as slow:
        await quick.create(table, Contents(0, {"a": b"1"}))
        first = await head_of(quick, table)
        head = await commit(quick, table, first, change("quick"))
        assert isinstance(await commit(slow, table, first, change("slow")), Stale)
        # Turns are timed, so this one is made to last.
        holder = slow.backend._process
        assert redis.call("HGET", peers, "turn").endswith(holder.encode())
        redis.call("HSET", peers, "turn", pack(2**50) + pack(holder))
        again = asyncio.create_task(commit(quick, table, head, change("quick again")))
        await quick.ping()
        await quick.ping()
        assert (await commit(slow, table, head, change("slow"))).seq == 2
        assert isinstance(await again, Stale)
        await quick.delete(table)
