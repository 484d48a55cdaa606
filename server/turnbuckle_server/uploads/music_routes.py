"""Uploading and fetching a scene's music and a fighter's entrance theme."""

from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SYSTEM, Table, Viewer
from turnbuckle_engine.table.stage.music import music_for
from turnbuckle_server.app_state import AppState
from turnbuckle_server.history.music import music_in
from turnbuckle_server.uploads.music import MAX_MEGABYTES, MEDIA_TYPES, format_of
from turnbuckle_server.uploads.receiving import read_upload
from turnbuckle_server.uploads.stored import commit_upload, own_fighter, serve_blob
from turnbuckle_server.web.access import table_for, table_for_gm
from turnbuckle_server.web.replays import music_of_replay


async def _read(request: Request) -> tuple[bytes, str]:
    found = await read_upload(request, "music", MAX_MEGABYTES)
    return found["music"], f"_{found['format']}"


async def _set_scene(request: Request) -> tuple[Viewer, dict[str, Any]]:
    _, viewer = await table_for_gm(request)
    return viewer, {"kind": "set_scene", "scene": request.path_params["scene"], "music": None}


async def _set_fighter(request: Request) -> tuple[Viewer, dict[str, Any]]:
    return SYSTEM, {"kind": "set_fighters", "fighters": [await own_fighter(request)], "theme": None}


async def add_scene_music(request: Request) -> Response:
    await _set_scene(request)
    track = await _read(request)
    # The key may have been revoked during a long upload.
    viewer, intent = await _set_scene(request)
    table = await commit_upload(request, viewer, intent, "music", *track)
    return JSONResponse({"id": table.scenes[intent["scene"]].music}, 201)


async def remove_scene_music(request: Request) -> Response:
    await commit_upload(request, *await _set_scene(request), "music", None)
    return Response(status_code=204)


async def add_theme(request: Request) -> Response:
    await _set_fighter(request)
    track = await _read(request)
    viewer, intent = await _set_fighter(request)
    table = await commit_upload(request, viewer, intent, "theme", *track)
    return JSONResponse({"id": table.fighters[intent["fighters"][0]].theme}, 201)


async def remove_theme(request: Request) -> Response:
    await commit_upload(request, *await _set_fighter(request), "theme", None)
    return Response(status_code=204)


async def music(request: Request) -> Response:
    """One that the viewer may not hear gets the same answer as one that does not exist."""
    table, viewer = await table_for(request)
    name = request.path_params["track"]
    format = format_of(name)
    if format is None or name not in await _allowed(request, table, viewer):
        raise Refusal("not_found")
    return await serve_blob(request, name, MEDIA_TYPES[format])


async def _allowed(request: Request, table: Table, viewer: Viewer) -> set[str]:
    if replay := request.query_params.get("replay"):
        return await music_of_replay(request, replay)
    if viewer.role == "spectator":
        open_table = AppState.of(request).open_table(table.header.id)
        return music_in((await open_table.delay.released()).view)
    return music_for(table, viewer)


async def clock(request: Request) -> Response:
    """By this everyone finds the same place in the music."""
    table, _ = await table_for(request)
    open_table = AppState.of(request).open_table(table.header.id)
    return JSONResponse({"now": open_table.publisher.clock.now()})


ROUTES = [
    Route("/api/tables/{table}/scenes/{scene}/music", add_scene_music, methods=["POST"]),
    Route("/api/tables/{table}/scenes/{scene}/music", remove_scene_music, methods=["DELETE"]),
    Route("/api/tables/{table}/fighters/{fighter}/theme", add_theme, methods=["POST"]),
    Route("/api/tables/{table}/fighters/{fighter}/theme", remove_theme, methods=["DELETE"]),
    Route("/api/tables/{table}/music/{track}", music),
    Route("/api/tables/{table}/clock", clock),
]
