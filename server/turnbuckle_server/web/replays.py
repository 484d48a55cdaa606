"""Replays, and the story so far for a latecomer. Any of the table's keys may ask."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.record import to_json
from turnbuckle_engine.table import SPECTATOR, Table
from turnbuckle_server.app_state import AppState
from turnbuckle_server.history.fights import Fight, fights_until, latest_fight
from turnbuckle_server.history.pictures import inlined
from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.history.replay import build_replay
from turnbuckle_server.history.rows import EVENTS, ChangeEvents, seen_events
from turnbuckle_server.web.access import table_for

# A GM's pin can rewrite the last blow after the end, without the fight's status changing.
CHANGES_AFTER_END = 200

Build = Callable[[HistoryReader, Table, int], Awaitable[object]]


async def listing(request: Request) -> Response:
    return await _answer(request, "listing", _listing)


async def replay(request: Request) -> Response:
    id = request.path_params["replay"]
    return await _answer(request, ("replay", id), partial(_replay, id))


async def story(request: Request) -> Response:
    return await _answer(request, "story", _story)


async def spectators_key(request: Request) -> Response:
    """The key to put in a shared link. A player has none that is safe to pass on."""
    table, viewer = await table_for(request)
    key = None if viewer.role == "player" else table.keys.spectator
    return JSONResponse({"key": key, "gm": viewer.gm})


async def _answer(request: Request, what: Hashable, build: Build) -> Response:
    """Spectators are answered from what the delay has released; seats are not delayed."""
    table, viewer = await table_for(request)
    state = AppState.of(request)
    open_table, history = (
        state.open_table(table.header.id),
        HistoryReader(state.store, table.header.id),
    )
    last = (
        (await open_table.delay.released()).seq
        if viewer.role == "spectator"
        else open_table.publisher.seq
    )

    async def body() -> bytes:
        return to_json(await build(history, table, last))

    answer = await open_table.delay.responses.fetch((what, last), body)
    return Response(answer, media_type="application/json")


async def _listing(history: HistoryReader, table: Table, last: int) -> object:
    fights = (await fights_until(history, last)).values()
    return [{**each.listing(), "ending": await _ending(history, table, each)} for each in fights]


async def _ending(history: HistoryReader, table: Table, fight: Fight) -> object:
    """The public events of the change that ended it, which may name a winner who won alone."""
    changes = await history.changes(fight.last, fight.last) if fight.last else []
    return [event for change in changes for event in seen_events(table, SPECTATOR, change.told)]


async def _replay(id: str, history: HistoryReader, table: Table, last: int) -> object:
    if (fight := (await fights_until(history, last)).get(id)) is None:
        raise Refusal("no_such_replay")
    changes = await history.changes(
        fight.first, min(last, (fight.last or last) + CHANGES_AFTER_END)
    )
    if (built := await asyncio.to_thread(build_replay, table, fight.number, changes)) is None:
        raise Refusal("no_such_replay")
    return {
        **fight.listing(),
        **built._asdict(),
        "pictures": await inlined(history, built.pictures),
    }


async def _story(history: HistoryReader, table: Table, last: int) -> object:
    """The latest fight's events as they were sent, with the marks that strike some of them."""
    if (fight := await latest_fight(history, last)) is None:
        return []
    last = min(last, (fight.last or last) + CHANGES_AFTER_END)
    rows = await history.rows("events", fight.first, last)
    told = (
        ChangeEvents(seq, row["at"], EVENTS.validate_python(row["events"]))
        for seq, row in rows.items()
    )
    return [event for each in told for event in seen_events(table, SPECTATOR, each)]


ROUTES = [
    Route("/api/tables/{table}/replays", listing),
    Route("/api/tables/{table}/replays/{replay}", replay),
    Route("/api/tables/{table}/story", story),
    Route("/api/tables/{table}/pass", spectators_key),
]
