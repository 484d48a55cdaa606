"""What the campaign stores."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Frozen, Line, Name

from ..sheet import Signature, Tally
from ..terms import Pursuit, Skill, Stat

Die = Annotated[int, Field(ge=1, le=20)]
Hours = Annotated[int, Field(ge=0, le=23)]
Ability = Literal[Stat, Skill, Pursuit]
Stage = Literal["making", "submitted", "returned", "waiting", "ready"]
"""A typed-in sheet is `submitted` to the GM, who may return it. One that is finished during a
fight is `waiting` to be sent in."""
PROPOSAL_LIMIT = 5
CONFLICT_LIMIT = 30
WEEK = 7 * 24


class Rolls(Frozen):
    """The six checks that made a luchador's statistics (3.2)."""

    dice: tuple[Die, Die, Die, Die, Die, Die]
    rerolled: Stat | None = None


class Proposal(Frozen):
    """A signature move that the GM has yet to agree to (11.1)."""

    move: Signature
    description: Line = ""


class Clone(Frozen):
    """What comes out of the duplicator lives for a few weeks (15)."""

    hours_left: Annotated[int, Field(ge=0, le=52 * WEEK)]
    servile: bool = False


class Career(Frozen):
    """Kept with each fighter."""

    stage: Stage = "ready"
    rolls: Rolls | None = None
    proposals: Annotated[tuple[Proposal, ...], Field(max_length=PROPOSAL_LIMIT)] = ()
    hours_mending: Hours = 0
    """Hours since injury last healed."""
    hours_nursed: Hours = 0
    """Those of them that were spent in medical care."""
    other_heat: Tally = 0
    """The heat of whichever of its two identities it is not wearing (8.1)."""
    clone: Clone | None = None

    def replace(self, **changes: object) -> "Career":
        return Career.model_validate({**vars(self), **changes})


class Part(Frozen):
    """One fighter's check within a call."""

    fighter: str
    ability: Ability
    subject: Name | None = None
    """Which language, craft, knowledge or vehicle."""
    pace: Literal["active", "hasty", "free"] = "active"
    difficulty: Mapping[str, int] = {}
    against: str | None = None
    result: Mapping[str, int | bool] | None = None
    settled: bool = False


class Call(Frozen):
    """A check that waits for a player. With two parts it is opposed."""

    id: str
    task: str
    parts: tuple[Part, ...]
    note: Line = ""
    secret: bool = False


class Bout(Frozen):
    """A fight of tonight's, as a reminder for the GM who ranks it."""

    match: str
    winner: str | None
    """A side, or a fighter who won alone."""
    turns: int
    entrants: tuple[str, ...] | None = None
    """Who fought in it, where that was noted."""


class Campaign(Frozen):
    """Kept with the table."""

    nights: int = 0
    fights_before_tonight: int = 0
    bouts: tuple[Bout, ...] = ()
    training_after: int = 0
    """Experience can be spent until another fight than this one has begun."""
    calls: tuple[Call, ...] = ()
