"""A copy of the events that strike others, so that an old page is read without all that follows."""

from collections.abc import Sequence

from msgspec import Struct

from turnbuckle_engine.play import Event
from turnbuckle_server.store.contract import Row, Rows
from turnbuckle_server.store.encoding.line_index import events_in
from turnbuckle_server.store.encoding.packing import pack, unpack

STRIKING = ("table.undone", "table.replaced", "table.redone", "table.retracted")
_PACKED_KINDS = [kind.encode() for kind in STRIKING]


class StrikeMark(Struct, array_like=True):
    place: int
    """Among the events of its change."""
    event: Event


def marks_among(events: Sequence[Event]) -> list[StrikeMark]:
    return [StrikeMark(place, each) for place, each in enumerate(events) if each.kind in STRIKING]


def strike_marks(rows: Rows) -> list[Row]:
    likely = (row for row in rows.get("events", ()) if any(k in row.data for k in _PACKED_KINDS))
    return [Row(row.seq, pack(marks)) for row in likely if (marks := marks_among(events_in(row)))]


def read_strikes(row: Row) -> list[StrikeMark]:
    return unpack(row.data, list[StrikeMark])
