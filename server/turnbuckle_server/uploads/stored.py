"""Storing and serving a table's uploads, whether they are pictures or music."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import Table, Viewer, apply_intent
from turnbuckle_server.app_state import AppState
from turnbuckle_server.engine_context import new_id
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.web.access import table_for

PRACTICE_QUOTA_MB = 2


async def own_fighter(request: Request) -> str:
    """A player cannot send `set_fighters`, which could name a picture that they may not see."""
    table, viewer = await table_for(request)
    return str(table.actor(viewer).own(table.world, request.path_params["fighter"]).id)


async def commit_upload(
    request: Request,
    viewer: Viewer,
    intent: dict[str, Any],
    field: str,
    data: bytes | None,
    suffix: str = "",
) -> Table:
    """Store the file, then apply the intent with its id as that field."""
    state, id, name = AppState.of(request), request.path_params["table"], new_id(16) + suffix
    if data is not None:
        await store_upload(request, name, data)
        intent = {**intent, field: name}
    try:
        return await state.open_table(id).change(
            lambda table, context: apply_intent(table, viewer, intent, context)
        )
    except Refusal:
        await state.store.delete_blob(id, name)
        raise


async def store_upload(request: Request, name: str, data: bytes) -> None:
    store, id = AppState.of(request).store, request.path_params["table"]
    quota = await picture_quota_mb(request)
    if not await store.put_blob(id, name, data, quota=quota * MEGABYTE):
        raise Refusal("pictures_full", limit=quota)


async def picture_quota_mb(request: Request) -> int:
    """Any player can open a practice table, so it has little room."""
    state = AppState.of(request)
    table = await state.open_table(request.path_params["table"]).current()
    quota = state.settings.picture_quota_mb
    return min(quota, PRACTICE_QUOTA_MB) if table.header.practice else quota


async def serve_blob(request: Request, name: str, media_type: str) -> Response:
    if (data := await _read_shared(request, request.path_params["table"], name)) is None:
        raise Refusal("not_found")
    headers = {"cache-control": "private, max-age=86400", "vary": "Authorization"}
    return Response(data, headers=headers, media_type=media_type)


async def _read_shared(request: Request, table: str, name: str) -> bytes | None:
    """One read serves everyone who asks while any of them is still being sent the picture."""
    state = AppState.of(request)
    read = state.picture_reads.get((table, name))
    if read is None or (read.done() and (read.exception() or not read.result())):
        read = state.picture_reads[table, name] = asyncio.create_task(state.store.blob(table, name))
    # The table of reads is weak, and the request is what keeps this one in it.
    request.state.picture_read = read
    return await asyncio.shield(read)
