"""The GMs whom the host lets run tables of their own."""

import time
from secrets import compare_digest
from typing import Annotated

from pydantic import StringConstraints

from turnbuckle_engine.play import Frozen, Name, Refusal, distinct
from turnbuckle_server.engine_context import new_id, new_key
from turnbuckle_server.store import Store

GROUP = "organisers"
MAX_ORGANISERS = 500


class Organiser(Frozen):
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9]{12}$")]
    name: Name
    key: Annotated[str, StringConstraints(min_length=16)]
    created: float
    revoked: bool = False
    """The key is kept, so that its holder can be told why it no longer works."""


class Organisers:
    """Nothing is cached, so a revocation holds in every process at once."""

    def __init__(self, store: Store) -> None:
        self._backend = store.backend

    async def all(self) -> list[Organiser]:
        found = map(Organiser.model_validate_json, (await self._backend.group(GROUP)).values())
        return sorted(found, key=lambda each: (each.created, each.id))

    async def with_key(self, key: str) -> Organiser | None:
        given = key.encode()
        return next((o for o in await self.all() if compare_digest(given, o.key.encode())), None)

    async def add(self, name: str) -> Organiser:
        async with self._backend.lock(GROUP):
            if len(others := await self.all()) >= MAX_ORGANISERS:
                raise Refusal("too_many_organisers", limit=MAX_ORGANISERS)
            name = distinct(name, (each.name for each in others))
            return await self._put(
                Organiser(id=new_id(12), name=name, key=new_key(), created=time.time())
            )

    async def revoke(self, id: str) -> Organiser:
        return await self._change(id, revoked=True)

    async def replace_key(self, id: str) -> Organiser:
        return await self._change(id, revoked=False, key=new_key())

    async def restore(self, saved: list[Organiser]) -> None:
        """Those who are here already stay as they are, or a backup would revive a revoked link."""
        present = {each.id for each in await self.all()}
        for organiser in saved:
            if organiser.id not in present:
                await self._put(organiser)

    async def _change(self, id: str, **fields: object) -> Organiser:
        async with self._backend.lock(GROUP):
            for organiser in await self.all():
                if organiser.id == id:
                    return await self._put(organiser.replace(**fields))
        raise Refusal("no_such_organiser")

    async def _put(self, organiser: Organiser) -> Organiser:
        await self._backend.put_in_group(GROUP, organiser.id, organiser.model_dump_json())
        return organiser
