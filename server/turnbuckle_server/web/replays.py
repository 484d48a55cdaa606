"""Replays, careers, and the story so far for a latecomer. Any of the table's keys may ask."""

import asyncio
import gzip
import json
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from math import inf

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.table import (
    Known,
    Table,
    Viewer,
    aired_until,
)
from turnbuckle_server.app_state import AppState
from turnbuckle_server.history import answers
from turnbuckle_server.history.answers import Asked
from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.history.rows import View
from turnbuckle_server.web.access import table_for

GZIP_LEVEL = 6


Build = Callable[[Asked], Awaitable[object]]


async def listing(request: Request) -> Response:
    return await _answer(request, "listing", answers.listing, changes_with_play=False)


async def replay(request: Request) -> Response:
    id = request.path_params["replay"]
    return await _answer(request, ("replay", id), partial(answers.replay, id))


async def music_of_replay(request: Request, id: str) -> set[str]:
    return set(json.loads(await _body(request, ("music", id), partial(answers.music, id))))


async def careers(request: Request) -> Response:
    return await _answer(request, "careers", answers.careers)


async def story(request: Request) -> Response:
    return await _answer(request, "story", answers.story)


async def spectators_key(request: Request) -> Response:
    """The key to put in a shared link. A player has none that is safe to pass on."""
    table, viewer = await table_for(request)
    key = None if viewer.role == "player" else table.keys.spectator
    return JSONResponse({"key": key, "gm": viewer.gm})


async def _answer(
    request: Request, what: Hashable, build: Build, *, changes_with_play: bool = True
) -> Response:
    zipped = "gzip" in request.headers.get("accept-encoding", "")
    answer = await _body(request, what, build, changes_with_play=changes_with_play, zipped=zipped)
    headers = {"vary": "accept-encoding"} | ({"content-encoding": "gzip"} if zipped else {})
    return Response(answer, headers=headers, media_type="application/json")


async def _body(
    request: Request,
    what: Hashable,
    build: Build,
    *,
    changes_with_play: bool = True,
    zipped: bool = False,
) -> bytes:
    """Spectators are answered from what the delay has released; seats are not delayed."""
    table, viewer = await table_for(request)
    state, id = AppState.of(request), table.header.id
    open_table = state.open_table(id)
    delay = open_table.delay
    publisher = open_table.publisher
    last, view = (
        await delay.released() if viewer.role == "spectator" else (publisher.seq, publisher.public)
    )
    known = _known(table, viewer, view, publisher.clock.now())

    async def body() -> bytes:
        fights = await delay.fights.until(last)
        asked = Asked(table, HistoryReader(state.store, id), fights, last, known)
        text = to_json(await build(asked))
        return await asyncio.to_thread(gzip.compress, text, GZIP_LEVEL) if zipped else text

    version = last if changes_with_play else await delay.fights.version(last)
    revised = tuple(
        (each.id, each.billing, each.correction)
        for each in table.fights.values()
        if (each.billing or each.correction) and known.has(each)
    )
    audience = viewer.role if what == "careers" else None
    return await delay.responses.fetch((what, version, revised, audience, zipped), body)


def _known(table: Table, viewer: Viewer, public: View, now: float) -> Known:
    if viewer.gm:
        return Known(inf, table.state.fights + 1, set(table.belts), None)
    delayed = viewer.role == "spectator" and table.control.delay
    return Known(
        until=aired_until(table, now) if delayed else inf,
        last_fight=public["fight"]["number"],
        belts={belt["id"] for belt in public.get("belts", ())},
        fighters={id: each["name"] for id, each in public["fighters"].items()},
    )


ROUTES = [
    Route("/api/tables/{table}/replays", listing),
    Route("/api/tables/{table}/replays/{replay}", replay),
    Route("/api/tables/{table}/careers", careers),
    Route("/api/tables/{table}/story", story),
    Route("/api/tables/{table}/pass", spectators_key),
]
