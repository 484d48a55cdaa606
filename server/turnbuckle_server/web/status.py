"""What the server says of itself."""

import asyncio
from contextlib import suppress

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_server.addresses import lan_urls
from turnbuckle_server.app_state import AppState
from turnbuckle_server.metrics import exposition
from turnbuckle_server.store.contract import NoSuchTable
from turnbuckle_server.web.access import is_host, require_host, table_for

HEALTH_SECONDS = 2


async def health(request: Request) -> Response:
    try:
        await asyncio.wait_for(AppState.of(request).store.ping(), HEALTH_SECONDS)
    except TimeoutError as error:
        raise Refusal("store_down") from error
    return JSONResponse({"store": "up"})


async def metrics(request: Request) -> Response:
    await require_host(request)
    return Response(exposition(), media_type=CONTENT_TYPE_LATEST)


async def about(request: Request) -> Response:
    state = AppState.of(request)
    settings = state.settings
    return JSONResponse(
        {
            "games": list(state.games),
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


ROUTES = [Route("/healthz", health), Route("/metrics", metrics), Route("/api/server", about)]
