"""A small copy of what the list of fights needs, so that it reads none of the history itself."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from turnbuckle_server.store.contract import Row, Rows
from turnbuckle_server.store.encoding.packing import pack, unpack


class Entrant(Struct, array_like=True):
    id: str
    name: str
    side: str
    rank: float
    sidelined: bool


class FightMark(Struct, array_like=True):
    """A change that started or ended a fight. `events` is that change's row, if it ended one."""

    at: int
    fight: dict[str, Any]
    on_stage: list[Entrant]
    events: bytes | None


class _Fighter(Struct):
    name: str
    side: str
    rank: float
    benched: bool = False
    offstage: bool = False
    sidelined: bool = False


class _View(Struct):
    fight: dict[str, Any]
    fighters: dict[str, _Fighter] = field(default_factory=dict)


class _Checkpoint(Struct):
    at: int
    view: _View


def fight_marks(rows: Rows) -> list[Row]:
    if not rows.get("fights"):
        return []
    checkpoints, events = dict(rows.get("checkpoints", ())), dict(rows.get("events", ()))
    return [
        Row(seq, pack(_mark(unpack(checkpoints[seq], _Checkpoint), events.get(seq))))
        for seq, _ in rows["fights"]
        if seq in checkpoints
    ]


def read_mark(row: Row) -> FightMark:
    return unpack(row.data, FightMark)


def _mark(checkpoint: _Checkpoint, events: bytes | None) -> FightMark:
    view = checkpoint.view
    ended = view.fight.get("status") != "running"
    return FightMark(checkpoint.at, view.fight, _on_stage(view.fighters), events if ended else None)


def _on_stage(fighters: Mapping[str, _Fighter]) -> list[Entrant]:
    return [
        Entrant(id, each.name, each.side, each.rank, each.sidelined)
        for id, each in fighters.items()
        if not (each.benched or each.offstage)
    ]
