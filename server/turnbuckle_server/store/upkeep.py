"""Finishing what a crash or an outage left undone. Any number of processes may do it at once."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from turnbuckle_server.logs import log
from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import NoSuchTable, StoreDamaged, StoreDown
from turnbuckle_server.store.sealing import seal
from turnbuckle_server.store.trimming import forget_old_receipts
from turnbuckle_server.store.whole_tables import discard, store_id

DRAFT_SECONDS = 10
# A blob is written before anything refers to it, so a new one is not yet an orphan.
ORPHAN_SECONDS = 3600
RETRY_SECONDS, SWEEP_SECONDS = 3, 3600


class Upkeep:
    def __init__(self, blobs: Blobs) -> None:
        self._blobs = blobs
        self._backend = blobs.backend
        self._to_move = set[str]()
        self._wanted = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self.repeat(self.discard_drafts, RETRY_SECONDS)
        self.repeat(self._move_when_wanted, 0)
        self.repeat(self.tidy_tables, SWEEP_SECONDS)
        self.repeat(self.collect_orphans, SWEEP_SECONDS)

    def repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        """Do this now and then, until the store closes."""
        self._tasks.append(asyncio.create_task(_repeat(work, seconds)))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def move_blobs_of(self, table: str) -> None:
        """Sealing writes to the table's own fields, so that it never waits for the object store."""
        if self._blobs.objects:
            self._to_move.add(table)
            self._wanted.set()

    async def _move_when_wanted(self) -> None:
        await self._wanted.wait()
        await self.move_blobs()
        self._wanted.clear()

    async def move_blobs(self) -> None:
        while self._to_move:
            table = self._to_move.pop()
            try:
                await self._blobs.move_out(table)
            except StoreDown:
                self._to_move.add(table)
                raise

    async def discard_drafts(self, seconds: float = DRAFT_SECONDS) -> None:
        """Those of imports and restores that were killed."""
        for (table, draft), renewed in (await self._backend.drafts()).items():
            if abs(time.time() - renewed) >= seconds:
                await discard(self._blobs, table, draft)

    async def tidy_tables(self) -> None:
        for table in await self._backend.tables():
            try:
                await seal(self._backend, table, in_use=await self._backend.is_open(table))
                await forget_old_receipts(self._blobs, table)
                await self._blobs.remove_unlisted(table)
                self.move_blobs_of(table)
            except NoSuchTable:
                await self._backend.relist(table)
            except StoreDamaged as error:
                log.error("This table is damaged", extra={"table": table, "cause": str(error)})

    async def collect_orphans(self, seconds: float = ORPHAN_SECONDS) -> None:
        """Its first run also shows at once whether the object store can be reached."""
        if (objects := self._blobs.objects) is None:
            return
        store, written_before = await store_id(self._blobs), time.time() - seconds
        by_table: dict[str, set[str]] = {}
        async for key, written in objects.list(store):
            if written <= written_before:
                by_table.setdefault(key.split("/")[1], set()).add(key)
        for table, keys in by_table.items():
            with suppress(StoreDamaged):
                names, fields = await self._blobs.listed(table)
                for key in keys - {f"{fields['folder'].decode()}/{name}" for name in names}:
                    await objects.delete(key)


async def _repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    failing = False
    while True:
        try:
            await work()
            failing = False
        except (StoreDown, StoreDamaged) as error:
            if not failing:
                log.warning("The store's upkeep must wait", extra={"cause": str(error)})
            failing = True
        await asyncio.sleep(RETRY_SECONDS if failing else seconds)
