"""Everything that an action took from outside, by key. Running it again gives the same result."""

from typing import Any, Self

from msgspec import field
from msgspec.structs import astuple

from ..models.record import Record
from ..prompts import Answer
from ..stage.pieces import Piece
from .edit import SideEdit


class Journal(Record):
    answers: dict[str, Answer] = field(default_factory=dict)
    dice: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Each die's sides and face."""
    pins: dict[str, int] = field(default_factory=dict)
    seen: dict[str, Any] = field(default_factory=dict)
    """Facts observed on the stage."""
    restaged: dict[str, dict[str, Piece | None]] = field(default_factory=dict)
    """The pieces as they were before each stage effect."""
    edits: list[SideEdit] = field(default_factory=list)
    """Side business and the GM's edits, oldest first."""

    def __bool__(self) -> bool:
        return any(astuple(self))

    def fork(self) -> Self:
        return type(self)(*(part.copy() for part in astuple(self)))

    def record(self, edit: SideEdit) -> None:
        self.edits.extend(self.edits.pop().then(edit) if self.edits else [edit])
