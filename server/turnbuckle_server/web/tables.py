"""Storing, listing and deleting tables."""

import asyncio
import json
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal, distinct
from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.table import Table, Viewer, away_seats, identify, reissued_seat
from turnbuckle_server.app_state import AppState
from turnbuckle_server.logs import log
from turnbuckle_server.store.contract import Contents
from turnbuckle_server.store.encoding.layout import LISTED
from turnbuckle_server.web.access import (
    host_or_organiser,
    is_host,
    organiser_of,
    table_for_founder,
    table_key,
)


async def require_room(request: Request) -> None:
    """Refuse all but the host, and an organiser who may have another table."""
    state, organiser = AppState.of(request), await host_or_organiser(request)
    limit = state.settings.max_tables_per_organiser
    if organiser and len(await state.owners.managed_by(organiser.id)) >= limit:
        raise Refusal("organiser_full", limit=limit)


async def store_new(
    request: Request, table: Table, contents: Contents, *, numbered: bool = False
) -> Response:
    """Store it as the asker's. A `numbered` one is renamed if they have another of its name."""
    state, id, name = AppState.of(request), table.header.id, table.header.name
    owner = organiser.id if (organiser := await host_or_organiser(request)) else None
    async with state.store.backend.lock(f"tables-of:{owner}") if owner else nullcontext():
        await require_room(request)
        if numbered:
            name = distinct(name, (each["name"] for each in await _listings(request, owner)))
        table.header = table.header.replace(name=name, organiser=owner)
        await state.store.create(id, replace(contents, documents=table.stored))
    log.info("Table created", extra={"table": id, "game": table.game.id})
    return created(request, table)


def created(request: Request, table: Table) -> Response:
    return JSONResponse(_listing(request, to_json(table.header), to_json(table.keys)), 201)


async def list_all(request: Request) -> Response:
    organiser = await host_or_organiser(request)
    listings = await _listings(request, organiser.id if organiser else None)
    return JSONResponse(sorted(listings, key=lambda each: -each["created"]))


async def _listings(request: Request, organiser: str | None) -> list[dict[str, Any]]:
    """Read without loading the tables, so that one which will not load can be seen and deleted."""
    state = AppState.of(request)

    async def read(id: str) -> dict[str, Any] | None:
        header, keys = await asyncio.gather(*(state.store.document(id, name) for name in LISTED))
        return _listing(request, header, keys) | {"id": id} if header and keys else None

    ids = await state.owners.managed_by(organiser)
    return list(filter(None, await asyncio.gather(*map(read, ids))))


def _listing(request: Request, header_json: bytes, keys_json: bytes) -> dict[str, Any]:
    header, keys = json.loads(header_json), json.loads(keys_json)
    base = link_base(request)
    links = {role: f"{base}#table={header['id']}&key={key}" for role, key in keys.items()}
    facts = {name: header.get(name) for name in ("id", "name", "game", "created", "organiser")}
    return {**facts, "keys": keys, "links": links}


def link_base(request: Request) -> str:
    return AppState.of(request).public_url or str(request.base_url)


async def describe(request: Request) -> Response:
    """`seated` says that the key brings its own seat, so that no name need be asked."""
    key = table_key(request)
    open_table = AppState.of(request).open_table(request.path_params["table"])
    table = await open_table.current()
    seat, viewer = reissued_seat(table, key), identify(table, key)
    if (holder := seat or viewer) is None:
        raise Refusal("wrong_key")
    facts = table.header.model_dump(include={"id", "name", "game"})
    facts |= {"role": holder.role, "seated": bool(seat or (viewer and viewer.seat))}
    if viewer == Viewer("player"):
        facts["away"] = [
            {"id": each.id, "name": each.name, "fighters": _public_names(table, each.fighters)}
            for each in away_seats(table, open_table.presence.seats)
        ]
    return JSONResponse(facts)


def _public_names(table: Table, ids: tuple[str, ...]) -> list[str]:
    fighters = (table.fighters[id] for id in ids if id in table.fighters)
    return [fighter.shown_name for fighter in fighters if fighter.visible]


async def delete(request: Request) -> Response:
    state, id = AppState.of(request), request.path_params["table"]
    if is_host(request):
        allowed = await state.store.tables()
    elif organiser := await organiser_of(request):
        allowed = await state.owners.managed_by(organiser.id)
    else:
        allowed = [(await table_for_founder(request)).header.id]
    if id not in allowed:
        raise Refusal("no_such_table")
    await state.delete(id)
    log.info("Table deleted", extra={"table": id})
    return Response(status_code=204)


ROUTES = [
    Route("/api/tables", list_all),
    Route("/api/tables/{table}", describe),
    Route("/api/tables/{table}", delete, methods=["DELETE"]),
]
