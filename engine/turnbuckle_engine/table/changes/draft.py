"""One change to a table while it is being made. A refusal simply drops the draft."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import BaseModel

from turnbuckle_engine.play import Actor, Event, Refusal
from turnbuckle_engine.play.events import event
from turnbuckle_engine.play.game import Request
from turnbuckle_engine.play.models.record import to_json

from ..context import Context, Viewer
from ..documents.records import Cause, Seat, Step, UndoneDice
from ..documents.table import UNDO_DEPTH, UNDOABLE, Table
from ..storage.encoding import Written, changes, require_readable


@dataclass(slots=True)
class Change:
    table: Table
    written: Written
    events: list[Event]
    step: int | None = None
    """The undo step that it made."""


class Draft:
    def __init__(self, table: Table, viewer: Viewer, context: Context) -> None:
        self.before = table
        self.table = table.fork()
        self.game = table.game
        self.viewer = viewer
        self.context = context
        self.events: list[Event] = []
        self.dice: dict[str, tuple[int, int]] = {}
        self.pins: dict[str, int] = {}
        self.cause: Cause | None = None
        self.redid = False
        self.mover: str | None = None
        self.undoable = True

    @property
    def actor(self) -> Actor:
        return self.table.actor(self.viewer)

    @property
    def seat(self) -> Seat:
        return self.seat_of(self.viewer.seat or "")

    def seat_of(self, id: str) -> Seat:
        if id not in self.table.seats:
            raise Refusal("unknown_seat")
        return self.table.seats[id]

    def update_seat(self, seat: Seat, **fields: object) -> None:
        self.table.seats[seat.id] = self.table.seats[seat.id].replace(**fields)

    def update_control(self, **fields: object) -> None:
        self.table.control = self.table.control.replace(**fields)

    def offer(self, fighters: Collection[str], on: bool = True) -> None:
        """Let players claim these fighters, or stop them."""
        others = [id for id in self.table.control.offered if id not in fighters]
        self.update_control(offered=(*others, *(dict.fromkeys(fighters) if on else ())))

    def tell(self, kind: str, only: tuple[str, ...] | None = None, /, **facts: object) -> None:
        self.events.append(event(kind, facts, only=only))

    def draw(self, key: str, sides: int) -> int:
        """A new die, unless this one was rolled before and undone."""
        kept_sides, face = self.table.undone_dice.dice.get(key, (0, 0))
        if kept_sides != sides:
            face = self.context.roll(sides)
        self.dice[key] = (sides, face)
        return face

    def finish(self, kind: str) -> Change:
        self._forget_used_dice()
        written = changes(self.before, self.table)
        require_readable(self.before, self.table, written)
        names = [name for name in written if name.partition("/")[0] in UNDOABLE]
        step = None
        if self.undoable and (names or self.dice):
            step = self._record(kind, names, written)
            self.events = [each.replace(step=step) for each in self.events]
        if not written:
            return Change(self.before, written, self.events)
        return Change(self.table, written, self.events, step)

    def _forget_used_dice(self) -> None:
        if kept := self.table.undone_dice.dice:
            self.table.undone_dice = UndoneDice(
                dice={
                    key: die
                    for key, die in kept.items()
                    if key not in self.dice and not _is_past(key, self.table.action.number)
                }
            )

    def _record(self, kind: str, names: list[str], written: Written) -> int:
        steps = self.table.steps = self.table.steps.copy()
        last = next(reversed(steps.values()), None)
        number = last.number + 1 if last else 1
        public, documents = any(each.only is None for each in self.events), {}
        mover = None if self.dice or self.cause else self.mover
        if mover and last and last.mover == mover and not last.undone:
            del steps[str(last.number)]
            number, public, documents = last.number, public or last.public, dict(last.documents)
        while steps and next(reversed(steps.values())).undone:
            written[f"steps/{steps.popitem()[0]}"] = None
        if len(steps) >= UNDO_DEPTH:
            written[f"steps/{steps.pop(next(iter(steps))).number}"] = None
        step = steps[str(number)] = Step(
            number=number,
            kind=kind,
            public=public,
            documents=snapshot(self.before, names) | documents,
            dice=self.dice,
            cause=self.cause,
            redid=self.redid,
            mover=mover,
        )
        written[f"steps/{number}"] = to_json(step)
        return number


def snapshot(table: Table, names: list[str]) -> dict[str, str | None]:
    documents = zip(names, map(table.document, names), strict=True)
    return {name: None if each is None else to_json(each).decode() for name, each in documents}


def _is_past(key: str, action: int) -> bool:
    number = key.partition(":")[0]
    return number.isdigit() and int(number) < action


class Intent(Request, ABC):
    """A change to the table itself. A game's own intents are `Command`s."""

    @abstractmethod
    def apply(self, draft: Draft) -> None: ...


class TableQuery(Request, ABC):
    @abstractmethod
    def answer(self, table: Table, viewer: Viewer) -> BaseModel | dict[str, object]: ...
