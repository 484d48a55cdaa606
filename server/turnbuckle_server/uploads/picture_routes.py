"""Uploading maps, portraits and pages' pictures, and fetching and freeing a table's pictures."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SYSTEM, Table, Viewer
from turnbuckle_engine.table.pages.access import upload_prefix
from turnbuckle_engine.table.stage.pictures import pictures_for, pictures_in_use
from turnbuckle_server.app_state import AppState
from turnbuckle_server.commit.open_table import OpenTable
from turnbuckle_server.engine_context import new_id
from turnbuckle_server.history.pictures import pictures_in
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.uploads.receiving import read_upload
from turnbuckle_server.uploads.stored import (
    commit_upload,
    own_fighter,
    picture_quota_mb,
    serve_blob,
    store_upload,
)
from turnbuckle_server.web.access import table_for, table_for_gm

NAME_LENGTH = 60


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


async def add_page_picture(request: Request) -> Response:
    """Only its sender may fetch it, until a page or a story names it."""
    await _writer(request)
    found = await read_upload(request, "portrait" if "portrait" in request.query_params else "page")
    name = upload_prefix(await _writer(request)) + new_id(16)
    await store_upload(request, name, found["picture"])
    return JSONResponse({"id": name}, 201)


async def _writer(request: Request) -> Viewer:
    _, viewer = await table_for(request)
    if not viewer.gm and viewer.seat is None:
        raise Refusal("spectators_watch")
    return viewer


async def picture(request: Request) -> Response:
    """One that the viewer may not see gets the same answer as one that does not exist."""
    table, viewer = await table_for(request)
    state, id, name = AppState.of(request), table.header.id, request.path_params["picture"]
    own = name.startswith(upload_prefix(viewer))
    allowed = own or name in await _pictures_allowed(state.open_table(id), table, viewer)
    if not allowed:
        raise Refusal("not_found")
    return await serve_blob(request, name, "image/webp")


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
