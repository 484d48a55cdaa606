"""Commits as Redis's Lua reads them: its msgpack has no binary type, and its tables no nil."""

from typing import Any

import msgpack

from turnbuckle_server.store.contract import Commit, Head, Row, StoredChange


def pack(value: object) -> bytes:
    packed: bytes = msgpack.packb(value, use_bin_type=False)
    return packed


def pack_commit(commit: Commit) -> bytes:
    changes = [
        (at, receipt, {name: data or b"" for name, data in written.items()}, rows)
        for at, receipt, written, rows in commit.changes
    ]
    return pack((commit.base, commit.stamp, changes))


def unpack_commit(packed: bytes) -> Commit:
    (seq, base_stamp), stamp, changes = msgpack.unpackb(packed, raw=True)
    return Commit(
        Head(seq, base_stamp.decode()), stamp.decode(), [_change(*change) for change in changes]
    )


def _change(
    at: int, receipt: bytes, written: dict[bytes, bytes], rows: dict[Any, bytes]
) -> StoredChange:
    return StoredChange(
        at,
        receipt.decode(),
        {name.decode(): data or None for name, data in written.items()},
        {series.decode(): row for series, row in rows.items()},
    )


def stream_rows(entries: list[tuple[bytes, dict[bytes, bytes]]]) -> list[Row]:
    return [Row(int(entry.partition(b"-")[0]), fields[b"row"]) for entry, fields in entries]
