"""Exporting and importing packs."""

import asyncio
from collections.abc import Mapping
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, Any

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.refusal import refusing_invalid
from turnbuckle_engine.table import Change, Context, Table
from turnbuckle_engine.table.documents.page import Title
from turnbuckle_engine.table.packs.importing import import_pack
from turnbuckle_engine.table.packs.making import make_pack, packable
from turnbuckle_engine.table.packs.shapes import KINDS, Pack, PackContents
from turnbuckle_engine.table.stage.pictures import pictures_in_use
from turnbuckle_server.app_state import AppState
from turnbuckle_server.engine_context import context
from turnbuckle_server.packs.containers import limit_mb, require_size, write_zip
from turnbuckle_server.packs.layout import text_files
from turnbuckle_server.settings import MEGABYTE, Settings
from turnbuckle_server.uploads.music import format_of
from turnbuckle_server.uploads.receiving import read_in_worker
from turnbuckle_server.uploads.stored import picture_quota_mb, store_upload
from turnbuckle_server.web.access import table_for_gm
from turnbuckle_server.web.transfer import attachment

READER = "turnbuckle_server.packs.reader"


class Options(BaseModel):
    title: Title | None = None
    preview: bool = False
    restore: bool = False


def _options(request: Request) -> Options:
    with refusing_invalid("bad_request"):
        return Options.model_validate(dict(request.query_params))


async def contents(request: Request) -> Response:
    table, _ = await table_for_gm(request)
    found = PackContents(title=table.header.name, items=tuple(packable(table)))
    return JSONResponse(found.model_dump())


async def export(request: Request) -> Response:
    """Its edition counts the table's changes, so a later export is a newer edition."""
    table, _ = await table_for_gm(request)
    state, query = AppState.of(request), request.query_params
    id, title = table.header.id, _options(request).title
    edition = state.open_table(id).publisher.seq + 1
    listed = {kind: ",".join(query.getlist(kind)) for kind in KINDS if kind in query}
    chosen = {kind: set(filter(None, ids.split(","))) for kind, ids in listed.items()}
    with ExitStack() as stack:
        file = stack.enter_context(TemporaryFile())
        async with state.transfers:
            stored = await state.store.blob_sizes(id)
            pack, pictures = await asyncio.to_thread(
                make_pack, table, edition, stored, chosen, title
            )
            await asyncio.to_thread(_write_text, file, pack, limit_mb(state.settings))
            for key, name in sorted(pictures.items()):
                if (data := await state.store.blob(id, name)) is None:
                    raise Refusal("unknown_picture")
                await asyncio.to_thread(write_zip, file, [(_upload_path(key), data)])
        stack.pop_all()
    return attachment(file, f"{pack.heading.title}.pack.zip")


def _upload_path(key: str) -> str:
    format = format_of(key)
    return f"music/{key}.{format}" if format else f"pictures/{key}.webp"


def _write_text(file: IO[bytes], pack: Pack, limit: int) -> None:
    files = [(path, text.encode()) for path, text in text_files(pack)]
    require_size(((path, len(data)) for path, data in files), limit)
    write_zip(file, files)


def reader_command(game: str, settings: Settings) -> tuple[str, ...]:
    return READER, game, str(settings.picture_memory_mb), str(limit_mb(settings))


async def import_(request: Request) -> Response:
    table, _ = await table_for_gm(request)
    state, options = AppState.of(request), _options(request)
    command = reader_command(table.game.id, state.settings)
    found = await read_in_worker(request, limit_mb(state.settings), *command)
    pack = await asyncio.to_thread(Pack.model_validate_json, found["pack"])
    async with state.transfers:
        told = await _bring(request, pack, found, options)
    return JSONResponse(told.model_dump(), 200 if options.preview else 201)


async def _bring(
    request: Request, pack: Pack, found: Mapping[str, Any], options: Options
) -> PackContents:
    """It is tried on a copy first, so that a pack that would be refused stores no picture."""
    # The key may have been revoked during a long upload.
    state, (table, viewer) = AppState.of(request), await table_for_gm(request)
    id, told = table.header.id, []
    open_table = state.open_table(id)
    open_table.quota.require_room(viewer)

    def apply(table: Table, context: Context) -> Change:
        change, contents = import_pack(
            table, viewer, pack, found["ids"], context, restore=options.restore
        )
        told.append(contents)
        return change

    used = pictures_in_use((await asyncio.to_thread(apply, table, context())).table)
    stored, quota = await state.store.blob_sizes(id), await picture_quota_mb(request)
    new = {name: found["uploads"][name] for name in used & found["uploads"].keys() - stored.keys()}
    if new and sum(stored.values()) + sum(map(len, new.values())) > quota * MEGABYTE:
        raise Refusal("pictures_full", limit=quota)
    if options.preview:
        return told[-1]
    try:
        for name, picture in new.items():
            await store_upload(request, name, picture)
        await open_table.change(apply)
    except Refusal:
        for name in new.keys() - pictures_in_use(await open_table.current()):
            await state.store.delete_blob(id, name)
        raise
    return told[-1]


ROUTES = [
    Route("/api/tables/{table}/pack", export),
    Route("/api/tables/{table}/pack", import_, methods=["POST"]),
    Route("/api/tables/{table}/pack/contents", contents),
]
