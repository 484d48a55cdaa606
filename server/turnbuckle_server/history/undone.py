"""Leaves out of a run of changes whatever was later undone, replaced or taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from turnbuckle_engine.play import Event
from turnbuckle_server.history.reader import PastChange
from turnbuckle_server.history.strikes import Strikes
from turnbuckle_server.store.encoding.strike_marks import STRIKING, marks_among


class Standing(NamedTuple):
    change: PastChange
    events: list[Event]
    """Those that still stand."""
    clean: bool
    """Whether the view after it is one that still stands."""


def _read(strikes: Strikes, change: PastChange) -> tuple[list[Event], int]:
    """The events that stand, and the change until which this one spoils the view."""
    if undone_at := strikes.undone_at(change.seq, change.step):
        return [], undone_at
    retracted = [strikes.retracted_at(change.seq, *each) for each in enumerate(change.events)]
    kept = (event for event, at in zip(change.events, retracted, strict=True) if not at)
    return [event for event in kept if event.kind not in STRIKING], max(retracted, default=0)


def what_stands(changes: Sequence[PastChange]) -> list[Standing]:
    """A change without a step, such as a chat line, may fall between an undo and its redo."""
    strikes = Strikes((change.seq, marks_among(change.events)) for change in reversed(changes))
    standing, spoilt_until = [], 0
    for change in changes:
        events, spoils = _read(strikes, change)
        spoilt_until = max(spoilt_until, spoils)
        standing.append(
            Standing(change, events, change.step is not None and change.seq >= spoilt_until)
        )
    return standing
