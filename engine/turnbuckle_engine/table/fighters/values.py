"""Editing any number, switch or choice that a game lists, of a fighter or of the table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import Field as Bounds

from turnbuckle_engine.play import Choice, Entity, Field, Frozen, Id, Refusal, label, plain
from turnbuckle_engine.play.models.refusal import refusing_invalid
from turnbuckle_engine.play.models.validation import bound, declared
from turnbuckle_engine.play.prompts import Value

from ..actions.runner import aside
from ..changes.draft import Draft
from ..changes.intent import Intent, TableQuery
from ..context import Viewer
from ..documents.table import Table


class Values(Frozen):
    fields: tuple[Field, ...]
    """Each `id` is a path for `edit_value`, and each `default` is the value now."""


class ListValues(TableQuery):
    """A fighter's values or, without one, the table's settings."""

    kind: Literal["values"]
    fighter: Id | None = None

    def answer(self, table: Table, viewer: Viewer) -> Values:
        game = table.game
        if self.fighter is None:
            return Values(fields=tuple(_fields(game.id, table.state, game.settings)))
        fighter = table.world.fighter(self.fighter)
        return Values(fields=tuple(_fields(game.id, fighter, game.editable)))


class EditValue(Intent):
    kind: Literal["edit_value"]
    fighter: Id | None = None
    path: Annotated[str, Bounds(max_length=100)]
    value: Value

    def apply(self, draft: Draft) -> None:
        game = draft.game
        with aside(draft) as play:
            fighter = None if self.fighter is None else play.world.fighter(self.fighter)
            entity, paths = (fighter, game.editable) if fighter else (play.state, game.settings)
            field = next((f for f in _fields(game.id, entity, paths) if f.id == self.path), None)
            if field is None or not field.accepts(self.value):
                raise Refusal("bad_field", field=self.path)
            _assign(entity, self.path, self.value)
            change = {"before": _shown(field, field.default), "after": _shown(field, self.value)}
            told = {} if fighter and fighter.secret else change
            play.tell("table.edited", who=fighter, what=field.label, **told)
            if fighter:
                game.edited(play, fighter)


def _fields(game: str, entity: Entity, paths: Sequence[str]) -> Iterator[Field]:
    """A path that leads nowhere on this entity, such as a skill it lacks, is left out."""
    for path in paths:
        holder: Any = None
        value: Any = entity
        for name in path.split("."):
            holder = value
            value = value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)
        if value is not None:
            yield _field(f"{game}.value.{path}", path, holder, value)


def _field(code: str, path: str, holder: object, value: Value) -> Field:
    name = path.rpartition(".")[2]
    info = declared(holder, name)
    if isinstance(value, bool):
        return Field(id=path, kind="toggle", label=label(code), default=value)
    if info and get_origin(info.annotation) is Literal:
        values = get_args(info.annotation)
        choices = tuple(Choice(value=each, label=label(f"{code}.{each}")) for each in values)
        return Field(id=path, kind="choice", label=label(code), default=value, choices=choices)
    low, high = bound(info, "ge", 0), bound(info, "le", 999)
    return Field(id=path, kind="number", label=label(code), default=value, low=low, high=high)


def _shown(field: Field, value: Value) -> object:
    return next((choice.label for choice in field.choices if choice.value == value), value)


def _assign(entity: Entity, path: str, value: Value) -> None:
    top, *_ = names = path.split(".")
    whole = holder = {top: plain(getattr(entity, top))}
    for name in names[:-1]:
        holder = holder[name]
    holder[names[-1]] = value
    with refusing_invalid():
        setattr(entity, top, entity.checked(whole)[top])
