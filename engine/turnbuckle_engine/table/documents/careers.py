"""What a table remembers of its fights. Records and belts' holders are worked out from these.

Each has the time at which it last `changed`, so that delayed spectators can be kept from it.
"""

from typing import Annotated

from pydantic import Field

from turnbuckle_engine.play import Frozen, Id, Line, Name, Record
from turnbuckle_engine.play.results import Entrant, Result, Role

BELT_LIMIT = 20


class Billing(Frozen):
    name: Name | None = None
    stakes: Line = ""
    belts: Annotated[tuple[Id, ...], Field(max_length=BELT_LIMIT)] = ()
    any_finish: bool = False
    """The belts change hands even on a count-out or a disqualification."""


class Correction(Frozen):
    winners: Annotated[tuple[Id, ...], Field(max_length=200)] = ()
    how: Id | None = None
    """One of the game's `endings`. Without it, each loser fell as they did."""
    counts: bool = True
    """A fight that does not count is in nobody's record, and moves no belt."""


class FightRecord(Record, omit_defaults=True, kw_only=True):
    id: Annotated[str, Field(pattern=r"^[1-9][0-9]{0,8}$")]
    """The fight's number."""
    changed: float
    billing: Billing | None = None
    ended: float | None = None
    result: Result | None = None
    """As at the bell. A fight that ended under format 1 has its own only in the history."""
    correction: Correction | None = None

    @property
    def number(self) -> int:
        return int(self.id)

    @property
    def counts(self) -> bool:
        return self.correction is None or self.correction.counts

    @property
    def standing(self) -> Result | None:
        """The result, as corrected."""
        if self.result and self.correction:
            return _corrected(self.result, self.correction)
        return self.result


def _corrected(result: Result, correction: Correction) -> Result:
    winners = tuple(each.id for each in result.entrants if each.id in correction.winners)
    if winners == result.winners and correction.how is None:
        return result

    def ending(each: Entrant) -> Entrant:
        if each.id in winners:
            return each.replace(fell=False, how=None, left=False)
        return each.replace(how=correction.how) if correction.how else each

    return result.replace(
        entrants=tuple(map(ending, result.entrants)),
        winners=winners,
        champion=winners[0] if len(winners) == 1 else None,
        stopped=correction.how is None,
        trophies=tuple(each for each in result.trophies if each.taker in winners or not each.bet),
    )


class Belt(Frozen):
    id: Id
    name: Name
    team: bool = False
    look: Annotated[int, Field(ge=0, le=5)] = 0
    rank: int = 0


class Holder(Record, omit_defaults=True, kw_only=True):
    id: str
    name: str
    disguised: bool = False
    unseen: bool = False
    """The players could not see them when they were given the belt."""


class Handover(Record, omit_defaults=True, kw_only=True):
    """The GM gives a belt to someone, or to nobody, outside a fight."""

    id: str
    changed: float
    belt: str
    holders: tuple[Holder, ...]
    after: int
    """How many fights were over by then."""
    rank: int


class Credit(Record, kw_only=True):
    """A Role that has been played."""

    id: str
    changed: float
    role: Role
