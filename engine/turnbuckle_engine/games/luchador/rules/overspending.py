"""Saying on a button that it would spend more fatigue than there is (4.3.2)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from turnbuckle_engine.play import Caveat, Field, Label, Option
from turnbuckle_engine.play.prompts import Value

from ..buttons import FATIGUE, word
from ..fighter import Combatant
from .fatigue import OVERSPENT

Values = Mapping[str, Value]
DEAREST = 4
"""The most that any option can take, beyond its own listed cost: acting, chaining and exerting."""
TIRING_FIELDS = ("exert", "chain", "run", "fall", "slowly")
"""Those that change the effort without listing a cost, or by more than they list."""


class Effort(NamedTuple):
    """Fatigue that a button does not list."""

    certain: int = 0
    possible: int = 0
    """More, if the dice fall that way."""


def with_caveats(
    who: Combatant, option: Option, unlisted: Callable[[Values], Effort] = lambda _: Effort()
) -> Option:
    """The undead and the collapsed have no vitality to lose."""
    if not (option.enabled and who.vitality) or who.spent:
        return option
    fields = [each for each in option.fields if each.id in TIRING_FIELDS or _dearest(each)]
    if who.fatigue_left >= listed(option.cost) + sum(map(_dearest, fields)) + DEAREST:
        return option
    ids = [each.id for each in fields]
    settings = [dict(zip(ids, row, strict=True)) for row in product(*map(_values, fields))]
    labels = [_warning(who, option, values, unlisted(values)) for values in settings]
    if labels[0] and all(each == labels[0] for each in labels):
        return option.replace(caveats=(Caveat(label=labels[0]),))
    pairs = zip(labels, settings, strict=True)
    return option.replace(caveats=tuple(Caveat(label=a, when=b) for a, b in pairs if a))


def listed(cost: Mapping[str, int] | None) -> int:
    return cost.get(FATIGUE, 0) if cost else 0


def _dearest(field: Field) -> int:
    return max(map(listed, (field.cost, *(each.cost for each in field.choices))))


def _values(field: Field) -> Sequence[Value]:
    if field.kind == "toggle":
        return (False, True)
    return [each.value for each in field.choices] or range(field.low, field.high + 1)


def _costs(option: Option, values: Values) -> Iterator[int]:
    yield listed(option.cost)
    for field in option.fields:
        value = values.get(field.id)
        yield listed(field.cost) * (value is True)
        yield from (listed(each.cost) for each in field.choices if each.value == value)


def _warning(who: Combatant, option: Option, values: Values, effort: Effort) -> Label | None:
    """Exerting costs a point more on a disaster (7.5)."""
    short = sum(_costs(option, values)) + effort.certain - who.fatigue_left
    worst = short + effort.possible + (values.get("exert") is True)
    if worst <= 0:
        return None
    collapses = OVERSPENT * worst >= who.vitality - who.loss
    code = "collapse" if collapses else "certain" if short == worst else "possible"
    return word(f"overspend.{code}", count=OVERSPENT * worst)
