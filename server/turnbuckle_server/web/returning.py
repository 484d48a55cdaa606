"""Asking the GM for a seat back. Whoever asks has no socket yet, so they poll for the answer."""

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Id, Refusal
from turnbuckle_engine.table import (
    Change,
    Context,
    Table,
    Viewer,
    ask_to_return,
    identify,
    request_status,
    withdraw_request,
)
from turnbuckle_server.app_state import AppState
from turnbuckle_server.commit.open_table import OpenTable
from turnbuckle_server.transport.frames import Device
from turnbuckle_server.web.access import table_key
from turnbuckle_server.web.bodies import read_json


class WantedSeat(BaseModel):
    seat: Id
    device: Device


def _open_table(request: Request) -> OpenTable:
    return AppState.of(request).open_table(request.path_params["table"])


async def ask(request: Request) -> Response:
    key, wanted = table_key(request), await read_json(request, WantedSeat)
    open_table = _open_table(request)

    def apply(table: Table, context: Context) -> Change | None:
        if (viewer := identify(table, key)) != Viewer("player"):
            raise Refusal("players_link_only" if viewer else "wrong_key")
        return ask_to_return(table, wanted.seat, wanted.device, open_table.presence.seats, context)

    table = await open_table.change(apply)
    return JSONResponse(request_status(table, wanted.device, open_table.publisher.clock.now()))


async def status(request: Request) -> Response:
    device, open_table = table_key(request), _open_table(request)
    table = await open_table.current()
    return JSONResponse(request_status(table, device, open_table.publisher.clock.now()))


async def withdraw(request: Request) -> Response:
    device = table_key(request)
    await _open_table(request).change(lambda table, now: withdraw_request(table, device, now))
    return Response(status_code=204)


ROUTES = [
    Route("/api/tables/{table}/return", ask, methods=["POST"]),
    Route("/api/tables/{table}/return", status),
    Route("/api/tables/{table}/return", withdraw, methods=["DELETE"]),
]
