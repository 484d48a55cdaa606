"""One change to a table while it is being made. A refusal simply drops the draft."""

from collections.abc import Collection
from dataclasses import dataclass

from turnbuckle_engine.play import Actor, Event, Refusal
from turnbuckle_engine.play.events import event

from ..context import Context, Viewer
from ..documents.records import Cause, Seat, UndoStep
from ..documents.table import UNDOABLE, Table
from ..storage.encoding import Written, changes, require_readable
from .fight_records import keep_records, opening_news
from .shown_story import give_way_to_fight, newly_read_aloud
from .undo_steps import forget_used_dice, record_step, way_back


@dataclass(slots=True)
class Change:
    table: Table
    written: Written
    events: list[Event]
    step: int | None = None
    """The undo step that it made."""


class Draft:
    def __init__(
        self, table: Table, viewer: Viewer, context: Context, only_tells: bool = False
    ) -> None:
        self.before = table
        self.table = table if only_tells else table.fork()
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
        if self.table is self.before:
            return Change(self.before, {}, self.events)
        if self.undoable:
            give_way_to_fight(self.table)
            self.events += newly_read_aloud(self.before, self.table)
            self.events[:0] = opening_news(self.before, self.table)
            self.events += keep_records(self.before, self.table, self.context.now)
        forget_used_dice(self.table, self.dice)
        written = changes(self.before, self.table)
        require_readable(self.before, self.table, written)
        names = [name for name in written if name.partition("/")[0] in UNDOABLE]
        step = None
        # A pin tells its action again even if nothing changes, and undo must strike that too.
        if self.undoable and (names or self.dice or self.pins):
            made = UndoStep(
                number=0,
                kind=kind,
                public=any(each.only is None for each in self.events),
                documents=way_back(self.before, self.table, names),
                dice=self.dice,
                cause=self.cause,
                redid=self.redid,
                mover=None if self.dice or self.cause else self.mover,
                audience=tuple(dict.fromkeys(id for each in self.events for id in each.only or ())),
            )
            step = record_step(self.table, made, written)
            self.events = [each.replace(step=step) for each in self.events]
        if not written:
            return Change(self.before, written, self.events)
        return Change(self.table, written, self.events, step)
