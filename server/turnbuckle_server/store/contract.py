"""What passes between the server and its store, and how the store fails."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

Series = Literal["events", "patches", "checkpoints", "fights"]
SERIES: tuple[Series, ...] = get_args(Series)
LAST_SEQ = 2**53
HEAD_MOVED, PEERS_CHANGED = b"head", b"peers"


class StoreDown(Exception):
    """The store did not answer. A write may or may not have landed."""


class StoreFull(StoreDown):
    """The store has no room to write."""


class BlobsDown(StoreDown):
    """The object store did not answer. Play does not need it."""


class StoreDamaged(Exception):
    """What was stored cannot be read back. Waiting will not mend it."""


class StoreUnfit(Exception):
    """The store cannot be used as it is set up. The message names the fix."""


class NoSuchTable(Exception):
    """The table never existed, or was deleted."""


class Head(NamedTuple):
    """A table's latest commit. A failover can reuse a `seq`, but never a `stamp`."""

    seq: int
    stamp: str


class Row(NamedTuple):
    seq: int
    data: bytes


Rows = Mapping[Series, Sequence[Row]]


class StoredChange(NamedTuple):
    """One change, which takes one sequence number. A document written as None is removed."""

    at: int
    receipt: str
    written: Mapping[str, bytes | None]
    rows: Mapping[Series, bytes]


class Commit(NamedTuple):
    """Changes that land together or not at all, and only on top of `base`."""

    base: Head
    stamp: str
    changes: Sequence[StoredChange]

    @property
    def head(self) -> Head:
        return Head(self.base.seq + len(self.changes), self.stamp) if self.changes else self.base


class Stale(NamedTuple):
    """Nothing was written, because the head has moved. `missed` may be incomplete."""

    missed: list[Commit]


class Seal(NamedTuple):
    """How far a table's log has been compressed, and the bytes that count against its quota.

    `deletions` counts the times that room was made. `id` is new each time, so that a reader can
    tell whether two reads belong together.
    """

    seq: int
    used: int
    deletions: int
    id: str


class Visit(NamedTuple):
    """A table's head and seal, and the note of each other process that has it open."""

    head: Head
    seal: Seal
    peers: dict[str, bytes]
    full: bool = False


class Segment(NamedTuple):
    """The compressed rows of the changes from `first` to `last`."""

    first: int
    last: int
    data: bytes


@dataclass
class Contents:
    """Everything that is stored for one table. `receipts` are the records that end at `seq`."""

    seq: int
    documents: Mapping[str, bytes]
    history: Sequence[Segment] = ()
    blobs: Mapping[str, bytes] = field(default_factory=dict)
    receipts: bytes = b""


Notify = Callable[[str, bytes], None]
