"""Using a store directly, as the commit loop does."""

import random
import uuid
from contextlib import aclosing, asynccontextmanager

from turnbuckle_server.settings import Settings
from turnbuckle_server.store import open_store
from turnbuckle_server.store.contract import LAST_SEQ, Commit, StoredChange
from turnbuckle_server.store.encoding.receipts import Receipts


@asynccontextmanager
async def opened(redis_url=None, *, reading=False, **settings):
    given = Settings(**{"redis_url": redis_url, "blob_url": None, **settings})
    async with aclosing(await open_store(given, reading=reading)) as store:
        yield store


def change(receipt, rows=None, **written):
    return StoredChange(1_800_000_000_000, receipt, written, rows or {})


def noise(seed, size):
    """Bytes that do not compress."""
    return random.Random(seed).randbytes(size)


async def commit(store, table, base, *changes):
    """The new head, or why there is none."""
    made = Commit(base, uuid.uuid4().hex, changes)
    return await store.commit(table, made) or made.head


async def head_of(store, table):
    return (await store.load(table)).head


async def state_of(store, table):
    loaded = await store.load(table)
    return loaded.head, loaded.snapshot.documents


async def rows_of(store, table, series, first=0, last=LAST_SEQ):
    pages = store.pages(table, series, first=first, last=last)
    return [row async for page in pages for row in page[series]]


async def receipts_of(store, table):
    loaded, receipts = await store.load(table), Receipts()
    for records, last in [*await store.older_receipts(table), (loaded.receipts, loaded.head.seq)]:
        receipts.add(records, last)
    return receipts


async def sweep(store):
    """All of the upkeep, with nothing too new to be cleared away."""
    await store.upkeep.discard_drafts(seconds=0)
    await store.upkeep.tidy_tables()
    await store.upkeep.move_blobs()
    await store.upkeep.collect_orphans(seconds=-60)
