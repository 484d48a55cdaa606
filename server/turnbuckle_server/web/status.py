"""What the server says of itself."""

import asyncio

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_server.app_state import AppState
from turnbuckle_server.metrics import exposition
from turnbuckle_server.web.access import require_host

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


ROUTES = [Route("/healthz", health), Route("/metrics", metrics)]
