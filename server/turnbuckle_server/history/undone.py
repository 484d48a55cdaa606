"""Leaves out of a run of changes whatever was later undone, replaced or taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from turnbuckle_engine.play import Event
from turnbuckle_server.history.reader import PastChange

UNDOING = {"table.undone", "table.replaced"}
MARKS = {*UNDOING, "table.redone", "table.retracted"}


class Standing(NamedTuple):
    change: PastChange
    events: list[Event]
    """Those that still stand."""
    clean: bool
    """Whether the view after it is one that still stands."""


class _Marks:
    """Reads from the newest change back, so that a mark that is itself struck has no effect."""

    def __init__(self) -> None:
        self.undone_at: dict[int, int | None] = {}
        self._kept: dict[int | None, tuple[int, int]] = {}
        """By action: how many of its events stand, and the change that took back the rest."""

    def read(self, change: PastChange) -> tuple[list[Event], int]:
        """The events that stand, and the change until which this one spoils the view."""
        if change.step is not None and (undone_at := self.undone_at.get(change.step)):
            return [], undone_at
        events, spoils = [], 0
        for event in reversed(change.events):
            keep, retracted_at = self._kept.get(event.action, (event.index + 1, 0))
            if event.index >= keep:
                spoils = max(spoils, retracted_at)
            elif event.kind in MARKS:
                self._mark(event, change.seq)
            else:
                events.append(event)
        return events[::-1], spoils

    def _mark(self, event: Event, seq: int) -> None:
        if event.kind == "table.retracted":
            action, keep = event.facts["action"], event.facts["keep"]
            self._kept[action] = min(self._kept.get(action, (keep, seq)), (keep, seq))
        else:
            self.undone_at.setdefault(event.facts["step"], seq if event.kind in UNDOING else None)


def what_stands(changes: Sequence[PastChange]) -> list[Standing]:
    """A change without a step, such as a chat line, may fall between an undo and its redo."""
    marks, standing, spoilt_until = _Marks(), [], 0
    readings = [marks.read(change) for change in reversed(changes)]
    for change, (events, spoils) in zip(changes, reversed(readings), strict=True):
        spoilt_until = max(spoilt_until, spoils)
        standing.append(
            Standing(change, events, change.step is not None and change.seq >= spoilt_until)
        )
    return standing
