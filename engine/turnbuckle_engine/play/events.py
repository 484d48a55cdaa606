"""What happened, as facts with an audience. The client words them."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from .models.model import Sparse
from .models.record import Record
from .models.validation import plain
from .world import Fighter

NO_GM = "-gm"
"""In an audience, it keeps out the GM, who is otherwise in all of them. No id looks like it."""


class Working(Record, omit_defaults=True, kw_only=True):
    """A die (it has `sides`) or a total (it has `parts`). A GM may pin either by its key."""

    key: str
    value: int
    sides: int | None = None
    parts: Mapping[str, int] | None = None
    pinned: bool = False


class Event(Record, omit_defaults=True, kw_only=True):
    kind: str
    facts: Mapping[str, Any]
    """A fighter stands here as `{id, name}`."""
    working: tuple[Working, ...] = ()
    action: int | None = None
    """The action that told it, with its `index` there. Side business has none."""
    index: int = 0
    step: int | None = None
    """The step that an undo would strike it with."""
    only: tuple[str, ...] | None = None
    """Its audience beside the GM, as ids of fighters and seats. None is everyone."""
    veil: tuple[str, ...] = ()
    """Fighters with secret numbers: totals are shown only to someone who plays them all."""
    rights: Mapping[str, tuple[str, ...]] | None = None
    """Once stored, by seat: which of those fighters it played then, and `gm` if it was a co-GM."""


def event(
    kind: str,
    facts: Mapping[str, object],
    working: tuple[Working, ...] = (),
    only: tuple[str, ...] | None = None,
) -> Event:
    """An event whose audience is narrowed by the fighters that it names."""
    named: list[Fighter] = []
    told = _plain(facts, named)
    unseen = tuple(fighter.id for fighter in named if not fighter.visible)
    if unseen:
        only = unseen if len(set(unseen)) == 1 and only != () else ()
    veil = tuple(fighter.id for fighter in named if fighter.secret)
    return Event(kind=kind, facts=told, working=working, only=only, veil=veil)


def _plain(value: object, named: list[Fighter]) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Fighter):
        named.append(value)
        return {"id": value.id, "name": value.shown_name}
    if isinstance(value, Record):
        return plain(value)
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_defaults=isinstance(value, Sparse))
    if isinstance(value, Mapping):
        return {key: _plain(each, named) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each, named) for each in value]
    raise TypeError(f"{type(value).__name__} cannot be a fact")
