"""Redis dies in the middle of a write, is started, takes a commit, and is started again."""

import pytest

from tests.support.stores import change, commit, head_of, noise, opened, rows_of, state_of, sweep
from turnbuckle_server.store.contract import Contents

TABLE = "t"


@pytest.fixture
def redis(start_redis):
    """Without flushes, which only a loss of power would need."""
    return start_redis(appendfsync="no")


def log_of(redis):
    [path] = redis.folder.glob("appendonlydir/*.incr.aof")
    return path


async def cuts_of(redis, work, offsets):
    """Leave Redis as it would be after a crash at each of the `offsets` into what `work` logs."""
    start = log_of(redis).stat().st_size
    await work
    whole = log_of(redis).read_bytes()
    assert b"MULTI" not in whole
    for offset in offsets(whole[start:]):
        redis.kill()
        log_of(redis).write_bytes(whole[: start + offset])
        redis.start()
        yield start + offset == len(whole)


def every_byte(logged):
    return range(len(logged) + 1)


def around_each_command(logged):
    starts = [at + 2 for at in range(len(logged)) if logged.startswith(b"\r\n*", at)]
    return [at + step for at in (*starts, len(logged)) for step in (-20, 0)]


async def takes_a_commit_that_lasts(redis, store):
    before = await rows_of(store, TABLE, "events")
    line = change("next", {"events": b"next"}, a=b"next")
    head = await commit(store, TABLE, await head_of(store, TABLE), line)
    redis.restart()
    assert await rows_of(store, TABLE, "events") == [*before, (head.seq, b"next")]
    found, documents = await state_of(store, TABLE)
    assert (found, documents["a"]) == (head, b"next")
    return documents


def keys_of(redis):
    return {key.decode().rpartition(":")[2] for key in redis.call("KEYS", "*")} - {"store-id"}


async def test_a_commit_cut_at_any_byte_is_whole_or_absent_and_harms_no_later_one(redis):
    async with opened(redis.url) as store, opened(redis.url) as peer:
        await store.create(TABLE, Contents(0, {"a": b"1"}))
        await peer.visit(TABLE, b"", 60)
        torn = change("x", {"events": b"e"}, b=b"2")
        work = commit(store, TABLE, await head_of(store, TABLE), torn)
        async for whole in cuts_of(redis, work, every_byte):
            assert (await head_of(store, TABLE)).seq == whole
            assert ("b" in await takes_a_commit_that_lasts(redis, store)) == whole


@pytest.mark.parametrize("objects", [False, True], ids=["in Redis", "in an object store"])
async def test_sealing_cut_anywhere_keeps_every_row(redis, tmp_path, objects):
    async with opened(redis.url, blob_url=(tmp_path / "o").as_uri() if objects else None) as store:
        await store.create(TABLE, Contents(0, {"a": b"1"}))
        rows = [(seq, noise(seq, 9000)) for seq in (1, 2, 3)]
        for seq, data in rows:
            await commit(
                store, TABLE, await head_of(store, TABLE), change(str(seq), {"events": data})
            )
        async for _ in cuts_of(redis, sweep(store), around_each_command):
            assert await rows_of(store, TABLE, "events") == rows
            await takes_a_commit_that_lasts(redis, store)
            await store.upkeep.tidy_tables()
            await store.upkeep.move_blobs()
            assert (await rows_of(store, TABLE, "events"))[:3] == rows
            assert not any(name.startswith("log:") for name in await store.backend.names(TABLE))


@pytest.mark.parametrize("old", [None, b"old"], ids=["creating", "replacing"])
async def test_storing_a_table_cut_anywhere_leaves_the_old_or_the_new(redis, old):
    async with opened(redis.url) as store:
        await store.create(
            TABLE if old else "other", Contents(0, {"a": old or b"1"}, (), {"p": b"old"})
        )
        seen, work = set(), store.create(TABLE, Contents(0, {"a": b"new"}, (), {"p": b"new"}))
        async for _ in cuts_of(redis, work, around_each_command):
            await sweep(store)
            assert keys_of(redis) == {"tables", "fields"}
            seen.add(picture := await store.blob(TABLE, "p"))
            assert (TABLE in await store.tables()) == bool(picture)
            if picture:
                assert (await state_of(store, TABLE))[1] == {"a": picture}
                await takes_a_commit_that_lasts(redis, store)
        assert seen == {old, b"new"}


async def test_deleting_cut_anywhere_leaves_all_or_nothing(redis):
    async with opened(redis.url) as store:
        await store.create(TABLE, Contents(0, {"a": b"1"}))
        seen = set()
        async for _ in cuts_of(redis, store.delete(TABLE), around_each_command):
            await sweep(store)
            seen.add(kept := await store.tables() == [TABLE])
            if kept:
                await takes_a_commit_that_lasts(redis, store)
            else:
                assert keys_of(redis) == set()
        assert seen == {True, False}
