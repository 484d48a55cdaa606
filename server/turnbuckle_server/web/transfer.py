"""Exporting and importing a whole table. Packing and checking run off the event loop."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from io import SEEK_END
from math import ceil
from tempfile import TemporaryFile
from typing import IO
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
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
from turnbuckle_server.archive.table_file import Limits, pack, unpack
from turnbuckle_server.archive.zips import damaged
from turnbuckle_server.engine_context import context
from turnbuckle_server.settings import MEGABYTE, Settings
from turnbuckle_server.store.contract import Contents
from turnbuckle_server.store.encoding.segments import MOST_COMPRESSION_COUNTED
from turnbuckle_server.transport import frames
from turnbuckle_server.web.access import table_for_founder
from turnbuckle_server.web.bodies import copy_body
from turnbuckle_server.web.tables import require_room, store_new


async def export(request: Request) -> Response:
    """Not for a co-GM, since it holds every whisper."""
    state, table = AppState.of(request), await table_for_founder(request)
    with ExitStack() as stack:
        file = stack.enter_context(TemporaryFile())
        async with state.transfers:
            contents = await state.store.contents(table.header.id)
            await asyncio.to_thread(_pack_without_keys, contents, state.games, file)
        stack.pop_all()
    return attachment(file, f"{table.header.name}.turnbuckle")


def attachment(file: IO[bytes], name: str) -> Response:
    """It closes the file once that is sent."""
    headers = {
        "content-disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}",
        "content-length": str(file.seek(0, SEEK_END)),
    }
    return StreamingResponse(_chunks(file), headers=headers, media_type="application/octet-stream")


def _pack_without_keys(contents: Contents, games: Mapping[str, AnyGame], file: IO[bytes]) -> None:
    documents = exported_documents(load_table(contents.documents, games))
    pack(replace(contents, documents=documents, receipts=b""), file)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(MEGABYTE):
            yield chunk


async def import_(request: Request) -> Response:
    await require_room(request)
    state = AppState.of(request)
    limits = _import_limits(state.settings)
    with TemporaryFile() as file:
        await copy_body(request, file, limits.rest * MEGABYTE)
        async with state.transfers:
            id = await state.free_table_id()
            contents = await asyncio.to_thread(unpack, file, limits)
            table = await asyncio.to_thread(_playable, contents, state.games, id)
            return await store_new(request, table, replace(contents, receipts=b""), numbered=True)


def _import_limits(settings: Settings) -> Limits:
    """Whatever the limit, it takes the history of a table that has run well past its quota."""
    fullest = ceil(2 * settings.table_quota_mb * MOST_COMPRESSION_COUNTED)
    return Limits(history=max(settings.max_import_mb, fullest), rest=settings.max_import_mb)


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
