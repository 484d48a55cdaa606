"""All that differs between Redis and SQLite: a table as named fields, changed one write at a time.

Each method that writes is atomic by itself, and nothing relies on two of them landing together.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from turnbuckle_server.store.contract import Contents, Notify, Visit

Fields = Mapping[str, bytes]


class OldTables(Protocol):
    """Tables in the layout of format 1, which had no log and no segments."""

    async def ids(self) -> list[str]: ...

    async def freeze(self, table: str) -> None:
        """Stop any process of that release from committing to it."""

    async def read(self, table: str) -> Contents: ...

    async def remove(self, table: str) -> None: ...

    async def finish(self) -> None:
        """Clear away the layout itself, once it holds no table."""


class Backend(Protocol):
    """Any call may raise `StoreDown` or `StoreDamaged`."""

    @property
    def old(self) -> OldTables: ...

    async def aclose(self) -> None: ...

    async def ping(self) -> None: ...

    async def record(self, name: str) -> str | None:
        """A server-wide value."""

    async def keep(self, name: str, value: str) -> str:
        """Store a server-wide value unless there is one already, and return what is stored."""

    async def group(self, group: str) -> dict[str, str]:
        """Server-wide values that belong together, by name."""

    async def put_in_group(self, group: str, name: str, value: str) -> None:
        """It works on a full store, so that a link can always be revoked."""

    def lock(self, name: str) -> AbstractAsyncContextManager[object]:
        """Wait until no other holder, in any process, has this name."""

    async def tables(self) -> list[str]: ...

    async def relist(self, table: str) -> None:
        """Make `tables` agree with whether this table exists, as a crash may have left it wrong."""

    async def read(self, table: str, *names: str, bulk: bool = False) -> list[bytes | None]:
        """These fields at one moment. A `bulk` read does not hold up commits."""

    async def names(self, table: str) -> list[str]: ...

    async def commit(
        self, table: str, base: bytes, fields: Fields, *, waiting: bool
    ) -> bytes | None:
        """Write if the head is `base`, and otherwise return the head. May raise `NoSuchTable`.

        A process that loses while it has intents `waiting` is given the next turn.
        """

    async def write(
        self, table: str, fields: Fields, *, expect: Fields, makes_room: bool = False
    ) -> bool:
        """Write if the fields in `expect` are unchanged. What `makes_room` works when full."""

    async def remove(self, table: str, names: Sequence[str], *, expect: Fields) -> None: ...

    async def delete(self, table: str) -> None: ...

    async def renew_draft(self, table: str, draft: str, *, makes_room: bool = False) -> None:
        """Begin a draft, a table that nobody can open yet, or say that it is still wanted."""

    async def fill_draft(
        self, table: str, draft: str, fields: Fields, *, makes_room: bool = False
    ) -> None: ...

    async def publish_draft(self, table: str, draft: str, count: int, *, replace: bool) -> None:
        """Make it the table, if it has all `count` fields and there is no table to be kept."""

    async def discard_draft(self, table: str, draft: str) -> None: ...

    async def drafts(self) -> dict[tuple[str, str], float]:
        """When each table's draft was last renewed."""

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        """Say that this process has the table open for `seconds` more; zero says it has left."""

    async def is_open(self, table: str) -> bool:
        """Whether any process may need its latest log entries, to catch up with another."""

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        """Pass a message to other processes, at most once."""

    def listen(self, notify: Notify) -> None:
        """Call `notify(table, message)` with a peer's message, `HEAD_MOVED` or `PEERS_CHANGED`."""
