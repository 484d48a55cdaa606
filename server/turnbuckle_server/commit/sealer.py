"""When an open table's log is sealed: as it grows, and as the table leaves memory."""

import asyncio
from collections.abc import Callable

from turnbuckle_server.logs import log
from turnbuckle_server.settings import MEGABYTE, Settings
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import Commit, NoSuchTable, StoreDamaged, StoreDown, Visit

MOST_UNSEALED_BYTES = 4 * MEGABYTE
# What is not sealed does not count against the quota yet, so it is kept to a small part of it.
SEALS_TO_A_QUOTA = 16


class Sealer:
    """Sealing runs beside play, and never holds it up."""

    def __init__(self, id: str, store: Store, settings: Settings, done: Callable[[], None]) -> None:
        self._id = id
        self._store = store
        self._done = done
        self._most_changes = settings.seal_changes
        self._most_bytes = min(MOST_UNSEALED_BYTES, settings.table_quota // SEALS_TO_A_QUOTA)
        self._sealed = self._bytes = 0
        self._was_full = False
        self._task: asyncio.Task[None] | None = None

    def saw(self, visit: Visit) -> None:
        """Sealing frees memory, so a full store is a reason for it."""
        self._sealed = visit.seal.seq
        if visit.full and not self._was_full:
            self._begin(visit.head.seq)
        self._was_full = visit.full

    def committed(self, commit: Commit) -> None:
        for change in commit.changes:
            for data in (*change.written.values(), *change.rows.values()):
                self._bytes += len(data or b"")
        seq = commit.head.seq
        if seq - self._sealed >= self._most_changes or self._bytes >= self._most_bytes:
            self._begin(seq)

    def _begin(self, seq: int) -> None:
        if seq > self._sealed and (self._task is None or self._task.done()):
            self._sealed, self._bytes = seq, 0
            self._task = asyncio.create_task(self._seal())
            self._task.add_done_callback(lambda _: self._done())

    async def finish(self) -> None:
        if self._task is not None:
            await self._task
        await self._seal()

    async def _seal(self) -> None:
        """Whatever fails here is left to the next sealing, or to the store's upkeep."""
        try:
            await self._store.seal(self._id)
        except (StoreDown, NoSuchTable):
            pass
        except StoreDamaged as error:
            log.error("This table is damaged", extra={"table": self._id, "cause": str(error)})
