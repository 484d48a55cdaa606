"""Uploading maps, portraits and pages' pictures, and fetching and freeing a table's pictures."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SYSTEM, Table, Viewer, apply_intent
from turnbuckle_engine.table.pages.access import upload_prefix
from turnbuckle_engine.table.stage.pictures import pictures_for, pictures_in_use
from turnbuckle_server.app_state import AppState
from turnbuckle_server.commit.open_table import OpenTable
from turnbuckle_server.engine_context import new_id
from turnbuckle_server.history.pictures import pictures_in
from turnbuckle_server.maps.uploads import read_upload
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.web.access import table_for, table_for_gm

NAME_LENGTH = 60

PRACTICE_QUOTA_MB = 2


async def add_map(request: Request) -> Response:
    """The map becomes a scene that is not shown yet. `fitted` says that its grid is known."""
    await table_for_gm(request)
    found, id = await read_upload(request, "map"), new_id(12)
    # The key may have been revoked during a long upload.
    _, viewer = await table_for_gm(request)
    name = request.query_params.get("name", "")[:NAME_LENGTH]
    intent = {"kind": "add_scene", "id": id, "name": name, **found["scene"]}
    scene = (await commit_upload(request, viewer, intent, "picture", found["picture"])).scenes[id]
    columns, rows = (max(1, round(feet / scene.square)) for feet in (scene.width, scene.depth))
    answer = {"id": id, "columns": columns, "rows": rows, "fitted": "walls" in intent}
    return JSONResponse(answer, 201)


async def add_portrait(request: Request) -> Response:
    await own_fighter(request)
    found = await read_upload(request, "portrait")
    fighter = await own_fighter(request)
    intent = {"kind": "set_fighters", "fighters": [fighter]}
    table = await commit_upload(request, SYSTEM, intent, "portrait", found["picture"])
    return JSONResponse({"id": table.world.fighter(fighter).portrait}, 201)


async def remove_portrait(request: Request) -> Response:
    intent = {"kind": "set_fighters", "fighters": [await own_fighter(request)], "portrait": None}
    await commit_upload(request, SYSTEM, intent, "portrait", None)
    return Response(status_code=204)


async def own_fighter(request: Request) -> str:
    """A player cannot send `set_fighters`, which could name a picture that they may not see."""
    table, viewer = await table_for(request)
    return str(table.actor(viewer).own(table.world, request.path_params["fighter"]).id)


async def add_page_picture(request: Request) -> Response:
    """Only its sender may fetch it, until a page or a story names it."""
    await _writer(request)
    found = await read_upload(request, "portrait" if "portrait" in request.query_params else "page")
    name = upload_prefix(await _writer(request)) + new_id(16)
    await store_picture(request, name, found["picture"])
    return JSONResponse({"id": name}, 201)


async def _writer(request: Request) -> Viewer:
    _, viewer = await table_for(request)
    if not viewer.gm and viewer.seat is None:
        raise Refusal("spectators_watch")
    return viewer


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
        await store_picture(request, name, data)
        intent = {**intent, field: name}
    try:
        return await state.open_table(id).change(
            lambda table, context: apply_intent(table, viewer, intent, context)
        )
    except Refusal:
        await state.store.delete_blob(id, name)
        raise


async def store_picture(request: Request, name: str, picture: bytes) -> None:
    store, quota = AppState.of(request).store, await picture_quota_mb(request)
    if not await store.put_blob(
        request.path_params["table"], name, picture, quota=quota * MEGABYTE
    ):
        raise Refusal("pictures_full", limit=quota)


async def picture_quota_mb(request: Request) -> int:
    """Any player can open a practice table, so it has little room."""
    state = AppState.of(request)
    table = await state.open_table(request.path_params["table"]).current()
    quota = state.settings.picture_quota_mb
    return min(quota, PRACTICE_QUOTA_MB) if table.header.practice else quota


async def picture(request: Request) -> Response:
    """One that the viewer may not see gets the same answer as one that does not exist."""
    table, viewer = await table_for(request)
    state, id, name = AppState.of(request), table.header.id, request.path_params["picture"]
    own = name.startswith(upload_prefix(viewer))
    allowed = own or name in await _pictures_allowed(state.open_table(id), table, viewer)
    if not allowed:
        raise Refusal("not_found")
    return await serve_blob(request, name, "image/webp")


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
    request.state.picture_read = read
    return await asyncio.shield(read)


async def _pictures_allowed(open_table: OpenTable, table: Table, viewer: Viewer) -> set[str]:
    if viewer.role == "spectator":
        return set(pictures_in((await open_table.delay.released()).view))
    return pictures_for(table, viewer)


async def usage(request: Request) -> Response:
    """In bytes. `unused` is held only for undo and old replays."""
    used, unused = await _sizes(request)
    quota = await picture_quota_mb(request) * MEGABYTE
    return JSONResponse({"used": used, "unused": sum(unused.values()), "quota": quota})


async def free_unused(request: Request) -> Response:
    _, unused = await _sizes(request)
    for name in unused:
        await AppState.of(request).store.delete_blob(request.path_params["table"], name)
    return await usage(request)


async def _sizes(request: Request) -> tuple[int, dict[str, int]]:
    """The size of all pictures, and that of each which nothing on the table shows."""
    table, _ = await table_for_gm(request)
    sizes = await AppState.of(request).store.blob_sizes(table.header.id)
    return sum(sizes.values()), {id: sizes[id] for id in sizes.keys() - pictures_in_use(table)}


ROUTES = [
    Route("/api/tables/{table}/maps", add_map, methods=["POST"]),
    Route("/api/tables/{table}/fighters/{fighter}/portrait", add_portrait, methods=["POST"]),
    Route("/api/tables/{table}/fighters/{fighter}/portrait", remove_portrait, methods=["DELETE"]),
    Route("/api/tables/{table}/pictures", usage),
    Route("/api/tables/{table}/pictures", add_page_picture, methods=["POST"]),
    Route("/api/tables/{table}/pictures", free_unused, methods=["DELETE"]),
    Route("/api/tables/{table}/pictures/{picture}", picture),
]
