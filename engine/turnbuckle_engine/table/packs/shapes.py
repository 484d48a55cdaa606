"""What a pack holds. In it, every id is a key of the pack's own."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from turnbuckle_engine.play import Frozen, Id, Name, Note, Scene
from turnbuckle_engine.play.play import FIGHTER_LIMIT
from turnbuckle_engine.play.stage.pieces import Feet, Height, Scenery
from turnbuckle_engine.play.stage.story import Face

from ..documents.page import Secret, Text, Title

Kind = Literal["scenes", "fighters", "pages"]
KINDS: tuple[Kind, ...] = ("scenes", "fighters", "pages")
Edition = Annotated[int, Field(ge=1, lt=2**53)]


class Heading(Frozen):
    format: Annotated[int, Field(ge=1, le=9999)]
    game: Id
    id: Id
    """The same in every edition."""
    edition: Edition = 1
    title: Title
    about: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""


class PackedScene(Frozen):
    scene: Scene
    pieces: tuple[Scenery, ...] = ()


class Place(Frozen):
    scene: Id | None = None
    """Left out, it is the fighter's own."""
    x: Feet
    y: Feet
    height: Height | None = None
    """Left out, it stands on whatever is there."""


class PackedFighter(Frozen):
    """It has a `character`, as in a character file, or else a ready-made `template`."""

    name: Name | None = None
    template: Id | None = None
    count: Annotated[int, Field(ge=1, le=FIGHTER_LIMIT)] = 1
    min_heroes: Annotated[int, Field(ge=0, le=FIGHTER_LIMIT)] = 0
    side: Name | None = None
    scene: Id | None = None
    squad: Id | None = None
    npc: bool | None = None
    offered: bool = False
    hidden: bool = False
    benched: bool = False
    secret: bool = False
    portrait: Id | None = None
    theme: Id | None = None
    face: Face | None = None
    note: Note = ""
    at: tuple[Place, ...] = ()
    """With a `count`, each of a scene's places goes to the next of them."""
    character: Mapping[str, Any] | None = None


class PackedPage(Frozen):
    title: Title
    scene: Id | None = None
    secret: Secret = ""
    text: Text = ""


class Pack(Frozen):
    heading: Heading
    scenes: Mapping[Id, PackedScene] = {}
    fighters: Mapping[Id, PackedFighter] = {}
    pages: Mapping[Id, PackedPage] = {}


Fate = Literal["new", "updated", "same", "changed_here", "removed_here", "in_fight", "older"]
"""What an import does to an item. It touches only those that are new or updated."""


class PackItem(Frozen):
    kind: Kind
    id: str
    name: str
    stage: str | None = None
    """The backdrop or painting that a scene without a name goes by."""
    scene: str | None = None
    """The one that a fighter belongs to, or a page docks beside."""
    fate: Fate = "new"


class PackContents(Frozen):
    """What a table could put in a pack, or what a pack would do to a table."""

    title: str
    about: str = ""
    edition: int = 1
    items: tuple[PackItem, ...]
    pictures: int = 0
