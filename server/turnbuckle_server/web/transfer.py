"""Exporting and importing a whole table. Packing and checking run off the event loop."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from turnbuckle_engine.play import AnyGame, Refusal
from turnbuckle_engine.table import (
    SPECTATOR,
    SYSTEM,
    Projector,
    Table,
    exported_documents,
    imported_table,
    load_table,
)
from turnbuckle_server.app_state import AppState
from turnbuckle_server.archive.rows import read_plain
from turnbuckle_server.archive.table_file import gather, pack, unpack
from turnbuckle_server.archive.zips import damaged
from turnbuckle_server.engine_context import context
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.store.contract import Contents
from turnbuckle_server.transport import frames
from turnbuckle_server.web.access import require_host, table_for_gm
from turnbuckle_server.web.bodies import read_body
from turnbuckle_server.web.tables import store_new


async def export(request: Request) -> Response:
    state, (table, _) = AppState.of(request), await table_for_gm(request)
    async with state.transfers:
        contents = await gather(state.store, table.header.id, receipts=False)
        file = await asyncio.to_thread(_pack_without_keys, contents, state.games)
    name = quote(f"{table.header.name}.turnbuckle", safe="")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(file, headers=headers, media_type="application/octet-stream")


def _pack_without_keys(contents: Contents, games: Mapping[str, AnyGame]) -> bytes:
    documents = exported_documents(load_table(contents.documents, games))
    return pack(replace(contents, documents=documents))


async def import_(request: Request) -> Response:
    require_host(request)
    state = AppState.of(request)
    limit = state.settings.max_import_mb
    file = await read_body(request, limit * MEGABYTE)
    async with state.transfers:
        id = await state.free_table_id()
        contents = await asyncio.to_thread(unpack, file, limit)
        table = await asyncio.to_thread(_playable, contents, state.games, id)
        return await store_new(
            request, table, replace(contents, documents=table.stored, receipts={})
        )


def _playable(contents: Contents, games: Mapping[str, AnyGame], id: str) -> Table:
    """Documents that are each valid may still not fit together, which drawing them shows."""
    try:
        table = imported_table(contents.documents, games, id, context()).table
        views = frames.pack([Projector().view(table, viewer) for viewer in (SYSTEM, SPECTATOR)])
    except Refusal:
        raise
    except Exception as error:
        raise damaged(f"its records do not fit together ({error!r})") from error
    read_plain("documents", views)
    return table


ROUTES = [
    Route("/api/tables/import", import_, methods=["POST"]),
    Route("/api/tables/{table}/export", export),
]
