"""Builders of a game's labels, options and fields, each worded by its id in the catalogue."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from .models.label import Label, label
from .prompts import Choice, Field, Option, Value
from .world import Fighter


class Builders:
    """Keywords that are not named here go to the `Option` or `Field` as they are."""

    def __init__(self, game: str) -> None:
        self._game = game

    def word(self, code: str, /, **params: int | str | Label | Fighter) -> Label:
        return label(f"{self._game}.{code}", **params) if params else _fixed(self._game, code)

    def option(self, id: str, *fields: Field | None, **more: Any) -> Option:
        """What follows a hyphen in the id tells several options of one kind apart."""
        more["label"] = more.get("label") or self.word(f"option.{id.partition('-')[0]}")
        return Option(id=id, fields=tuple(each for each in fields if each), **more)

    def toggle(self, id: str, on: bool = False, **more: Any) -> Field:
        return self._field(id, "toggle", on, more)

    def number(self, id: str, low: int, high: int, default: int, **more: Any) -> Field:
        return self._field(id, "number", default, {"low": low, "high": high, **more})

    def text(self, id: str, default: str = "", **more: Any) -> Field:
        return self._field(id, "text", default, more)

    def one_of(
        self, id: str, choices: Iterable[Choice], kind: str = "choice", **more: Any
    ) -> Field:
        """The first is the default."""
        listed = more["choices"] = tuple(choices)
        return self._field(id, kind, listed[0].value, more)

    def one_word_of(self, id: str, topic: str, values: Iterable[str], **more: Any) -> Field:
        choices = (Choice(value=each, label=self.word(f"{topic}.{each}")) for each in values)
        return self.one_of(id, choices, **more)

    def among(self, fighters: Iterable[Fighter], id: str = "target") -> Field:
        return self.one_of(id, (Choice(value=each.id) for each in fighters), "fighter")

    def _field(self, id: str, kind: Any, default: Value, more: dict[str, Any]) -> Field:
        return Field(id=id, kind=kind, label=self.word(f"field.{id}"), default=default, **more)


@lru_cache(maxsize=4096)
def _fixed(game: str, code: str) -> Label:
    return label(f"{game}.{code}")
