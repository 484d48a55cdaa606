"""Tables as format 1 kept them in Redis: a hash or a stream for each kind of thing."""

import asyncio
from collections.abc import Awaitable, Callable

from turnbuckle_server.store.contract import SERIES, Contents, NoSuchTable, Row, Series
from turnbuckle_server.store.encoding.receipts import records_from_old
from turnbuckle_server.store.format1 import old_history
from turnbuckle_server.store.redis.calls import Lane, Script
from turnbuckle_server.store.redis.keys import INDEX, key

PARTS = ("head", "frozen", "documents", "receipts", "blobs", "recent", "turn", *SERIES)
FREEZE, LOAD = Script("freeze_old"), Script("load_old")


class OldRedisTables:
    def __init__(self, lane: Lane, relist: Callable[[str], Awaitable[None]]) -> None:
        self._lane = lane
        self._relist = relist

    async def ids(self) -> list[str]:
        listed = [table.decode() for table in await self._lane.call("SMEMBERS", INDEX)]
        found = await asyncio.gather(*(self._lane.call("EXISTS", *_keys(id)) for id in listed))
        return [table for table, keys in zip(listed, found, strict=True) if keys]

    async def freeze(self, table: str) -> None:
        await self._lane.run(FREEZE, [key(table, part) for part in ("head", "frozen", "turn")])

    async def read(self, table: str) -> Contents:
        keys = [key(table, part) for part in ("head", "frozen", "documents")]
        if (reply := await self._lane.run(LOAD, keys)) is None:
            raise NoSuchTable(table)
        seq, flat = int(reply[0]), reply[1]
        documents = {name.decode(): data for name, data in zip(flat[::2], flat[1::2], strict=True)}

        async def rows(series: Series, first: int, last: int) -> list[Row]:
            found = await self._lane.call("XRANGE", key(table, series), first, last)
            return [Row(int(id.partition(b"-")[0]), fields[b"row"]) for id, fields in found]

        receipts = {id: int(seq) for id, seq in (await self._hash(table, "receipts")).items()}
        history, blobs = await old_history(rows, seq), await self._hash(table, "blobs")
        return Contents(seq, documents, history, blobs, records_from_old(receipts, seq))

    async def _hash(self, table: str, part: str) -> dict[str, bytes]:
        found = await self._lane.call("HGETALL", key(table, part))
        return {name.decode(): value for name, value in found.items()}

    async def remove(self, table: str) -> None:
        await self._lane.call("UNLINK", *_keys(table), key(table, "peers"))
        await self._relist(table)

    async def finish(self) -> None:
        """The keys went with their tables."""


def _keys(table: str) -> list[str]:
    return [key(table, part) for part in PARTS]
