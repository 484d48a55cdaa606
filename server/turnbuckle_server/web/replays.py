"""Replays, careers, and the story so far for a latecomer. Any of the table's keys may ask."""

import asyncio
import gzip
import json
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from math import inf
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.table import (
    SPECTATOR,
    FightRecord,
    Known,
    Table,
    Viewer,
    aired_until,
    known_fights,
    read_careers,
)
from turnbuckle_server.app_state import AppState
from turnbuckle_server.history.fights import Fight
from turnbuckle_server.history.pictures import inlined
from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.history.replay import Replay, build_replay
from turnbuckle_server.history.results import records_in
from turnbuckle_server.history.rows import View, read_events, seen_events
from turnbuckle_server.web.access import table_for

# A GM's pin can rewrite the last blow after the end, without the fight's status changing.
CHANGES_AFTER_END = 200
GZIP_LEVEL = 6


class Asked(NamedTuple):
    """A table's past, as far as one viewer may know it."""

    table: Table
    history: HistoryReader
    fights: dict[str, Fight]
    last: int
    known: Known


Build = Callable[[Asked], Awaitable[object]]


async def listing(request: Request) -> Response:
    return await _answer(request, "listing", _listing, changes_with_play=False)


async def replay(request: Request) -> Response:
    id = request.path_params["replay"]
    return await _answer(request, ("replay", id), partial(_replay, id))


async def music_of_replay(request: Request, id: str) -> set[str]:
    async def tracks(asked: Asked) -> object:
        return sorted((await _built(id, asked)).music)

    return set(json.loads(await _body(request, ("music", id), tracks)))


async def careers(request: Request) -> Response:
    return await _answer(request, "careers", _careers)


async def story(request: Request) -> Response:
    return await _answer(request, "story", _story)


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
        text = to_json(
            await build(Asked(table, HistoryReader(state.store, id), fights, last, known))
        )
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


async def _careers(asked: Asked) -> object:
    return read_careers(asked.table, asked.known, records_in(asked.fights))


def _listed(fight: Fight, record: FightRecord) -> dict[str, object]:
    listing = fight.listing() | {"billing": record.billing}
    if record.billing and record.billing.name:
        listing["title"] = record.billing.name
    if fight.end and record.correction and (result := record.standing):
        listing |= {"result": result, "winner": result.winning_side}
    return listing


async def _listing(asked: Asked) -> object:
    records = known_fights(asked.table, asked.known, records_in(asked.fights))
    return [
        {**_listed(each, records[id]), "ending": _ending(asked.table, each)}
        for id, each in asked.fights.items()
    ]


def _ending(table: Table, fight: Fight) -> object:
    """The public events of the change that ended it, which may name a winner who won alone."""
    if not (fight.last and fight.end and fight.end.events):
        return []
    return seen_events(table, SPECTATOR, read_events(fight.last, fight.end.events))


def _span(fight: Fight, last: int) -> tuple[int, int]:
    return fight.first, min(last, (fight.last or last) + CHANGES_AFTER_END)


async def _built(id: str, asked: Asked) -> Replay:
    if (fight := asked.fights.get(id)) is None:
        raise Refusal("no_such_replay")
    changes = await asked.history.play(*_span(fight, asked.last))
    if (built := await asyncio.to_thread(build_replay, asked.table, fight.number, changes)) is None:
        raise Refusal("no_such_replay")
    return built


async def _replay(id: str, asked: Asked) -> object:
    built = await _built(id, asked)
    files = {"pictures": await inlined(asked.history, built.pictures), "music": sorted(built.music)}
    fight = asked.fights[id]
    record = known_fights(asked.table, asked.known, records_in({id: fight}))[id]
    return {**_listed(fight, record), **built._asdict(), **files}


async def _story(asked: Asked) -> object:
    """The latest fight's events as they were sent, with the marks that strike some of them."""
    if (fight := next(reversed(asked.fights.values()), None)) is None:
        return []
    told = await asked.history.latest_events(*_span(fight, asked.last))
    return [event for each in told for event in seen_events(asked.table, SPECTATOR, each)]


ROUTES = [
    Route("/api/tables/{table}/replays", listing),
    Route("/api/tables/{table}/replays/{replay}", replay),
    Route("/api/tables/{table}/careers", careers),
    Route("/api/tables/{table}/story", story),
    Route("/api/tables/{table}/pass", spectators_key),
]
