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
    disguised: bool = False


class Trophy(Record, kw_only=True):
    """Something that one entrant took from another, such as a mask."""

    kind: str
    taker: str
    loser: str
    bet: bool = False
    """It was taken by winning, so it counts only while the win does."""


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
    free_for_all: bool = False
    trophies: tuple[Trophy, ...] = ()

    @property
    def winning_side(self) -> str | None:
        return next((each.side for each in self.entrants if each.id in self.winners), None)


class Role(Record, kw_only=True):
    """The part that a fighter played in one story."""

    fighter: str
    actor: str
    """Empty if the Actor has no name."""
    film: int
    name: str
    note: str = ""
