"""A whole table in memory. Outside a draft it is never changed, so identity shows what has."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from turnbuckle_engine.play import (
    Actor,
    AnyGame,
    Fighter,
    Piece,
    Scene,
    Stage,
    State,
    World,
)
from turnbuckle_engine.play.models.record import to_json

from ..context import Viewer
from .careers import Belt, Credit, FightRecord, Handover
from .imported_pack import ImportedPack
from .page import Page
from .records import (
    Action,
    Control,
    Header,
    Keys,
    Order,
    Prompts,
    Seat,
    Showing,
    UndoneDice,
    UndoStep,
)

SINGLES = ("header", "keys", "control", "showing", "state", "action", "prompts", "undone_dice")
CAREERS = ("fights", "belts", "handovers", "credits")
COLLECTIONS = (
    "seats",
    "fighters",
    "orders",
    "scenes",
    "pieces",
    "pages",
    "notes",
    "packs",
    *CAREERS,
    "steps",
)
UNDOABLE = frozenset(
    {"showing", "state", "action", "fighters", "orders", "scenes", "pieces", "pages", "packs"}
).union(CAREERS)
"""Seats, keys and chat are apart, or an undo would revive a revoked link."""
UNDO_DEPTH = 120


class Table(Struct):
    game: AnyGame
    header: Header
    keys: Keys
    control: Control
    showing: Showing
    state: State
    action: Action
    prompts: Prompts
    undone_dice: UndoneDice
    seats: dict[str, Seat]
    fighters: dict[str, Fighter]
    orders: dict[str, Order]
    scenes: dict[str, Scene]
    pieces: dict[str, Piece]
    pages: dict[str, Page]
    notes: dict[str, Page]
    """The players' own pages and the party's, which a GM's undo must not take back."""
    packs: dict[str, ImportedPack]
    fights: dict[str, FightRecord]
    belts: dict[str, Belt]
    handovers: dict[str, Handover]
    credits: dict[str, Credit]
    steps: dict[str, UndoStep]
    """Oldest first."""

    @property
    def world(self) -> World[Any, Any]:
        """To read only."""
        ranked = sorted(self.fighters.values(), key=lambda fighter: (fighter.rank, fighter.id))
        return World({fighter.id: fighter for fighter in ranked}, self.state)

    @property
    def stage(self) -> Stage:
        return Stage(self.scenes[self.showing.scene], self.pieces)

    @property
    def stored(self) -> dict[str, bytes]:
        """Every document as JSON, by name: `state`, `fighters/<id>` and so on."""
        documents = {name: getattr(self, name) for name in SINGLES}
        documents["prompts"] = self.prompts.without_options()
        for kind in COLLECTIONS:
            documents |= {f"{kind}/{id}": each for id, each in getattr(self, kind).items()}
        return {name: to_json(document) for name, document in documents.items()}

    def document(self, name: str) -> Any:
        """None if there is none of that name."""
        kind, _, id = name.partition("/")
        return getattr(self, kind).get(id) if id else getattr(self, kind)

    def fork(self) -> Self:
        """A table to change. `steps` is long, so whoever changes it copies it."""
        fork = replace(self)
        fork.seats, fork.fighters = self.seats.copy(), self.fighters.copy()
        fork.scenes, fork.pieces = self.scenes.copy(), self.pieces.copy()
        fork.pages, fork.notes = self.pages.copy(), self.notes.copy()
        fork.orders = self.orders.copy()
        fork.packs = self.packs.copy()
        fork.fights, fork.belts = self.fights.copy(), self.belts.copy()
        fork.handovers, fork.credits = self.handovers.copy(), self.credits.copy()
        return fork

    def owner(self, fighter: str | None) -> Seat | None:
        return next((seat for seat in self.seats.values() if fighter in seat.fighters), None)

    def actor(self, viewer: Viewer) -> Actor:
        seat = self.seats.get(viewer.seat or "")
        return Actor(gm=viewer.gm, fighters=seat.fighters if seat else ())

    def is_founder(self, viewer: Viewer) -> bool:
        """Whether this is the table's own GM, by key or by seat, and not a co-GM."""
        seat = self.seats.get(viewer.seat or "")
        if seat is None:
            return viewer.gm and viewer.seat is None
        return seat.founder

    def manages(self, viewer: Viewer, seat: Seat) -> bool:
        """Whether this viewer may say who gets into that seat."""
        return viewer.gm and (seat.role == "player" or self.is_founder(viewer))

    def seen_by(self, actor: Actor) -> World[Any, Any]:
        """The world without the fighters that are hidden from this actor."""
        seen = {
            id: each
            for id, each in self.world.fighters.items()
            if each.visible or actor.plays(each)
        }
        return World(seen, self.state)

    def order(self, id: str | None) -> Order | None:
        """A fighter's order counts only while it has no player."""
        return self.orders[id] if id in self.orders and not self.owner(id) else None

    @property
    def without_gm(self) -> bool:
        """A practice table, once a friend has joined it."""
        return bool(self.header.practice) and all(s.role != "gm" for s in self.seats.values())

    def on_autopilot(self, id: str | None) -> bool:
        """Whether its prompts answer themselves, by an order or else by the bot."""
        order = self.order(id)
        return not order.stepped_in if order else self.given_to_bot(id)

    def given_to_bot(self, id: str | None) -> bool:
        control = self.control
        if id is None:
            return self.without_gm and self.state.status == "running"
        if id not in self.fighters:
            return False
        if id in control.pilots:
            return control.pilots[id]
        by_side = dict(control.sides).get(self.fighters[id].side, control.unclaimed)
        return by_side and self.owner(id) is None
