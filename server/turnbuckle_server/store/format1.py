"""Bringing tables from the layout of format 1 into today's."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from turnbuckle_server.logs import log
from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import SERIES, NoSuchTable, Row, Segment, Series
from turnbuckle_server.store.encoding.segments import SEGMENT_CHANGES, pack_segment
from turnbuckle_server.store.whole_tables import create

ReadRows = Callable[[Series, int, int], Awaitable[list[Row]]]


async def upgrade(blobs: Blobs) -> None:
    """The old copy goes only once the new one is whole, so this can be stopped at any point."""
    old = blobs.backend.old
    for table in await old.ids():
        await old.freeze(table)
        # An import that was killed left parts of a table, and no head.
        with suppress(NoSuchTable):
            await create(blobs, table, await old.read(table), upgrading=True)
            log.info("Table brought to the new storage layout", extra={"table": table})
        await old.remove(table)
    await old.finish()


async def old_history(read: ReadRows, seq: int) -> list[Segment]:
    segments = []
    for first in range(0, seq + 1, SEGMENT_CHANGES):
        last = min(first + SEGMENT_CHANGES - 1, seq)
        rows = {series: await read(series, first, last) for series in SERIES}
        if data := await asyncio.to_thread(pack_segment, rows):
            segments.append(Segment(first, last, data))
    return segments
