"""What viewers are sent of careers. A `career` is a fighter's id, or a key for its disguise."""

from collections.abc import Mapping
from typing import Literal

from turnbuckle_engine.play import Frozen, Record
from turnbuckle_engine.play.results import Result

from ..documents.careers import Billing, Correction
from ..documents.lineage import Outcome

Verdict = Literal["won", "lost", "drew"]


class BeltView(Frozen):
    id: str
    name: str
    team: bool
    look: int
    wearers: tuple[str, ...]
    """Those of its holders that this viewer sees at the table now."""
    won_in: int | None
    """The fight in which this reign began."""
    defences: int


class Tally(Record):
    won: int
    lost: int
    drew: int


class Appearance(Record):
    fight: int
    name: str
    verdict: Verdict
    how: str | None
    """How they lost, or how all whom they beat did."""
    against: tuple[str, ...]


class Rival(Record):
    career: str
    name: str
    tally: Tally


class TrophyView(Record):
    kind: str
    fight: int
    taken: bool
    """Or else lost."""
    other: str


class RoleView(Record):
    name: str
    films: tuple[int, ...]
    note: str
    tally: Tally


class CareerView(Record):
    career: str
    name: str
    actor: str
    tally: Tally
    fights: tuple[Appearance, ...]
    """Oldest first, as are its trophies and Roles."""
    rivals: tuple[Rival, ...]
    trophies: tuple[TrophyView, ...]
    roles: tuple[RoleView, ...]


class HolderView(Record):
    """Both are None for someone whom the players have yet to see."""

    career: str | None
    name: str | None


class ReignView(Record):
    holders: tuple[HolderView, ...]
    since: float
    fight: int | None
    defences: tuple[int, ...]


class FightEntry(Record):
    number: int
    billing: Billing | None
    ended: float | None
    result: Result | None
    """As corrected."""
    correction: Correction | None
    endings: tuple[str, ...]
    belts: Mapping[str, Outcome]
    replay: bool


class Careers(Record):
    fights: tuple[FightEntry, ...]
    careers: tuple[CareerView, ...]
    lineages: Mapping[str, tuple[ReignView, ...]]
    """By belt."""
    disguised: Mapping[str, str]
    """The career of each fighter who goes by another than its id now."""
    endings: tuple[str, ...]
    """What a correction may give as `how`."""
    has_belts: bool
