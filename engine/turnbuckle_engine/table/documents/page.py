"""A page of the journal."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from turnbuckle_engine.play import Id, Line, Record

TEXT_LIMIT = 20_000
SECRET_LIMIT = 10_000
PARTY = "party"
"""The id of the one page that every seat may write in."""

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Text = Annotated[str, StringConstraints(max_length=TEXT_LIMIT)]
Secret = Annotated[str, StringConstraints(max_length=SECRET_LIMIT)]
Readers = Literal["all"] | Annotated[tuple[Id, ...], Field(max_length=200)]
"""Every seat, or these seats. Spectators read no page."""


class Page(Record, kw_only=True):
    """The GMs' are in `Table.pages`. The rest are in `Table.notes`, which undo never touches."""

    id: Id
    title: Line
    text: Text = ""
    version: str = ""
    """Changes with the text, so that a reader knows when to fetch it again."""
    secret: Secret = ""
    """The part that only GMs see."""
    secret_version: str = ""
    scene: Id | None = None
    """It docks beside this scene's map, for GMs."""
    readers: Readers = ()
    owner: Id | None = None
    """The seat whose own note it is."""
    earlier: Text = ""
    """A note's text before its last edit."""
