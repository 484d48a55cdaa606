"""Reading a table's rows, wherever each lies: in a closed part, the open segment or the log."""

import asyncio
from collections.abc import AsyncGenerator, Sequence

from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import Row, Rows, Series
from turnbuckle_server.store.fight_marks import fight_marks
from turnbuckle_server.store.layout import Index, Part, read_index
from turnbuckle_server.store.log import Tail, read_tail, rows_of
from turnbuckle_server.store.sealing import current_receipts
from turnbuckle_server.store.segments import read_segment

Page = dict[Series, list[Row]]


async def pages(
    blobs: Blobs, table: str, wanted: Sequence[Series], first: int, last: int, *, backwards: bool
) -> AsyncGenerator[Page]:
    """The rows from `first` to `last`, a segment at a time. Within a page the oldest is first."""
    sealed = ("index", "open:history")
    tail = await read_tail(blobs.backend, table, sealed=sealed, first=first, last=last)
    closed = _index(tail).history
    sources: list[Part | bytes | Tail] = [p for p in closed if p.first <= last and p.last >= first]
    if "index" in tail.fields and not (closed and closed[-1].last >= last):
        sources.append(tail.fields["open:history"])
    for source in [tail, *reversed(sources)] if backwards else [*sources, tail]:
        if isinstance(source, Tail):
            rows: Rows = rows_of(source.commits())
        else:
            data = await blobs.part(table, source) if isinstance(source, Part) else source
            rows = read_segment(data, wanted)
        yield {each: [row for row in rows[each] if first <= row.seq <= last] for each in wanted}


async def marks(blobs: Blobs, table: str, first: int, last: int) -> list[Row]:
    """The fights' marks from `first` to `last`, without those whose history has been deleted."""
    sealed = ("index", "open:fights")
    tail = await read_tail(blobs.backend, table, sealed=sealed, first=first, last=last)
    index = _index(tail)
    first = max(first, index.start)
    parts = [part for part in index.fights if part.first <= last and part.last >= first]
    segments = await asyncio.gather(*(blobs.part(table, part) for part in parts))
    found = [
        row
        for data in (*segments, tail.fields.get("open:fights", b""))
        for row in read_segment(data, ["fights"])["fights"]
    ]
    return [row for row in found + fight_marks(rows_of(tail.commits())) if first <= row.seq <= last]


async def older_receipts(blobs: Blobs, table: str) -> list[tuple[bytes, int]]:
    """The records that a table opens without, and the `seq` at which each run of them ends."""
    [packed] = await blobs.backend.read(table, "index", bulk=True)
    parts = current_receipts(read_index(packed)) if packed else []
    found = await asyncio.gather(*(blobs.part(table, part) for part in parts))
    return [(records, part.last) for records, part in zip(found, parts, strict=True)]


def _index(tail: Tail) -> Index:
    return read_index(tail.fields["index"]) if "index" in tail.fields else Index()
