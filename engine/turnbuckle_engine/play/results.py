"""How a fight ended, kept as it stood at the bell whatever becomes of its fighters."""

from .models.record import Record


class Entrant(Record, kw_only=True):
    """Someone who fought, as the public knew them."""

    id: str
    name: str
    side: str
    rank: int
    fell: bool
    how: str | None = None
    """The game's word for how they fell."""
    left: bool = False
    """They were removed, benched or left behind before the end."""


class Result(Record, kw_only=True):
    entrants: tuple[Entrant, ...]
    """In table order."""
    winners: tuple[str, ...]
    """The ids of the champion, or else of everyone on the winning side."""
    champion: str | None = None
    """The id of a fighter who won alone."""
    kind: str | None = None
    """The game's word for this kind of fight."""
    stopped: bool = False
    """The GM ended it."""
