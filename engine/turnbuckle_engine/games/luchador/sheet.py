"""A character as it stands on paper: what lasts from one fight to the next (3 to 5, 11, 14)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from turnbuckle_engine.play import Frozen, Id, Line, Name, Sparse

from .terms import ATTACKS, GOVERNS, Attack, Pursuit, Skill, Stat, Style, Trait, read_table
from .weapons import Weapon

Rating = Annotated[int, Field(ge=1, le=40)]
Expertise = Annotated[int, Field(ge=0, le=13)]
Tally = Annotated[int, Field(ge=0, le=999)]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
Pattern = Literal["classic", "flames", "star", "lightning", "wings", "skull", "sun", "fangs"]
Flourish = Literal["athletic", "posing"]
MOST_WEAPONS = 8


class Stats(Frozen):
    strength: Rating
    agility: Rating
    conditioning: Rating
    presence: Rating
    wits: Rating
    determination: Rating

    def __getitem__(self, stat: Stat) -> int:
        rating: int = getattr(self, stat)
        return rating


class Class(Frozen):
    base: Stats
    rerolls: tuple[Stat | Skill, ...]


CLASSES: Mapping[Style, Class] = read_table("classes", dict[Style, Class])


class Extra(Frozen):
    """An extracurricular skill (5.4)."""

    kind: Pursuit
    name: Name
    expertise: Expertise = 0


class Signature(Frozen):
    """A signature move (11). Until it is bought it can be used, but earns nothing extra."""

    name: Name
    attack: Attack
    risk: Annotated[int, Field(ge=0, le=13)] = 0
    """The least risk that it needs."""
    risk_from: Literal["speed", "height"] = "speed"
    prone_target: bool = False
    flourishes: Annotated[tuple[Flourish, ...], Field(max_length=8)] = ()
    landed: bool = False
    bought: bool = False


class Mask(Frozen):
    pattern: Pattern = "classic"
    base: Colour = "#c8102e"
    trim: Colour = "#ffffff"
    accent: Colour = "#ffc72c"


class Alias(Frozen):
    """A second masked identity (8.1). A temporary one has no fame."""

    name: Name
    mask: Mask
    lasting: bool = False
    fame: Tally = 0
    worn: bool = False


class Printed(Sparse):
    """Where a stat block departs from the formulas (14.2, 14.3, 15)."""

    strength_level: Annotated[int, Field(ge=0, le=20)] | None = None
    defence: Annotated[int, Field(ge=0, le=20)] | None = None
    """The Agility level that attackers face."""
    resilience: Annotated[int, Field(ge=1, le=40)] | None = None
    speed: Annotated[int, Field(ge=0, le=200)] = 15
    """Feet a turn, before the Agility level."""
    soak: Annotated[int, Field(ge=0, le=20)] = 0
    """Added to the Conditioning level against damage."""


class Power(Frozen):
    """A strange ability that the GM defines (14.1)."""

    name: Name
    rating: Rating = 15
    resisted_by: Stat = "determination"
    cost: Annotated[int, Field(ge=0, le=10)] = 1
    """In fatigue."""
    effect: Literal["damage", "stun", "knockdown", "control", "hinder", "narrative"] = "damage"
    amount: Annotated[int, Field(ge=0, le=30)] = 5
    """The base damage, or the difficulty that hindering adds."""
    sharp: bool = False
    range: Annotated[int, Field(ge=5, le=3000)] = 30
    """In feet."""
    area: bool = False
    """It reaches every foe in range, and each resists with a free check."""
    opposable: bool = False
    """A victim may spend an action on an opposed check to end it."""
    counter: bool = False
    """It can be used as a counterattack."""
    lingers: bool = False
    """An exceptional success plants a command for later."""
    backlash: bool = False
    """A failure stuns the user."""
    immunises: bool = False
    """After a disastrous failure, that target is immune to it for good."""


HYPNOSIS = Power(
    name="Hypnosis", rating=16, cost=2, effect="control", range=15,
    opposable=True, lingers=True, backlash=True, immunises=True,
)  # fmt: skip
"""The book's example (14.1). Its speaking range is taken to be 15 feet."""


class Sheet(Frozen):
    style: Style | None = None
    """Only luchadors have a class."""
    stats: Stats
    skills: Mapping[Skill, Expertise] = dict.fromkeys(ATTACKS, 0)
    """Expertise in each skill that it is proficient in."""
    extras: Annotated[tuple[Extra, ...], Field(max_length=30)] = ()
    signatures: Annotated[tuple[Signature, ...], Field(max_length=30)] = ()
    mask: Mask | None = None
    alias: Alias | None = None
    unmasked: bool = False
    quote: Line = ""
    fame: Tally = 0
    experience: Tally = 0
    """Points not yet spent."""
    experience_spent: Annotated[int, Field(ge=0, le=99_999)] = 0
    skill_points: Tally = 0
    """Left over from making the character, for skills only."""
    block: Id | None = None
    """The stat block that it began as."""
    other_form: Id | None = None
    printed: Printed = Printed()
    traits: Annotated[tuple[Trait, ...], Field(max_length=30)] = ()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    powers: Annotated[tuple[Power, ...], Field(max_length=8)] = ()

    def replace(self, **changes: object) -> "Sheet":
        """A checked copy with these fields changed."""
        return Sheet.model_validate({**vars(self), **changes})


def level(rating: int) -> int:
    """A statistic's level (4.2), or fame's (10.1)."""
    return rating // 3


def skill_rating(governing: int, expertise: int) -> int:
    """Proficiency and expertise (5)."""
    return 10 + governing // 2 + expertise


def governing(skill: Skill | Extra) -> Stat:
    return GOVERNS[skill if isinstance(skill, str) else skill.kind]
