"""Whose each table is, from its header, so that a table and its owner are stored in one write."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct

from turnbuckle_server.store import Store


class PracticeOf(Struct, frozen=True):
    table: str
    seat: str


class Ownership(Struct, frozen=True):
    """The fields of a header that never change. With neither owner, the table is the host's."""

    created: float = 0
    organiser: str | None = None
    practice: PracticeOf | None = None


class Owners:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Ownership] = {}

    async def all(self) -> dict[str, Ownership]:
        """Each header is read once, since a table keeps its owner for life."""
        ids, known = await self._store.tables(), self._known
        new = [id for id in ids if id not in known]
        known = known | dict(filter(None, await asyncio.gather(*map(self._read, new))))
        self._known = {id: known[id] for id in ids if id in known}
        return self._known

    async def managed_by(self, organiser: str | None) -> list[str]:
        """The host manages everyone's. Practice tables are nobody's to manage."""
        return [
            id
            for id, each in (await self.all()).items()
            if each.practice is None and organiser in (None, each.organiser)
        ]

    async def _read(self, id: str) -> tuple[str, Ownership] | None:
        if (header := await self._store.document(id, "header")) is None:
            return None
        with suppress(msgspec.DecodeError):
            return id, msgspec.json.decode(header, type=Ownership)
        # One damaged table must not stop anyone from making another.
        return id, Ownership()
