"""A table's log: each commit as one entry, which holds all that the commit changed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from turnbuckle_server.store.backend import Backend
from turnbuckle_server.store.contract import (
    LAST_SEQ,
    SERIES,
    Commit,
    Head,
    NoSuchTable,
    Row,
    Seal,
    Series,
    StoreDamaged,
)
from turnbuckle_server.store.encoding.layout import LISTED, LOG, listed, read_head, read_seal
from turnbuckle_server.store.encoding.packing import compress_entry, decompress, pack, unpack

WORTH_COMPRESSING = 2000
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


class Tail(NamedTuple):
    """Entries that are not sealed yet, and other fields as they stood with them."""

    head: Head
    seal: Seal
    fields: dict[str, bytes]
    entries: dict[str, bytes]

    def commits(self) -> list[Commit]:
        return [read_entry(entry) for entry in self.entries.values()]


def commit_fields(commit: Commit) -> dict[str, bytes]:
    if not commit.changes:
        return {}
    entry = pack(commit)
    fields = {
        "head": pack(commit.head),
        f"{LOG}{commit.base.seq}": compress_entry(entry)
        if len(entry) > WORTH_COMPRESSING
        else entry,
    }
    for change in commit.changes:
        if not change.written.keys().isdisjoint(LISTED):
            fields |= listed(change.written)
    return fields


def read_entry(entry: bytes) -> Commit:
    return unpack(decompress(entry) if entry.startswith(ZSTD_MAGIC) else entry, Commit)


def entry_names(after: int, last: int) -> list[str]:
    """A commit of several changes has one entry, so not all of these exist."""
    return [f"{LOG}{base}" for base in range(after, last)]


async def read_tail(
    backend: Backend,
    table: str,
    *names: str,
    sealed: Sequence[str] = (),
    first: int = 0,
    last: int = LAST_SEQ,
    bulk: bool = True,
) -> Tail:
    """The entries with the changes from `first` to `last`.

    The fields in `sealed` are read only if some of those changes are no longer in the log.
    """
    while True:
        packed_head, packed_seal = await backend.read(table, "head", "seal", bulk=bulk)
        if packed_head is None or packed_seal is None:
            raise NoSuchTable(table)
        head, seal = read_head(packed_head), read_seal(packed_seal)
        wanted = ["seal", *names, *(sealed if first <= seal.seq else ())]
        log = entry_names(max(seal.seq, first - 1), min(head.seq, last))
        values = await backend.read(table, *wanted, *log, bulk=bulk)
        if values[0] != packed_seal:
            continue
        found = zip(log, values[len(wanted) :], strict=True)
        entries = {name: entry for name, entry in found if entry}
        if not log or log[0] in entries:
            fields = {name: value or b"" for name, value in zip(wanted, values, strict=False)}
            return Tail(head, seal, fields, entries)
        if first <= seal.seq + 1:
            raise StoreDamaged(f"its log lacks the change after {seal.seq}")
        # That change lies inside a commit which began earlier.
        first = seal.seq + 1


def rows_of(commits: Iterable[Commit]) -> dict[Series, list[Row]]:
    rows: dict[Series, list[Row]] = {series: [] for series in SERIES}
    for commit in commits:
        for seq, change in enumerate(commit.changes, commit.base.seq + 1):
            for series, data in change.rows.items():
                rows[series].append(Row(seq, data))
    return rows
