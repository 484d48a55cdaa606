"""The difference between two worlds, field by field, and the journal's record of side business."""

from collections.abc import Mapping
from typing import Any, Self

from ..models.record import Entity, Record
from ..models.validation import plain
from ..stage.pieces import Token
from ..world import F, S, World
from .rebase import Rebaser

Fields = Mapping[str, Any]


class Edit(Record):
    fighters: Mapping[str, Fields | None]
    """The changed fields; all of them for a newcomer; None for one who is removed."""
    state: Fields

    @classmethod
    def between(cls, old: World[F, S], new: World[F, S]) -> Self:
        fighters: dict[str, Fields | None] = dict.fromkeys(old.fighters.keys() - new.fighters)
        for id, fighter in new.fighters.items():
            if id not in old.fighters:
                fighters[id] = plain(fighter)
            elif fields := _changed(old.fighters[id], fighter):
                fighters[id] = fields
        return cls(fighters=fighters, state=_changed(old.state, new.state))

    def __bool__(self) -> bool:
        return bool(self.fighters or self.state)

    def then(self, later: "Edit") -> "Edit":
        fighters = dict(self.fighters)
        for id, fields in later.fighters.items():
            fighters[id] = None if fields is None else {**(fighters.get(id) or {}), **fields}
        return Edit(fighters=fighters, state={**self.state, **later.state})

    def apply(self, world: World[F, S], fighter_type: type[F]) -> None:
        """Change the world in place, so that a paused rule's variables see it too."""
        for id, fields in self.fighters.items():
            if fields is None:
                world.fighters.pop(id, None)
            elif id in world.fighters:
                _assign(world.fighters[id], fields)
            elif "id" in fields:
                world.fighters[id] = fighter_type(**fighter_type.checked(fields))
        if self.state:
            _assign(world.state, self.state)


NO_EDIT = Edit(fighters={}, state={})


class SideEdit(Record, omit_defaults=True, kw_only=True):
    """What side business did: the change from `before` to `after`, on top of any past."""

    pause: str
    before: Edit | None = None
    """Where it is unknown, the next rerun finds it out."""
    after: Edit
    walk: Token | None = None
    """The token's move that it paid for. The two stand or are taken back together."""
    shifted: bool = False
    """A take-back or a pin has changed what led up to it."""

    @classmethod
    def between(cls, old: World[F, S], new: World[F, S], pause: str) -> Self:
        return cls(pause=pause, before=Edit.between(new, old), after=Edit.between(old, new))

    def then(self, later: "SideEdit") -> "list[SideEdit]":
        """The two as one where they can be, so that a long pause does not swell the journal."""
        apart = self.pause != later.pause or self.shifted or self.walk or later.walk
        if apart or self.before is None or later.before is None:
            return [self, later]
        before, after = later.before.then(self.before), self.after.then(later.after)
        return [self.replace(before=before, after=after)]

    def apply(self, world: World[F, S], fighter_type: type[F], rebaser: Rebaser) -> Self:
        """Change the world in place. Returns itself, with its `before` known."""
        if self.before is None:
            old = world.copy()
            self.after.apply(world, fighter_type)
            return self.between(old, world, self.pause).replace(walk=self.walk)
        before, after = self.before, self.after
        whole = {}
        for id, fields in after.fighters.items():
            was = before.fighters[id]
            if was is None or fields is None:
                whole[id] = fields
            elif id in world.fighters:
                _redo(world.fighters[id], was, fields, rebaser)
        Edit(fighters=whole, state={}).apply(world, fighter_type)
        if after.state:
            _redo(world.state, before.state, after.state, rebaser)
        return self


def _redo(entity: Entity, before: Fields, after: Fields, rebaser: Rebaser) -> None:
    was = entity.checked(before)
    for name, value in entity.checked(after).items():
        setattr(entity, name, rebaser.field(entity, name, was[name], value))


def _changed(old: Entity, new: Entity) -> Fields:
    return {} if old == new else plain(new.differences(old))


def _assign(entity: Entity, fields: Fields) -> None:
    for name, value in entity.checked(fields).items():
        setattr(entity, name, value)
