"""Drags and pings are relayed, not stored."""

from typing import Literal

from turnbuckle_engine.play import Token

from ..context import Viewer
from ..documents.table import Table


def signal_audience(
    table: Table, sender: Viewer, *, piece: str | None = None, scene: str | None = None
) -> Literal["all", "gm"] | None:
    """Who may see a drag of this piece, or a ping on this scene. None: the sender may not."""
    if sender.role == "spectator":
        return None
    public = scene in (None, table.showing.scene)
    if piece is not None:
        dragged = table.pieces.get(piece)
        own = isinstance(dragged, Token) and dragged.fighter in table.actor(sender).fighters
        if dragged is None or not (own or sender.gm):
            return None
        public = dragged.scene == table.showing.scene and not dragged.hidden
    if public:
        return "all"
    return "gm" if sender.gm else None
