"""The host's control of the tunnel. Its visitors come from loopback, so only the key counts."""

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_server.app_state import AppState
from turnbuckle_server.share.programs import Name
from turnbuckle_server.web.access import require_host
from turnbuckle_server.web.bodies import read_json


class Wanted(BaseModel):
    program: Name | None = None


async def share(request: Request) -> Response:
    await require_host(request)
    tunnel = AppState.of(request).tunnel
    if request.method == "POST":
        await tunnel.start((await read_json(request, Wanted)).program)
    elif request.method == "DELETE":
        await tunnel.stop()
    return JSONResponse(tunnel.describe())


ROUTES = [Route("/api/share", share, methods=["GET", "POST", "DELETE"])]
