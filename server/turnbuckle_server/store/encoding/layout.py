"""The fields that a table is stored as.

head             its latest commit
log:<seq>        the commit on top of that `seq`. A commit writes this and `head`, in one write
seal             how far the log is covered by the next seven, which change only together with it
snapshot         the documents and the latest events
receipts         the latest intents' ids
older_ids        a filter of the ids that have gone to closed parts
open:history     the history's last segment, while it is small
open:fights      the same for the marks that say where the fights are
open:strikes     the same for the marks of what was undone or taken back
index            the closed parts, each of which is a blob
files            the size of each picture, by name
blob:<name>      a picture or a closed part, unless it has gone to the object store
folder           where this table's blobs go in the object store
used             when anyone last had it open, for a practice table
document:<name>  a copy of each document that is listed without opening the table
"""

import secrets
from collections.abc import Iterator, Mapping

from msgspec import Struct, field

from turnbuckle_server.store.contract import Head, Row, Seal
from turnbuckle_server.store.encoding.packing import compress, decompress, pack, unpack

LOG, BLOB, DOCUMENT = "log:", "blob:", "document:"
LISTED = ("header", "keys")
RECENT_EVENTS = 200


class Part(Struct, array_like=True, frozen=True):
    """A blob that never changes. `size` counts against the quota, and `closed` is a time."""

    name: str
    first: int
    last: int
    size: int
    closed: int = 0


class Index(Struct):
    """Each list is oldest first. The history before `start` has been deleted."""

    history: list[Part] = field(default_factory=list)
    fights: list[Part] = field(default_factory=list)
    receipts: list[Part] = field(default_factory=list)
    start: int = 0
    deletions: int = 0
    strikes: list[Part] = field(default_factory=list)

    def parts(self) -> Iterator[Part]:
        return iter((*self.history, *self.fights, *self.strikes, *self.receipts))


class Snapshot(Struct):
    """Enough to open a table and play without the object store. `at` is its last change's time."""

    documents: dict[str, bytes]
    events: list[Row]
    at: int = 0


def new_token() -> str:
    return secrets.token_hex(6)


def read_head(data: bytes) -> Head:
    return unpack(data, Head)


def read_seal(data: bytes) -> Seal:
    return unpack(data, Seal)


def pack_index(index: Index) -> bytes:
    return compress(pack(index))


def read_index(data: bytes) -> Index:
    return unpack(decompress(data), Index)


def read_files(data: bytes) -> dict[str, int]:
    return unpack(data, dict[str, int])


def pack_snapshot(snapshot: Snapshot) -> bytes:
    return compress(pack(snapshot))


def read_snapshot(data: bytes) -> Snapshot:
    return unpack(decompress(data), Snapshot)


def listed(documents: Mapping[str, bytes | None]) -> dict[str, bytes]:
    return {DOCUMENT + name: text for name in LISTED if (text := documents.get(name))}
