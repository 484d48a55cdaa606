"""Compressing a table's log into its snapshot and its history.

One write stores the result, and a second removes the entries that it covers. A crash between the
two leaves entries that nobody reads, and which the next sealing removes.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Literal

from turnbuckle_server.store.backend import Backend
from turnbuckle_server.store.contract import Row, Rows, Seal, Segment, Series
from turnbuckle_server.store.encoding.fight_marks import fight_marks
from turnbuckle_server.store.encoding.layout import (
    BLOB,
    LOG,
    Index,
    Part,
    new_token,
    pack_index,
    pack_snapshot,
    read_index,
)
from turnbuckle_server.store.encoding.packing import pack
from turnbuckle_server.store.encoding.receipt_filter import ReceiptFilter
from turnbuckle_server.store.encoding.receipts import KEPT_SECONDS, LATEST_RECEIPTS, RECORD_BYTES
from turnbuckle_server.store.encoding.segments import counted_size, pack_segment, read_segment
from turnbuckle_server.store.encoding.strike_marks import strike_marks
from turnbuckle_server.store.log import Tail, read_tail, rows_of
from turnbuckle_server.store.opening import OPENING_FIELDS, opened

SEALED_FIELDS = (*OPENING_FIELDS, "index", "open:history", "open:fights", "open:strikes")
# A smaller segment stays open, so that short visits do not each leave a blob.
CLOSING_BYTES = 12_000
CHANGES_KEPT_IN_USE = 64
FEWEST_RECEIPTS_CLOSED = 500

MarkKind = Literal["fights", "strikes"]
Kind = Literal["history"] | MarkKind
# Marks are stored as segments are, and any series but the events would do to hold them.
MARK_SERIES: Series = "fights"
MARKS: Mapping[MarkKind, Callable[[Rows], list[Row]]] = {
    "fights": fight_marks,
    "strikes": strike_marks,
}


class Sealed:
    """The fields that change with the seal, while they are being worked on."""

    def __init__(self, fields: Mapping[str, bytes]) -> None:
        self.fields = {name: fields.get(name, b"") for name in SEALED_FIELDS}
        self.index = read_index(fields["index"]) if "index" in fields else Index()
        self.blobs: dict[str, bytes] = {}

    def part(self, kind: str, first: int, last: int, data: bytes, size: int, at: int = 0) -> Part:
        name = f"{kind}-{new_token()}"
        self.blobs[name] = data
        return Part(name, first, last, size, at)

    def add_rows(self, kind: Kind, rows: Rows, last: int) -> None:
        if any(rows.values()):
            before = read_segment(self.fields[f"open:{kind}"], rows)
            data = pack_segment({series: [*before[series], *rows[series]] for series in rows})
            self._set_open(kind, data, last, close=False)

    def add_marks(self, rows: Rows, last: int) -> None:
        for kind, marks_of in MARKS.items():
            self.add_rows(kind, {MARK_SERIES: marks_of(rows)}, last)

    def add_segment(self, segment: Segment, *, close: bool) -> None:
        """For a table that has no open segment yet."""
        self._set_open("history", segment.data, segment.last, close=close)

    def _set_open(self, kind: Kind, data: bytes, last: int, *, close: bool) -> None:
        parts: list[Part] = getattr(self.index, kind)
        if (size := counted_size(data)) >= CLOSING_BYTES or close:
            parts.append(self.part(kind, parts[-1].last + 1 if parts else 0, last, data, size))
            data = b""
        self.fields[f"open:{kind}"] = data

    def set_receipts(self, records: bytes, last: int) -> None:
        count, now = len(records) // RECORD_BYTES, round(time.time())
        older_ids = ReceiptFilter(self.fields["older_ids"], now)
        if (older := count - LATEST_RECEIPTS) >= FEWEST_RECEIPTS_CLOSED:
            data, records = records[: older * RECORD_BYTES], records[older * RECORD_BYTES :]
            span = (last - count + 1, last - LATEST_RECEIPTS)
            self.index.receipts.append(self.part("receipts", *span, data, 0, now))
            older_ids.add(data, now)
        self.fields |= {"receipts": records, "older_ids": older_ids.packed()}
        self.index.receipts = current_receipts(self.index)

    def finish(self, seq: int) -> dict[str, bytes]:
        fields = {**self.fields, "index": pack_index(self.index)}
        used = sum(map(len, fields.values())) + sum(part.size for part in self.index.parts())
        return {**fields, "seal": pack(Seal(seq, used, self.index.deletions, new_token()))}

    def blob_fields(self) -> dict[str, bytes]:
        return {BLOB + name: data for name, data in self.blobs.items()}


def current_receipts(index: Index) -> list[Part]:
    return [part for part in index.receipts if part.closed > time.time() - KEPT_SECONDS]


async def seal(backend: Backend, table: str, *, in_use: bool) -> None:
    """While it is in use its last entries stay, for processes that are a little behind."""
    keep = CHANGES_KEPT_IN_USE if in_use else 0
    tail = await read_tail(backend, table, last=0)
    if tail.seal.seq < tail.head.seq:
        tail = await read_tail(backend, table, *SEALED_FIELDS)
    current = tail.fields["seal"]
    if tail.entries:
        fields = await asyncio.to_thread(_sealed_fields, tail)
        # A failover may have taken back the last entry, and then this would seal a lost move.
        expect = {"seal": tail.fields["seal"], **dict(list(tail.entries.items())[-1:])}
        if not await backend.write(table, fields, expect=expect, makes_room=True):
            return
        current = fields["seal"]
    covered = [
        name
        for name in await backend.names(table)
        if name.startswith(LOG) and int(name.removeprefix(LOG)) < tail.head.seq - keep
    ]
    await backend.remove(table, covered, expect={"seal": current})


def _sealed_fields(tail: Tail) -> dict[str, bytes]:
    commits, seq = tail.commits(), tail.head.seq
    now, rows, sealed = opened(tail, commits), rows_of(commits), Sealed(tail.fields)
    sealed.fields["snapshot"] = pack_snapshot(now.snapshot)
    sealed.add_rows("history", rows, seq)
    sealed.add_marks(rows, seq)
    sealed.set_receipts(now.receipts, seq)
    return sealed.finish(seq) | sealed.blob_fields()
