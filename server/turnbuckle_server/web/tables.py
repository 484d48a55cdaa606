"""Creating, listing and deleting tables."""

import asyncio
import json
from typing import Any

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Name, Refusal
from turnbuckle_engine.table import Table, create_table, identify, reissued_seat
from turnbuckle_server.app_state import AppState
from turnbuckle_server.engine_context import context
from turnbuckle_server.logs import log
from turnbuckle_server.store.contract import Contents
from turnbuckle_server.web.access import bearer_key, is_host, require_host, table_for_founder
from turnbuckle_server.web.bodies import read_json


class NewTable(BaseModel):
    game: str
    name: Name = "Table"
    demo: bool = False


async def create(request: Request) -> Response:
    require_host(request)
    state, wanted = AppState.of(request), await read_json(request, NewTable)
    if (game := state.games.get(wanted.game)) is None:
        raise Refusal("no_such_game", game=wanted.game[:60], games=", ".join(state.games))
    table = create_table(
        game, await state.free_table_id(), wanted.name, wanted.demo, context()
    ).table
    return await store_new(request, table, Contents(0, table.stored))


async def store_new(request: Request, table: Table, contents: Contents) -> Response:
    """Store a new table, and answer with its keys and links."""
    id = table.header.id
    await AppState.of(request).store.create(id, contents)
    log.info("Table created", extra={"table": id, "game": table.game.id})
    return JSONResponse(await _listing(request, id), 201)


async def list_all(request: Request) -> Response:
    require_host(request)
    ids = await AppState.of(request).store.tables()
    listings = filter(None, await asyncio.gather(*(_listing(request, id) for id in ids)))
    return JSONResponse(sorted(listings, key=lambda listing: -listing["created"]))


async def _listing(request: Request, id: str) -> dict[str, Any] | None:
    """Read without loading the table, so that one which will not load can be seen and deleted."""
    state = AppState.of(request)
    stored = await asyncio.gather(*(state.store.document(id, name) for name in ("header", "keys")))
    if not all(stored):
        return None
    header, keys = (json.loads(document or b"") for document in stored)
    base = state.public_url or str(request.base_url)
    links = {role: f"{base}#table={id}&key={key}" for role, key in keys.items()}
    facts = {name: header[name] for name in ("name", "game", "created")}
    return {"id": id, **facts, "keys": keys, "links": links}


async def describe(request: Request) -> Response:
    """`seated` says that the key brings its own seat, so that no name need be asked."""
    if not (key := bearer_key(request)):
        raise Refusal("need_table_key")
    table = await AppState.of(request).open_table(request.path_params["table"]).current()
    seat, viewer = reissued_seat(table, key), identify(table, key)
    if (holder := seat or viewer) is None:
        raise Refusal("wrong_key")
    facts = table.header.model_dump(include={"id", "name", "game"})
    return JSONResponse(
        {**facts, "role": holder.role, "seated": bool(seat or (viewer and viewer.seat))}
    )


async def delete(request: Request) -> Response:
    state, id = AppState.of(request), request.path_params["table"]
    if not is_host(request):
        await table_for_founder(request)
    elif id not in await state.store.tables():
        raise Refusal("no_such_table")
    await state.delete(id)
    log.info("Table deleted", extra={"table": id})
    return Response(status_code=204)


ROUTES = [
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables", list_all),
    Route("/api/tables/{table}", describe),
    Route("/api/tables/{table}", delete, methods=["DELETE"]),
]
