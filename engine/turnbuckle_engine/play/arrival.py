"""What every request that brings a new fighter to the table may say about it."""

from .models.model import Frozen, Id


class Arriving(Frozen):
    """Only a GM may set these."""

    scene: Id | None = None
    """The one scene that the fighter belongs to. It waits unseen until that is shown."""
    offered: bool = False
    """Whether a player may claim it. Otherwise it is the GM's."""
