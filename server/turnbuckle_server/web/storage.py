"""How much of its quota a table uses, and making room in it."""

from typing import Literal

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_server.app_state import AppState
from turnbuckle_server.history.chat_rows import without_chat
from turnbuckle_server.logs import log
from turnbuckle_server.store.contract import PEERS_CHANGED
from turnbuckle_server.web.access import table_for_founder, table_for_gm
from turnbuckle_server.web.bodies import read_json


class Deletion(BaseModel):
    what: Literal["chat", "oldest"]


async def usage(request: Request) -> Response:
    """In bytes. Pictures have a quota of their own."""
    state, (table, _) = AppState.of(request), await table_for_gm(request)
    used = (await state.store.seal_of(table.header.id)).used
    return JSONResponse({"used": used, "quota": state.settings.table_quota})


async def make_room(request: Request) -> Response:
    state, id = AppState.of(request), (await table_for_founder(request)).header.id
    what = (await read_json(request, Deletion)).what
    async with state.transfers:
        await state.store.seal(id)
        if what == "chat":
            await state.store.rewrite_history(id, without_chat)
        else:
            await state.store.delete_oldest_history(id)
    log.info("History deleted", extra={"table": id, "cause": what})
    state.notify(id, PEERS_CHANGED)
    return await usage(request)


ROUTES = [
    Route("/api/tables/{table}/storage", usage),
    Route("/api/tables/{table}/storage/deletions", make_room, methods=["POST"]),
]
