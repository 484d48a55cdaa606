"""What the server asks of its store, the same on Redis and SQLite."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from turnbuckle_server.store import history, sealing, trimming, whole_tables
from turnbuckle_server.store.backend import Backend
from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import (
    LAST_SEQ,
    Commit,
    Contents,
    Notify,
    Row,
    Seal,
    Series,
    Stale,
    Visit,
)
from turnbuckle_server.store.encoding.layout import DOCUMENT, read_head
from turnbuckle_server.store.encoding.packing import pack
from turnbuckle_server.store.log import commit_fields, entry_names, read_entry, read_tail
from turnbuckle_server.store.objects import Objects
from turnbuckle_server.store.opening import OPENING_FIELDS, Opened, opened
from turnbuckle_server.store.upkeep import Upkeep

# A process that is further behind than this loads the table again.
MOST_CHANGES_FOLLOWED = 1000
SEALS_AT_ONCE = 2


class Store:
    """Any call may raise `StoreDown` or `StoreDamaged`, and most may raise `NoSuchTable`."""

    def __init__(self, backend: Backend, objects: Objects | None = None) -> None:
        self.backend = backend
        self.blobs = Blobs(backend, objects)
        self.upkeep = Upkeep(self.blobs)
        self._sealing = asyncio.Semaphore(SEALS_AT_ONCE)

    def serve(self, notify: Notify) -> None:
        """Begin the upkeep, and pass on peers' messages, `HEAD_MOVED` and `PEERS_CHANGED`."""
        self.backend.listen(notify)
        self.upkeep.start()

    async def aclose(self) -> None:
        await self.upkeep.stop()
        await self.backend.aclose()

    async def ping(self) -> None:
        await self.backend.ping()

    async def keep(self, name: str, value: str) -> str:
        return await self.backend.keep(name, value)

    async def tables(self) -> list[str]:
        return await self.backend.tables()

    async def create(self, table: str, contents: Contents) -> None:
        """Any table of this id stays as it is until the new one is whole."""
        await whole_tables.create(self.blobs, table, contents, upgrading=False)

    async def contents(self, table: str) -> Contents:
        return await whole_tables.gather(self.blobs, table)

    async def delete(self, table: str) -> None:
        [folder] = await self.backend.read(table, "folder", bulk=True)
        await self.backend.delete(table)
        await self.blobs.delete_folder(folder)

    async def load(self, table: str) -> Opened:
        """It never needs the object store."""
        tail = await read_tail(self.backend, table, *OPENING_FIELDS, bulk=False)
        return opened(tail, tail.commits())

    async def document(self, table: str, name: str) -> bytes | None:
        """One of those that are listed without opening the table."""
        return (await self.backend.read(table, DOCUMENT + name, bulk=True))[0]

    async def mark_used(self, table: str, now: float) -> None:
        """`expect` keeps this from bringing back a table that has just been deleted."""
        if folder := (await self.backend.read(table, "folder"))[0]:
            used = {"used": str(now).encode()}
            await self.backend.write(table, used, expect={"folder": folder}, makes_room=True)

    async def last_used(self, table: str) -> float:
        return float((await self.backend.read(table, "used", bulk=True))[0] or 0)

    async def commit(self, table: str, commit: Commit, *, waiting: bool = True) -> Stale | None:
        """Write durably if the base is the head. None is success."""
        fields = commit_fields(commit)
        head = await self.backend.commit(table, pack(commit.base), fields, waiting=waiting)
        if head is None:
            return None
        if not 0 < (last := read_head(head).seq) - commit.base.seq <= MOST_CHANGES_FOLLOWED:
            return Stale([])
        entries = await self.backend.read(table, *entry_names(commit.base.seq, last))
        return Stale([read_entry(entry) for entry in entries if entry])

    async def older_receipts(self, table: str) -> list[tuple[bytes, int]]:
        return await history.older_receipts(self.blobs, table)

    async def seal(self, table: str) -> None:
        async with self._sealing:
            await sealing.seal(self.backend, table, in_use=await self.backend.is_open(table))
        self.upkeep.move_blobs_of(table)

    async def seal_of(self, table: str) -> Seal:
        return (await read_tail(self.backend, table, last=0)).seal

    def pages(
        self,
        table: str,
        *series: Series,
        first: int = 0,
        last: int = LAST_SEQ,
        backwards: bool = False,
    ) -> AsyncGenerator[history.Page]:
        return history.pages(self.blobs, table, series, first, last, backwards=backwards)

    async def latest(
        self, table: str, series: Series, *, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        """The latest `limit` rows up to `last` inclusive, oldest first."""
        rows: list[Row] = []
        async with aclosing(self.pages(table, series, last=last, backwards=True)) as pages:
            async for page in pages:
                if len(rows := page[series] + rows) >= limit:
                    break
        return rows[-limit:]

    async def fight_marks(self, table: str, first: int, last: int) -> list[Row]:
        return await history.marks(self.blobs, table, "fights", first, last)

    async def strike_marks(self, table: str, first: int, last: int) -> list[Row]:
        return await history.marks(self.blobs, table, "strikes", first, last)

    def indexed_events(
        self, table: str, first: int, last: int, *, backwards: bool
    ) -> AsyncGenerator[history.IndexedEvents]:
        return history.indexed_events(self.blobs, table, first, last, backwards=backwards)

    async def delete_oldest_history(self, table: str) -> None:
        await trimming.delete_oldest(self.blobs, table)

    async def rewrite_history(self, table: str, rewrite: trimming.Rewrite) -> None:
        await trimming.rewrite_history(self.blobs, table, rewrite)
        self.upkeep.move_blobs_of(table)

    async def put_blob(self, table: str, name: str, data: bytes, *, quota: int) -> bool:
        """Store a blob under a new name, unless the table's would then exceed `quota` bytes."""
        return await self.blobs.put_file(table, name, data, quota)

    async def blob(self, table: str, name: str) -> bytes | None:
        return await self.blobs.get(table, name) if name in await self.blob_sizes(table) else None

    async def blob_sizes(self, table: str) -> dict[str, int]:
        return await self.blobs.sizes(table)

    async def delete_blob(self, table: str, name: str) -> None:
        await self.blobs.delete_file(table, name)

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        return await self.backend.visit(table, note, seconds)

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        await self.backend.send_to_peers(peers, table, message)
