"""Telling chat from play in the history. Nothing limits how much of it a fight may hold."""

import msgspec

from turnbuckle_engine.table.views.audience import CHAT
from turnbuckle_server.store.contract import Row, Rows

CHAT_BYTES_READ = 256 * 1024


class _Event(msgspec.Struct):
    kind: str


class _Events(msgspec.Struct):
    events: list[_Event]


_DECODER = msgspec.msgpack.Decoder(_Events)


def is_chat(row: Row) -> bool:
    return all(event.kind in CHAT for event in _DECODER.decode(row.data).events)


def without_chat(rows: Rows) -> Rows:
    return {**rows, "events": [row for row in rows["events"] if not is_chat(row)]}


class ChatAllowance:
    """Lets through all play, and chat until there has been enough of it."""

    def __init__(self) -> None:
        self._left = CHAT_BYTES_READ

    def admits(self, row: Row) -> bool:
        if not is_chat(row):
            return True
        self._left -= len(row.data)
        return self._left >= 0
