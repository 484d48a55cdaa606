"""A table's stored history, read back as the spectators' stream. No rule runs here."""

import asyncio
from copy import deepcopy
from typing import Any, NamedTuple

import jsonpatch
import msgpack

from turnbuckle_engine.play import Event, Refusal
from turnbuckle_server.history.rows import EVENTS, ChangeEvents, Ops, View
from turnbuckle_server.store.contract import Series, Store

PAGE = 250


class PastChange(NamedTuple):
    """One change. A change that stored nothing has no time."""

    seq: int
    at: int
    step: int | None
    ops: Ops
    checkpoint: View | None
    events: tuple[Event, ...]

    @property
    def told(self) -> ChangeEvents:
        return ChangeEvents(self.seq, self.at, self.events)

    def apply(self, view: View) -> View:
        """The view after this change. The one passed in is used up."""
        if self.checkpoint is not None:
            return deepcopy(self.checkpoint)
        after: View = jsonpatch.apply_patch(view, deepcopy(self.ops), in_place=True)
        return after

    def patch(self) -> Ops:
        """After an upgrade the stored patch may not lead to the checkpoint, so that is sent."""
        if self.checkpoint is None:
            return self.ops
        return [{"op": "replace", "path": "", "value": self.checkpoint}]


class ViewAt(NamedTuple):
    seq: int
    view: View


class HistoryReader:
    def __init__(self, store: Store, table: str) -> None:
        self.store = store
        self.table = table

    async def rows(self, series: Series, first: int, last: int) -> dict[int, dict[str, Any]]:
        found: dict[int, dict[str, Any]] = {}
        while first <= last:
            page = await self.store.rows(self.table, series, first=first, last=last, limit=PAGE)
            found.update((seq, msgpack.unpackb(data)) for seq, data in page)
            first = page[-1].seq + 1 if len(page) == PAGE else last + 1
        return found

    async def changes(self, first: int, last: int) -> list[PastChange]:
        found = await asyncio.gather(
            self.rows("events", first, last),
            self.rows("patches", first, last),
            self.rows("checkpoints", first, last),
        )
        return [_change(seq, found) for seq in range(first, last + 1)]

    async def view_at(self, time: float, last: int) -> ViewAt:
        """What spectators had been shown at that time, in milliseconds."""
        seq, view = await self._checkpoint_before(time, last)
        while seq < last:
            for change in await self.changes(seq + 1, min(seq + PAGE, last)):
                if change.at > time:
                    return ViewAt(seq, view)
                seq, view = change.seq, change.apply(view)
        return ViewAt(seq, view)

    async def _checkpoint_before(self, time: float, last: int) -> ViewAt:
        while rows := await self.store.latest(self.table, "checkpoints", last=last, limit=1):
            row = msgpack.unpackb(rows[0].data)
            if row["at"] <= time:
                return ViewAt(rows[0].seq, row["view"])
            last = rows[0].seq - 1
        raise Refusal("not_on_air")


def _change(seq: int, found: tuple[dict[int, dict[str, Any]], ...]) -> PastChange:
    row = {name: value for rows in found for name, value in rows.get(seq, {}).items()}
    events = EVENTS.validate_python(row.get("events", ()))
    step = events[0].step if events else row.get("step")
    return PastChange(seq, row.get("at", 0), step, row.get("ops", ()), row.get("view"), events)
