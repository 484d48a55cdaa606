"""A table's stored history, read back as the spectators' stream. No rule runs here."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import aclosing
from copy import deepcopy
from typing import Any, NamedTuple

import jsonpatch
import msgpack

from turnbuckle_engine.play import Event, Refusal
from turnbuckle_server.history.chat_rows import ChatAllowance
from turnbuckle_server.history.rows import ChangeEvents, Ops, View, read_events
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import Row, Series

PAGE = 250
STORY_BYTES = 1024 * 1024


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

    async def changes(self, first: int, last: int) -> list[PastChange]:
        """Every change, even one that stored nothing."""
        found = await self._read(first, last, lambda _: True)
        return [self._change(seq, found.get(seq, {})) for seq in range(first, last + 1)]

    async def play(self, first: int, last: int) -> list[PastChange]:
        """The changes that stored something, with only the first of a great deal of chat."""
        found = await self._read(first, last, ChatAllowance().admits)
        return [self._change(seq, found[seq]) for seq in sorted(found)]

    async def _read(
        self, first: int, last: int, admits: Callable[[Row], bool]
    ) -> dict[int, dict[str, Any]]:
        found = defaultdict[int, dict[str, Any]](dict)
        series: tuple[Series, ...] = ("events", "patches", "checkpoints")
        async for page in self.store.pages(self.table, *series, first=first, last=last):
            for row in filter(admits, page["events"]):
                found[row.seq].update(read_events(*row)._asdict())
            for row in (*page["patches"], *page["checkpoints"]):
                found[row.seq].update(msgpack.unpackb(row.data))
        return found

    async def latest_events(self, first: int, last: int) -> list[ChangeEvents]:
        """Oldest first, but read from the end, so that it is the earliest that do not fit."""
        rows, left, chat = list[Row](), STORY_BYTES, ChatAllowance()
        pages = self.store.pages(self.table, "events", first=first, last=last, backwards=True)
        async with aclosing(pages):
            async for page in pages:
                for row in filter(chat.admits, reversed(page["events"])):
                    if (left := left - len(row.data)) >= 0:
                        rows.append(row)
                if left < 0:
                    break
        return [read_events(*row) for row in reversed(rows)]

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
        pages = self.store.pages(self.table, "checkpoints", last=last, backwards=True)
        async with aclosing(pages):
            async for page in pages:
                for seq, data in reversed(page["checkpoints"]):
                    if (row := msgpack.unpackb(data))["at"] <= time:
                        return ViewAt(seq, self._here(row["view"]))
        raise Refusal("not_on_air")

    def _change(self, seq: int, row: dict[str, Any]) -> PastChange:
        events = row.get("events", ())
        step = events[0].step if events else row.get("step")
        ops = [op for op in row.get("ops", ()) if op["path"] != "/table/id"]
        view = row.get("view")
        return PastChange(seq, row.get("at", 0), step, ops, view and self._here(view), events)

    def _here(self, view: View) -> View:
        """An imported table's past was stored under another id, at which nothing answers here."""
        return view | {"table": view["table"] | {"id": self.table}}
