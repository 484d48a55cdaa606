"""What a scene holds when it is told rather than fought in."""

from typing import Annotated, Literal

from pydantic import Field

from ..models.model import Id, Name, Note
from ..models.record import Record

CAST_LIMIT = 24
Painting = Literal["dressing_room", "cantina", "street", "crypt", "shrine", "inn", "bamboo"]
Face = Annotated[int, Field(ge=0, le=999_999_999)]
"""The number that the client draws a face from."""


class CastMember(Record, kw_only=True):
    """Someone with no health or side. Their id is their own only within the scene."""

    id: Id
    name: Name
    face: Face = 0
    portrait: Id | None = None
    """Shown in place of the face."""
    hidden: bool = False
    fighter: Id | None = None
    """Whom they became when they were given a stat block. It may have been removed since."""


class Story(Record, kw_only=True):
    text: Note = ""
    """To read aloud. Everyone in the scene sees it."""
    painting: Painting | None = None
    picture: Id | None = None
    """Shown in place of the painting."""
    cast: Annotated[tuple[CastMember, ...], Field(max_length=CAST_LIMIT)] = ()
    fighting: bool = False
    """The scene's map or line-up is shown, until the GM goes back to the story."""

    def in_public(self) -> "Story":
        """In a fight, those with stat blocks are seen as fighters, who may be hidden."""
        seen = (m for m in self.cast if not (m.hidden or (self.fighting and m.fighter)))
        return self.replace(cast=tuple(each.replace(fighter=None) for each in seen))

    def pictures(self) -> set[str]:
        return set(filter(None, (self.picture, *(each.portrait for each in self.cast))))
