"""What the server asks of a store. A store holds bytes and knows nothing of games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, get_args

Series = Literal["events", "patches", "checkpoints", "fights"]
SERIES: tuple[Series, ...] = get_args(Series)
LAST_SEQ = 2**53
HEAD_MOVED, PEERS_CHANGED = b"head", b"peers"


class StoreDown(Exception):
    """The store did not answer. A write may or may not have landed."""


class StoreFull(StoreDown):
    """The store has no room to write."""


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


class StoredChange(NamedTuple):
    """One change, which takes one sequence number. A document written as None is removed."""

    at: int
    receipt: str
    written: Mapping[str, bytes | None]
    rows: Mapping[Series, bytes]


class Commit(NamedTuple):
    """Changes that land together or not at all, and only on top of `base`.

    The stamp and each change's receipt are kept for good, with their sequence numbers.
    """

    base: Head
    stamp: str
    changes: Sequence[StoredChange]

    @property
    def head(self) -> Head:
        return Head(self.base.seq + len(self.changes), self.stamp) if self.changes else self.base


class Repeated(NamedTuple):
    """Nothing was written, because these receipts were committed before."""

    seqs: dict[str, int]


class Stale(NamedTuple):
    """Nothing was written, because the head has moved. `missed` may be incomplete."""

    missed: list[Commit]


class Visit(NamedTuple):
    """A table's head, and the note of each other process that has it open."""

    head: Head
    peers: dict[str, bytes]
    full: bool = False


@dataclass
class Contents:
    """Everything that is stored for one table."""

    seq: int
    documents: Mapping[str, bytes]
    rows: Mapping[Series, Sequence[Row]] = field(default_factory=dict)
    blobs: Mapping[str, bytes] = field(default_factory=dict)
    receipts: Mapping[str, int] = field(default_factory=dict)


Notify = Callable[[str, bytes], None]


class Store(Protocol):
    """Any call may raise `StoreDown`; one that needs its table may raise `NoSuchTable`."""

    async def aclose(self) -> None: ...

    async def ping(self) -> None: ...

    async def keep(self, name: str, value: str) -> str:
        """Store a server-wide value unless there is one already, and return what is stored."""

    async def tables(self) -> list[str]: ...

    async def create(self, table: str, stamp: str, contents: Contents) -> None:
        """Store a table under an unused id. It cannot be loaded until all of it is there."""

    async def delete(self, table: str) -> None: ...

    async def load(self, table: str) -> tuple[Head, dict[str, bytes]]: ...

    async def document(self, table: str, name: str) -> bytes | None: ...

    async def commit(
        self, table: str, commit: Commit, receipts: Sequence[str]
    ) -> Repeated | Stale | None:
        """Write durably if all `receipts` are new and the base is the head; None is success."""

    async def receipt(self, table: str, receipt: str) -> int | None: ...

    async def receipts(self, table: str) -> dict[str, int]: ...

    async def rows(
        self, table: str, series: Series, *, first: int = 0, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        """The earliest `limit` rows from `first` to `last` inclusive, oldest first."""

    async def latest(
        self, table: str, series: Series, *, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        """The latest `limit` rows up to `last` inclusive, oldest first."""

    async def put_blob(self, table: str, name: str, data: bytes, *, quota: int) -> bool:
        """Store a blob, unless the table's blobs would then exceed `quota` bytes."""

    async def blob(self, table: str, name: str) -> bytes | None: ...

    async def blob_sizes(self, table: str) -> dict[str, int]: ...

    async def delete_blob(self, table: str, name: str) -> None: ...

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        """Say that this process has the table open for `seconds` more; zero says it has left."""

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        """Pass a message to other processes, at most once."""

    def listen(self, notify: Notify) -> None:
        """Call `notify(table, message)` with a peer's message, `HEAD_MOVED` or `PEERS_CHANGED`."""
