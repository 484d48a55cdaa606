"""The routes behind the home page: what this server offers, and making a table from it."""

import asyncio
from contextlib import suppress
from tempfile import TemporaryFile

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Name, Refusal
from turnbuckle_engine.table import Table, create_table
from turnbuckle_engine.table.packs.importing import start_from_pack
from turnbuckle_engine.table.packs.shapes import Pack
from turnbuckle_server.addresses import lan_urls
from turnbuckle_server.app_state import AppState
from turnbuckle_server.engine_context import context
from turnbuckle_server.packs.adventures import ENGLISH, Adventure, adventure_named, shipped
from turnbuckle_server.packs.routes import reader_command
from turnbuckle_server.settings import MEGABYTE, Settings
from turnbuckle_server.store.contract import Contents, NoSuchTable
from turnbuckle_server.uploads.receiving import read_file
from turnbuckle_server.web.access import is_host, table_for, table_for_gm
from turnbuckle_server.web.bodies import read_json
from turnbuckle_server.web.tables import require_room, store_new


async def about(request: Request) -> Response:
    state, language = AppState.of(request), request.query_params.get("language", ENGLISH)
    settings = state.settings
    return JSONResponse(
        {
            "games": list(state.games),
            "adventures": [each.listing(language) for each in shipped().values()],
            "public_url": state.public_url,
            "reachable": state.public_url is not None or not settings.loopback,
            "addresses": lan_urls(settings) if await _invites_people(request) else [],
        }
    )


async def _invites_people(request: Request) -> bool:
    """The host, or the GM of the table that `?table=` names. Any player can be a practice's GM."""
    if not is_host(request) and (id := request.query_params.get("table")):
        with suppress(Refusal, NoSuchTable):
            table, viewer = await table_for(request, id)
            return viewer.gm and not table.header.practice
    return is_host(request)


class NewTable(BaseModel):
    game: str
    name: Name | None = None
    demo: bool = False
    adventure: str | None = None
    language: str = ENGLISH


async def create(request: Request) -> Response:
    state = AppState.of(request)
    await require_room(request)
    wanted = await read_json(request, NewTable)
    if (game := state.games.get(wanted.game)) is None:
        raise Refusal("no_such_game", game=wanted.game[:60], games=", ".join(state.games))
    id = await state.free_table_id()
    if wanted.adventure is None:
        table = create_table(game, id, wanted.name or "Table", wanted.demo, context()).table
        return await store_new(request, table, Contents(0, {}))
    adventure = adventure_named(wanted.adventure, game.id)
    if wanted.demo:
        raise Refusal("adventure_or_demo")
    name = wanted.name or adventure.listing(wanted.language)["title"]
    empty = create_table(game, id, name, False, context()).table
    table, pictures = await _started(empty, adventure, wanted.language, state.settings)
    return await store_new(
        request, table, Contents(0, {}, blobs=pictures), numbered=not wanted.name
    )


async def _started(
    empty: Table, adventure: Adventure, language: str, settings: Settings
) -> tuple[Table, dict[str, bytes]]:
    """It is read like any pack that a GM sends."""
    with TemporaryFile() as file:
        file.write(await asyncio.to_thread(adventure.zipped, language))
        file.seek(0)
        found = await read_file(file, *reader_command(adventure.game, settings))
    if sum(map(len, found["uploads"].values())) > settings.picture_quota_mb * MEGABYTE:
        raise Refusal("pictures_full", limit=settings.picture_quota_mb)
    pack = Pack.model_validate_json(found["pack"])
    table = await asyncio.to_thread(start_from_pack, empty, pack, found["ids"], context())
    return table, found["uploads"]


async def cover(request: Request) -> Response:
    path = adventure_named(request.path_params["adventure"]).cover
    return FileResponse(path, media_type="image/webp", headers={"cache-control": "max-age=86400"})


async def adventure_pack(request: Request) -> Response:
    table, _ = await table_for_gm(request)
    adventure = adventure_named(request.path_params["adventure"], table.game.id)
    data = await asyncio.to_thread(adventure.zipped, request.query_params.get("language", ENGLISH))
    return Response(data, media_type="application/zip")


ROUTES = [
    Route("/api/server", about),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/adventures/{adventure}/cover", cover),
    Route("/api/tables/{table}/adventures/{adventure}", adventure_pack),
]
