"""Scenes and what stands on them. All lengths are feet, from the scene's top left corner."""

from typing import Annotated, Literal

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema

from ..models.model import Id, Line, Name, Note
from ..models.record import Record
from ..models.validation import from_fields
from .story import Story

Feet = Annotated[float, Field(ge=-10_000, le=10_000)]
Length = Annotated[float, Field(gt=0, le=10_000)]
Height = Annotated[float, Field(ge=-500, le=500)]
Square = Annotated[float, Field(ge=1, le=100)]
Ink = Annotated[int, Field(ge=0, le=7)]
WallLook = Literal["wall", "door", "ropes"]
Point = tuple[Feet, Feet]
LINE_POINTS = 2000
Points = Annotated[tuple[Point, ...], Field(min_length=2, max_length=LINE_POINTS)]


class Scene(Record, kw_only=True):
    id: Id
    name: Line = ""
    """Empty for a ready stage that goes by its backdrop's name."""
    number: int = 1
    """Tells apart the scenes that have no name and would go by the same one."""
    rank: int = 0
    width: Length = 40
    depth: Length = 40
    square: Square = 5
    grid: bool = False
    shift: Point = (0, 0)
    """Where two lines of the grid cross."""
    backdrop: Id | None = None
    picture: Id | None = None
    music: Id | None = None
    mapless: bool = False
    """Played in the mind's eye: the rules get no distances or heights."""
    starts: Annotated[tuple[Point, ...], Field(max_length=16)] = ()
    """Where each side first stands."""
    note: Note = ""
    story: Story | None = None


class Placed(Record, kw_only=True):
    id: Id
    scene: Id
    hidden: bool = False
    note: Note = ""

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        """Only from its fields, or pydantic could not tell pieces apart by `kind`."""
        return from_fields(source, handler)


class Token(Placed, kw_only=True):
    """A fighter's place in one scene; `x` and `y` are its centre."""

    kind: Literal["token"] = "token"
    fighter: Id
    x: Feet
    y: Feet
    height: Height = 0


class Box(Placed, kw_only=True):
    """A rectangle whose centre is `x`, `y`."""

    name: Name | None = None
    x: Feet
    y: Feet
    width: Length = 3
    depth: Length = 3

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.depth / 2


class Prop(Box, kw_only=True):
    kind: Literal["prop"] = "prop"
    look: Id = "crate"
    """What it is, such as `chair` or `turnbuckle`. A game may know it as a weapon."""
    height: Height = 0
    """Above 0, it can be climbed and stood on."""
    portable: bool = False
    breakable: bool = False
    broken: bool = False


class Platform(Box, kw_only=True):
    kind: Literal["platform"] = "platform"
    height: Height = 5


class Zone(Box, kw_only=True):
    kind: Literal["zone"] = "zone"


class Wall(Placed, kw_only=True):
    kind: Literal["wall"] = "wall"
    points: Points
    look: WallLook = "wall"
    """Walls stop all movement. Doors and ropes stop only someone who is thrown or running."""


class Mark(Placed, kw_only=True):
    """A freehand line."""

    kind: Literal["mark"] = "mark"
    points: Points
    ink: Ink = 0


Piece = Annotated[Token | Prop | Platform | Zone | Wall | Mark, Field(discriminator="kind")]
Scenery = Annotated[Prop | Platform | Zone | Wall | Mark, Field(discriminator="kind")]
