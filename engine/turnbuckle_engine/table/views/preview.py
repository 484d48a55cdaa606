from typing import Literal

from turnbuckle_engine.play import Id, Refusal

from ..changes.intent import TableQuery
from ..context import SPECTATOR, Viewer
from ..documents.table import Table
from .projector import Projector


class Preview(TableQuery):
    """The view that a player's seat has or, without one, that spectators have."""

    kind: Literal["preview"]
    seat: Id | None = None

    def answer(self, table: Table, viewer: Viewer) -> dict[str, object]:
        if self.seat is not None and self.seat not in table.seats:
            raise Refusal("unknown_seat")
        return Projector().view(table, Viewer("player", self.seat) if self.seat else SPECTATOR)


QUERIES = (Preview,)
