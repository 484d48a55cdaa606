"""What skills, statistics and signature moves cost (5, 11.2, 12.2)."""

from collections.abc import Iterable, Mapping

from ...sheet import CLASSES, Extra, Signature
from ...terms import ATTACKS, Attack, Skill, Stat, Style

PROFICIENCY = 3
STEPS: Mapping[Attack, int] = {"hold": 2, "drop": 2, "slam": 3}


def ladder(rung: int) -> int:
    """The total for a level of expertise (5)."""
    return rung * (rung + 1) // 2


def skill_price(skill: Skill | None, expertise: int) -> int:
    """From nothing. Luchadors have the combat and wrestling skills for free."""
    return ladder(expertise) + (0 if skill in ATTACKS else PROFICIENCY)


def skills_price(skills: Mapping[Skill, int], extras: Iterable[Extra]) -> int:
    listed = sum(skill_price(skill, expertise) for skill, expertise in skills.items())
    return listed + sum(skill_price(None, extra.expertise) for extra in extras)


def stat_price(style: Style, stat: Stat, old: int, new: int) -> int:
    """Each point costs twice its height above the class's base, and at least 2 (12.2.1)."""
    base = CLASSES[style].base[stat]
    return sum(max(2, 2 * (rating - base)) for rating in range(old + 1, new + 1))


def signature_price(move: Signature) -> int:
    """The run or leap is not counted again as a step (11.2)."""
    steps = STEPS.get(move.attack, 1) + move.risk + len(move.flourishes)
    return max(3, 10 - steps - 2 * move.prone_target)


def signature_fame(move: Signature, owned: int) -> int:
    """The fame that it takes to own that many moves, with this one among them (10, 11)."""
    return max(owned, 3 * len(move.flourishes))
