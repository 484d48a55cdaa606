from typing import Annotated, Literal

from msgspec.structs import replace

from turnbuckle_engine.play import Id, Refusal

from ..changes.intent import TableQuery
from ..context import SPECTATOR, Viewer
from ..documents.table import Table
from .projector import Projector
from .shapes import View


class Preview(TableQuery):
    """The view that a player's seat has or, without one, that spectators have.

    It leaves out the players' own notes.
    """

    kind: Literal["preview"]
    seat: Id | None = None

    def answer(self, table: Table, viewer: Viewer) -> Annotated[dict[str, object], View]:
        if self.seat is not None and self.seat not in table.seats:
            raise Refusal("unknown_seat")
        without_notes = replace(table, notes={})
        return Projector().view(
            without_notes, Viewer("player", self.seat) if self.seat else SPECTATOR
        )
