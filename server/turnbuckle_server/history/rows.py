"""What a table remembers of each change, as msgpack rows in four series keyed by `seq`.

events       `{at, events}`: every event, with its audience
patches      `{at, ops, step}`: the spectators' patch, when it is not empty, and its undo step
checkpoints  `{at, view}`: the spectators' whole view after that change. It replaces the view,
             and that change's patch is not applied on top of it.
fights       `{at, status}`: each change of the fight's status. A checkpoint goes with it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from turnbuckle_engine.play import Event
from turnbuckle_engine.table import Table, Viewer, events_for
from turnbuckle_server.store.contract import Series
from turnbuckle_server.transport.frames import pack

CHECKPOINT_EVERY = 250

View = dict[str, Any]
Ops = Sequence[Mapping[str, Any]]


class _EventsRow(msgspec.Struct):
    at: int
    events: tuple[Event, ...]


_EVENTS_ROW = msgspec.msgpack.Decoder(_EventsRow, strict=False)


class ChangeEvents(NamedTuple):
    """The events of one change."""

    seq: int
    at: int
    events: Sequence[Event]


def rows_for(
    told: ChangeEvents, before: View, after: View, ops: Ops, *, step: int | None, anchor: bool
) -> dict[Series, bytes]:
    """The rows for one change. `anchor` says that the stored patches may not lead to `before`."""
    rows: dict[Series, bytes] = {}
    at = told.at
    if told.events:
        rows["events"] = pack({"at": at, "events": told.events})
    if ops:
        rows["patches"] = pack({"at": at, "ops": ops, "step": step})
    was, fight = before["fight"], after["fight"]
    if fight["status"] != was["status"] or fight["result"] != was.get("result"):
        rows["fights"] = pack({"at": at, "status": fight["status"]})
    if anchor or "fights" in rows or told.seq % CHECKPOINT_EVERY == 0:
        rows["checkpoints"] = pack({"at": at, "view": after})
    return rows


def seen_events(table: Table, viewer: Viewer, told: ChangeEvents) -> list[dict[str, object]]:
    seen = events_for(table, viewer, told.events, (told.at + 1) / 1000)
    return [{**event, "seq": told.seq, "at": told.at} for event in seen]


def read_events(seq: int, row: bytes) -> ChangeEvents:
    fields = _EVENTS_ROW.decode(row)
    return ChangeEvents(seq, fields.at, fields.events)
