"""Shorthand for the game's labels, fields and options. Each is worded by its id."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from turnbuckle_engine.play import Builders, Choice, Field, Label, Option

from .checks import Check, chance

FATIGUE = "luchador.cost.fatigue"
CERTAIN = 40
"""Rungs that take any odds to the top of the ladder."""

_build = Builders("luchador")
word, number = lru_cache(maxsize=4096)(_build.word), cache(_build.number)
one_of, among = _build.one_of, _build.among


def button(
    id: str,
    *fields: Field | None,
    check: Check | None = None,
    group: str | None = None,
    cost: Mapping[str, int] | None = None,
    detail: Label | None = None,
    title: Label | None = None,
    name: str | None = None,
) -> Option:
    return _build.option(
        id,
        *fields,
        label=title,
        name=name,
        detail=detail or word(f"detail.{id.partition('-')[0]}"),
        group=group and f"luchador.group.{group}",
        cost=cost,
        rung=chance(check) if check else None,
        against=check.against.id if check and check.against else None,
    )


@cache
def plain(id: str, group: str | None = None) -> Option:
    return button(id, group=group)


@cache
def disabled(id: str, reason: str, group: str | None = None) -> Option:
    heading = group and f"luchador.group.{group}"
    return _build.option(id, group=heading, reason=word(f"reason.{reason}"))


@cache
def toggle(id: str, on: bool = False, rung: int = 0, extra: bool = True, fatigue: int = 0) -> Field:
    cost = {FATIGUE: fatigue} if fatigue else None
    return _build.toggle(id, on, rung=rung, extra=extra, cost=cost)


def aimed(choices: Iterable[Choice]) -> Field:
    return one_of("target", choices, "fighter")


@lru_cache(maxsize=4096)
def choice(value: str, code: str | None = None, rung: int = 0, **params: int) -> Choice:
    """One that is called by a label, if by anything."""
    return Choice(value=value, label=word(code, **params) if code else None, rung=rung)


def titled(value: str, title: Label | str, rung: int = 0) -> Choice:
    """A choice called by a label, or by someone's own words."""
    if isinstance(title, str):
        return Choice(value=value, name=title, rung=rung)
    return Choice(value=value, label=title, rung=rung)
