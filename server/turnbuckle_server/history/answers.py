"""What a viewer is told of past fights: their list, a replay, careers and the story so far."""

import asyncio
from typing import NamedTuple

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import (
    SPECTATOR,
    FightRecord,
    Known,
    Table,
    known_fights,
    read_careers,
)
from turnbuckle_server.history.fights import Fight
from turnbuckle_server.history.pictures import inlined
from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.history.replay import Replay, build_replay
from turnbuckle_server.history.results import records_in
from turnbuckle_server.history.rows import read_events, seen_events

# A GM's pin can rewrite the last blow after the end, without the fight's status changing.
CHANGES_AFTER_END = 200


class Asked(NamedTuple):
    """A table's past, as far as one viewer may know it."""

    table: Table
    history: HistoryReader
    fights: dict[str, Fight]
    last: int
    known: Known


async def careers(asked: Asked) -> object:
    return read_careers(asked.table, asked.known, records_in(asked.fights))


def _listed(fight: Fight, record: FightRecord) -> dict[str, object]:
    listing = fight.listing() | {"billing": record.billing}
    if record.billing and record.billing.name:
        listing["title"] = record.billing.name
    if fight.end and record.correction and (result := record.standing):
        listing |= {"result": result, "winner": result.winning_side}
    return listing


async def listing(asked: Asked) -> object:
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


async def replay(id: str, asked: Asked) -> object:
    built = await _built(id, asked)
    files = {"pictures": await inlined(asked.history, built.pictures), "music": sorted(built.music)}
    fight = asked.fights[id]
    record = known_fights(asked.table, asked.known, records_in({id: fight}))[id]
    return {**_listed(fight, record), **built._asdict(), **files}


async def music(id: str, asked: Asked) -> object:
    return sorted((await _built(id, asked)).music)


async def story(asked: Asked) -> object:
    """The latest fight's events as they were sent, with the marks that strike some of them."""
    if (fight := next(reversed(asked.fights.values()), None)) is None:
        return []
    told = await asked.history.latest_events(*_span(fight, asked.last))
    return [event for each in told for event in seen_events(asked.table, SPECTATOR, each)]
