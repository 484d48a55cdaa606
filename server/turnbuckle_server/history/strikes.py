"""Which events were later undone, replaced or taken back."""

from collections.abc import Iterable

from turnbuckle_engine.play import Event
from turnbuckle_server.store.encoding.strike_marks import StrikeMark


class Strikes:
    """It takes each change's marks, newest first, for a mark that is itself struck does nothing."""

    def __init__(self, newest_first: Iterable[tuple[int, list[StrikeMark]]]) -> None:
        self._steps: dict[int | None, int] = {}
        """The change that undid each step, or 0 if it was redone."""
        self._actions: dict[int | None, list[tuple[int, int, int]]] = {}
        """How many of its events were kept, and the change and place that said so."""
        for seq, marks in newest_first:
            for mark in reversed(marks):
                if self.stands(seq, mark.place, mark.event):
                    self._note(seq, mark.place, mark.event)

    def _note(self, seq: int, place: int, event: Event) -> None:
        facts = event.facts
        if event.kind == "table.retracted":
            self._actions.setdefault(facts["action"], []).append((facts["keep"], seq, place))
        else:
            self._steps.setdefault(facts["step"], 0 if event.kind == "table.redone" else seq)

    def undone_at(self, seq: int, step: int | None) -> int:
        """The later change that undid this one, or 0."""
        return at if (at := self._steps.get(step, 0)) > seq else 0

    def retracted_at(self, seq: int, place: int, event: Event) -> int:
        """The change that took this event back, or 0."""
        marks = self._actions.get(event.action, ())
        later = [each for each in marks if each[0] <= event.index and each[1:] > (seq, place)]
        return min(later)[1] if later else 0

    def stands(self, seq: int, place: int, event: Event) -> bool:
        return not (self.undone_at(seq, event.step) or self.retracted_at(seq, place, event))
