"""The ASGI application. A feature adds its routes to `ROUTES`."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from turnbuckle_engine.play import Refusal
from turnbuckle_server import home
from turnbuckle_server.app_state import AppState, open_app_state
from turnbuckle_server.forecast import routes as forecast
from turnbuckle_server.logs import log
from turnbuckle_server.packs import routes as packs
from turnbuckle_server.refusals import message
from turnbuckle_server.settings import Settings
from turnbuckle_server.sockets import endpoint
from turnbuckle_server.uploads import music_routes, picture_routes
from turnbuckle_server.web import (
    client_files,
    history,
    organisers,
    practice,
    replays,
    returning,
    share,
    status,
    storage,
    tables,
    transfer,
)
from turnbuckle_server.web.errors import HANDLERS
from turnbuckle_server.web.middleware import Middleware

ROUTES: list[BaseRoute] = [
    *endpoint.ROUTES,
    *client_files.ROUTES,
    *status.ROUTES,
    *home.ROUTES,
    *share.ROUTES,
    *transfer.ROUTES,
    *storage.ROUTES,
    *replays.ROUTES,
    *history.ROUTES,
    *forecast.ROUTES,
    *returning.ROUTES,
    *tables.ROUTES,
    *organisers.ROUTES,
    *practice.ROUTES,
    *picture_routes.ROUTES,
    *music_routes.ROUTES,
    *packs.ROUTES,
]


def _collect_less_often() -> None:
    """Tables and views hold no cycles, yet at the default pace they are scanned over and over."""
    gc.freeze()
    gc.set_threshold(100_000, 4, 5)


async def _share(state: AppState) -> None:
    """The server runs all the same, so that the host can install a program and press the button."""
    try:
        await state.tunnel.start()
    except Refusal as refusal:
        log.warning(message(refusal))


def create_app(settings: Settings) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, AppState]]:
        async with open_app_state(settings) as state:
            _collect_less_often()
            if settings.share:
                await _share(state)
            yield {"app": state}

    return Middleware(
        Starlette(routes=ROUTES, exception_handlers=HANDLERS, lifespan=lifespan), settings
    )
