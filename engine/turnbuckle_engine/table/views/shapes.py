"""The shape of a view. Views are built as plain data for speed; tests hold them to these."""

from collections.abc import Mapping
from typing import Any

from turnbuckle_engine.play import Frozen, Label, Option, Piece, Scene, Sparse, Working
from turnbuckle_engine.play.results import Result
from turnbuckle_engine.play.world import Status

from ..careers.shapes import BeltView
from ..context import Role
from ..documents.careers import Billing
from ..documents.records import Order
from ..pages.shapes import PageView


class TableView(Frozen):
    id: str
    name: str
    game: str
    practice: bool
    odds: tuple[int, ...]
    """Percentages by rung."""
    habits: Mapping[str, tuple[str, ...]]
    """The standing answers on offer: each subject's values, the default first."""


class MeView(Frozen):
    role: Role
    seat: str | None
    fighters: tuple[str, ...]
    habits: Mapping[str, str]
    keys: Mapping[str, str]
    """For a GM, the keys of the links that they may hand out, by role."""


class RequestView(Frozen):
    code: str
    until: float
    """When it lapses, in seconds since the epoch. No patch says that it has."""


class SeatView(Frozen):
    id: str
    name: str
    role: Role
    promoted: bool
    joined: float
    fighters: tuple[str, ...]
    claim: str | None
    """For a GM, the key of a reissued seat's link until it is used."""
    request: RequestView | None
    """For a GM, someone's request to come back to this seat."""


class FighterView(Frozen):
    id: str
    name: str
    side: str
    rank: int
    """Sort by this."""
    npc: bool
    benched: bool
    hidden: bool
    secret: bool
    offstage: bool
    fallen: bool
    sidelined: bool
    scene: str | None
    portrait: str | None
    theme: str | None
    face: int | None
    note: str
    details: Any
    """The game's own view of it."""


class FightView(Frozen):
    status: Status
    number: int
    round: int
    winner: str | None
    free_for_all: bool
    result: Result | None
    billing: Billing | None


class SideView(Frozen):
    name: str
    colour: int
    """From 0. It is the same for every viewer and in every scene."""


class StageView(Frozen):
    shown: str
    music_since: float
    """When the shown scene's music began, in seconds since the epoch."""
    scenes: Mapping[str, Scene]
    """Only a GM gets the scenes that are not shown, and their pieces."""
    pieces: Mapping[str, Piece]


class OptionView(Option, kw_only=True):
    enabled: bool


class PromptView(Sparse):
    id: str
    who: str | None = None
    topic: Label
    options: tuple[OptionView, ...]
    aside: bool = False


class Awaited(Frozen):
    who: str | None
    """A fighter, or the GM."""
    due: float | None
    """When a timer will answer for a player, in seconds since the epoch."""


class ControlView(Frozen):
    paused: bool
    timer: int | None
    pace: float
    delay: int
    unclaimed: bool
    autopilot: tuple[str, ...]
    """The fighters that the bot plays and, for a GM, those who are following orders."""
    offered: tuple[str, ...]
    """The fighters that are offered to players. Nobody can claim one that is `npc` or `secret`."""


class UndoView(Frozen):
    take_back: bool
    undo: str | None
    """For a GM, the kind of intent that undo would take back."""
    redo: str | None


class View(Frozen):
    table: TableView
    me: MeView
    seats: Mapping[str, SeatView]
    fighters: Mapping[str, FighterView]
    squads: tuple[tuple[str, ...], ...]
    """The members of each that this viewer sees, where those are two or more."""
    orders: Mapping[str, Order]
    """For a GM, by fighter."""
    fight: FightView
    sides: tuple[SideView, ...]
    game: Any
    """The game's own view of its tracker and shared state."""
    next_billing: Billing | None
    """Only for a GM."""
    belts: tuple[BeltView, ...]
    stage: StageView
    pages: Mapping[str, PageView]
    prompts: tuple[PromptView, ...]
    """What this viewer may answer, side business last."""
    awaiting: tuple[Awaited, ...]
    """Whom the action waits for."""
    control: ControlView
    history: UndoView


class EventView(Sparse):
    """Three kinds strike earlier events. `table.undone` and `table.replaced` strike those of
    `facts.step`, until a `table.redone`; `table.retracted` strikes those of `facts.action` from
    index `facts.keep` on. One that is itself struck has no effect."""

    seq: int
    at: int = 0
    """In milliseconds since the epoch. A replay's events have no time."""
    kind: str
    facts: Mapping[str, Any]
    working: tuple[Working, ...] = ()
    action: int | None = None
    index: int = 0
    step: int | None = None
    private: bool = False
    """Not everyone was told."""
    audience: tuple[str, ...] = ()
    """For a GM, the seats and fighters who were."""
