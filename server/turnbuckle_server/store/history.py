"""Reading a table's rows, wherever each lies: in a closed part, the open segment or the log."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from typing import NamedTuple

from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import Row, Series
from turnbuckle_server.store.encoding.layout import Index, Part, read_index
from turnbuckle_server.store.encoding.line_index import LineGroup, line_groups
from turnbuckle_server.store.encoding.segments import read_line_index, read_segment
from turnbuckle_server.store.log import Tail, read_tail, rows_of
from turnbuckle_server.store.sealing import MARK_SERIES, MARKS, MarkKind, current_receipts

Page = dict[Series, list[Row]]
MOST_READ_AHEAD = 16


class IndexedEvents(NamedTuple):
    """One segment's, even those outside the range that was asked for."""

    groups: list[LineGroup]
    read_rows: Callable[[], list[Row]]


async def pages(
    blobs: Blobs, table: str, wanted: Sequence[Series], first: int, last: int, *, backwards: bool
) -> AsyncGenerator[Page]:
    """The rows from `first` to `last`, a segment at a time. Within a page the oldest is first."""
    for source in await _sources(blobs, table, first, last, backwards=backwards):
        data = await _read(blobs, table, source)
        rows = rows_of(data.commits()) if isinstance(data, Tail) else read_segment(data, wanted)
        yield {each: [row for row in rows[each] if first <= row.seq <= last] for each in wanted}


async def indexed_events(
    blobs: Blobs, table: str, first: int, last: int, *, backwards: bool
) -> AsyncGenerator[IndexedEvents]:
    """The further a reader goes, the more segments are fetched at once."""
    sources, ahead = await _sources(blobs, table, first, last, backwards=backwards), 1
    while sources:
        for data in await asyncio.gather(*(_read(blobs, table, each) for each in sources[:ahead])):
            yield _indexed(data)
        sources, ahead = sources[ahead:], min(ahead * 2, MOST_READ_AHEAD)


def _indexed(data: bytes | Tail) -> IndexedEvents:
    if isinstance(data, Tail):
        rows = rows_of(data.commits())["events"]
        return IndexedEvents(line_groups(rows), lambda: rows)
    return IndexedEvents(read_line_index(data), lambda: read_segment(data, ["events"])["events"])


async def _sources(
    blobs: Blobs, table: str, first: int, last: int, *, backwards: bool
) -> list[Part | bytes | Tail]:
    sealed = ("index", "open:history")
    tail = await read_tail(blobs.backend, table, sealed=sealed, first=first, last=last)
    closed = _index(tail).history
    sources: list[Part | bytes | Tail] = [p for p in closed if p.first <= last and p.last >= first]
    if "index" in tail.fields and not (closed and closed[-1].last >= last):
        sources.append(tail.fields["open:history"])
    return [tail, *reversed(sources)] if backwards else [*sources, tail]


async def _read(blobs: Blobs, table: str, source: Part | bytes | Tail) -> bytes | Tail:
    return await blobs.part(table, source) if isinstance(source, Part) else source


async def marks(blobs: Blobs, table: str, kind: MarkKind, first: int, last: int) -> list[Row]:
    """Those from `first` to `last`, without any whose history has been deleted."""
    sealed = ("index", f"open:{kind}")
    tail = await read_tail(blobs.backend, table, sealed=sealed, first=first, last=last)
    index = _index(tail)
    first = max(first, index.start)
    parts = [part for part in getattr(index, kind) if part.first <= last and part.last >= first]
    segments = await asyncio.gather(*(blobs.part(table, part) for part in parts))
    found = [
        row
        for data in (*segments, tail.fields.get(f"open:{kind}", b""))
        for row in read_segment(data, [MARK_SERIES])[MARK_SERIES]
    ]
    return [row for row in found + MARKS[kind](rows_of(tail.commits())) if first <= row.seq <= last]


async def older_receipts(blobs: Blobs, table: str) -> list[tuple[bytes, int]]:
    """The records that a table opens without, and the `seq` at which each run of them ends."""
    [packed] = await blobs.backend.read(table, "index", bulk=True)
    parts = current_receipts(read_index(packed)) if packed else []
    found = await asyncio.gather(*(blobs.part(table, part) for part in parts))
    return [(records, part.last) for records, part in zip(found, parts, strict=True)]


def _index(tail: Tail) -> Index:
    return read_index(tail.fields["index"]) if "index" in tail.fields else Index()
