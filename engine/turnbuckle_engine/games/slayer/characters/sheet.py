"""Building a Character: what is written on a sheet."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from turnbuckle_engine.play import Frozen, Id, Name

Attribute = Literal["power", "quickness", "chi"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Effect = Literal[
    "easier", "harder", "hardest", "chi", "double", "triple", "ranged", "hold", "throw"
]
HIGHEST = 5
MOB_LIMIT = 100
ART_LIMIT = 4
DESIGN_LIMIT = 20

Rating = Annotated[int, Field(ge=1, le=HIGHEST)]
Level = Annotated[int, Field(ge=0, le=HIGHEST)]
Points = Annotated[int, Field(ge=0, le=999)]
Members = Annotated[int, Field(ge=1, le=MOB_LIMIT)]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]
Combos = Annotated[tuple[Annotated[tuple[Id, ...], Field(max_length=8)], ...], Field(max_length=6)]
Traits = Annotated[tuple[Phrase, ...], Field(max_length=3)]


class Techniques(Frozen):
    punch: Rating = 1
    kick: Rating = 1
    wrestle: Rating = 1
    block: Rating = 1
    gun_fu: Level = 0
    dim_mak: Level = 0


TECHNIQUES = tuple(Techniques.model_fields)
BASIC_TECHNIQUES = TECHNIQUES[:4]


class Art(Frozen):
    """A technique of the table's own design."""

    id: Annotated[str, StringConstraints(pattern=r"^art-[0-9]{1,3}$")]
    name: Name
    basis: Literal["power", "chi"] = "power"
    edge: Literal["skill", "power", "none"] = "none"
    """Where its base move has a +1, as Punch and Kick do."""
    level: Level = 0


class Design(Frozen):
    """A move of the table's own design."""

    id: Annotated[str, StringConstraints(pattern=r"^move-[0-9]{1,3}$")]
    name: Name
    technique: Id
    level: Rating
    effects: Annotated[tuple[Effect, ...], Field(max_length=9)] = ()


class Sheet(Frozen):
    actor: Phrase = ""
    """The Actor's name. The fighter goes by the Role's."""
    look: Annotated[int, Field(ge=0, le=11)] = 0
    power: Rating
    quickness: Rating
    chi: Rating
    star_power: Level = 3
    techniques: Techniques = Techniques()
    arts: Annotated[tuple[Art, ...], Field(max_length=ART_LIMIT)] = ()
    designs: Annotated[tuple[Design, ...], Field(max_length=DESIGN_LIMIT)] = ()
    learned: Annotated[tuple[Id, ...], Field(max_length=60)] = ()
    """Moves above level three."""
    combos: Combos = ()
    renamed: Annotated[Mapping[Id, Name], Field(max_length=100)] = {}
    traits: Traits = ()
    signature: Phrase = ""

    @property
    def levels(self) -> dict[str, int]:
        return vars(self.techniques) | {art.id: art.level for art in self.arts}

    @property
    def ratings(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ATTRIBUTES} | self.levels

    def raised(self, rating: str) -> "Sheet":
        """With one attribute or technique a point higher."""
        higher = self.ratings[rating] + 1
        if rating in ATTRIBUTES:
            return self.replace(**{rating: higher})
        if rating in TECHNIQUES:
            techniques = self.techniques.replace(**{rating: higher})
            return self.replace(techniques=techniques)
        arts = (a.replace(level=higher) if a.id == rating else a for a in self.arts)
        return self.replace(arts=tuple(arts))


class Character(Frozen):
    """A sheet as a file."""

    name: Name
    npc: bool = False
    members: Members = 1
    insight: Points = 0
    sheet: Sheet
