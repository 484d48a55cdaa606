"""Rows as a compressed segment. Each series is compressed apart, so one can be read alone."""

from collections.abc import Iterable, Iterator, Mapping
from heapq import merge
from itertools import groupby, repeat

from turnbuckle_server.store.contract import SERIES, Row, Rows, Segment, Series
from turnbuckle_server.store.encoding.line_index import LineGroup, line_groups
from turnbuckle_server.store.encoding.packing import (
    compress,
    decompress,
    pack,
    unpack,
    unpacked_size,
)

SEGMENT_CHANGES = 500
SEGMENT_BYTES = 1024 * 1024
# However well a history compresses, its export must stay small enough to import.
MOST_COMPRESSION_COUNTED = 8
LINE_INDEX = "lines"


def pack_segment(rows: Rows) -> bytes:
    """No rows are no bytes."""
    parts = [*rows.items(), (LINE_INDEX, line_groups(rows.get("events", ())))]
    packed = {name: compress(pack(each)) for name, each in parts if each}
    return pack(packed) if packed else b""


def read_segment(data: bytes, wanted: Iterable[Series] = SERIES) -> dict[Series, list[Row]]:
    packed = _series(data)
    return {
        series: unpack(decompress(packed[series]), list[Row]) if series in packed else []
        for series in wanted
    }


def read_line_index(data: bytes) -> list[LineGroup]:
    packed = _series(data).get(LINE_INDEX)
    return unpack(decompress(packed), list[LineGroup]) if packed else []


def counted_size(data: bytes) -> int:
    unpacked = sum(unpacked_size(each) for name, each in _series(data).items() if name in SERIES)
    return max(len(data), unpacked // MOST_COMPRESSION_COUNTED)


def _series(data: bytes) -> dict[str, bytes]:
    return unpack(data, dict[str, bytes]) if data else {}


def segments_of(rows: Mapping[Series, Iterable[Row]]) -> Iterator[Segment]:
    """Reads each series once, in order, and holds one segment's rows at a time."""
    in_order = merge(*(zip(each, repeat(series)) for series, each in rows.items()), key=_seq)
    held: dict[Series, list[Row]] = {}
    first = size = seq = 0
    for seq, found in groupby(in_order, key=_seq):
        for row, series in found:
            held.setdefault(series, []).append(row)
            size += len(row.data)
        if size >= SEGMENT_BYTES or seq - first >= SEGMENT_CHANGES:
            yield Segment(first, seq, pack_segment(held))
            held, first, size = {}, seq + 1, 0
    if held:
        yield Segment(first, seq, pack_segment(held))


def _seq(found: tuple[Row, Series]) -> int:
    return found[0].seq
