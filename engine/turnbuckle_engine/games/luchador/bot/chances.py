"""The odds of an option, read from it as a player's screen reads them."""

from collections import Counter
from collections.abc import Mapping

from turnbuckle_engine.play import Field, Option
from turnbuckle_engine.play.prompts import Value

from ..fighter import Combatant
from ..sheet import CLASSES


def odds(rung: int | None) -> float:
    return 1 if rung is None else min(max(rung, 0), 20) / 20


def mean_margin(rung: int | None) -> float:
    """A failure counts as nothing."""
    return max(rung or 0, 0) ** 2 / 40


def rerolls(who: Combatant, what: str) -> bool:
    return who.sheet.style is not None and what in CLASSES[who.sheet.style].rerolls


def field(option: Option, id: str) -> Field | None:
    return next((each for each in option.fields if each.id == id), None)


def rungs(option: Option, given: Mapping[str, Value]) -> tuple[dict[str, int], int]:
    """Those of the earlier rolls by name, and that of the last."""
    earlier, last = Counter(option.rolls), option.rung or 0
    for each in option.fields:
        value = given.get(each.id, each.default)
        if each.choices:
            choice = next(choice for choice in each.choices if choice.value == value)
            last += choice.rung
            earlier.update(choice.rolls)
        elif isinstance(value, int) and value:
            last += each.rung * value
            earlier.update({id: n + each.rung * value for id, n in (each.rolls or {}).items()})
    return earlier, last
