"""Which events a reader asks for: by their words, their kind, or whether they were in a fight."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from turnbuckle_engine.play import Event
from turnbuckle_engine.table import Table, Viewer
from turnbuckle_engine.table.views.audience import CHAT, hears
from turnbuckle_server.history.fights import Fight
from turnbuckle_server.store.contract import LAST_SEQ
from turnbuckle_server.store.encoding.line_index import LineGroup, is_typed, line_of, searched

Seq = Annotated[int, Field(ge=0, le=LAST_SEQ)]


class PageRequest(BaseModel, frozen=True):
    before: Seq | None = None
    after: Seq | None = None
    q: Annotated[str, StringConstraints(max_length=200)] = ""
    filter: Literal["talk", "whispers", "fights"] | None = None
    kinds: Annotated[str, StringConstraints(max_length=1000)] = ""
    """Separated by commas."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 100


class Selection:
    """The index names the changes that are worth reading, and then each event is judged itself."""

    def __init__(
        self, table: Table, viewer: Viewer, asked: PageRequest, fights: Iterable[Fight]
    ) -> None:
        self.table = table
        self.viewer = viewer
        self._filter = asked.filter
        # A search for emphasis alone finds nothing, rather than everything.
        self._phrase = searched(asked.q) or asked.q.strip()
        self._kinds = set(asked.kinds.split(",")) - {""}
        self._spans = [(fight.first, fight.last or LAST_SEQ) for fight in fights]

    def candidates(self, groups: Iterable[LineGroup]) -> set[int]:
        found = (group.seqs_with(self._phrase) for group in groups if self._may_hold(group))
        return {seq for seqs in found for seq in seqs if self._in_time(seq)}

    def includes(self, event: Event) -> bool:
        wanted = self._wants(event.kind, typed=is_typed(event), private=event.only is not None)
        return wanted and (not self._phrase or self._phrase in line_of(event))

    def _may_hold(self, group: LineGroup) -> bool:
        if not self._wants(group.kind, typed=group.typed, private=group.only is not None):
            return False
        return group.only is None or hears(
            self.table,
            self.viewer,
            Event(kind=group.kind, facts={}, only=group.only, rights=group.rights),
        )

    def _wants(self, kind: str, *, typed: bool, private: bool) -> bool:
        if self._kinds and kind not in self._kinds:
            return False
        match self._filter:
            case "talk":
                return typed
            case "whispers":
                return private and kind in CHAT
            case "fights":
                return kind not in CHAT
            case _:
                return True

    def _in_time(self, seq: int) -> bool:
        if self._filter != "fights":
            return True
        begun = bisect_right(self._spans, (seq, LAST_SEQ))
        return begun > 0 and seq <= self._spans[begun - 1][1]
