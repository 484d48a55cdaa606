"""How the bot likes to fight. It changes what is chosen, never a rule."""

from collections.abc import Mapping
from typing import NamedTuple

from ..fighter import Combatant
from ..terms import Style, Temperament, Trait


class Leanings(NamedTuple):
    """What each thing counts for, against its plain worth."""

    risks: float = 1
    blows: float = 1
    wrestling: float = 1
    shots: float = 1
    safety: float = 1
    """Defending, and not crashing."""
    weak_prey: float = 1


LEANINGS: Mapping[Temperament, Leanings] = {
    "showman": Leanings(risks=1.3),
    "brute": Leanings(blows=1.2, safety=0.7),
    "technician": Leanings(risks=0.85, wrestling=1.2),
    "coward": Leanings(risks=0.5, wrestling=0.7, shots=1.6, safety=2.5, weak_prey=4),
}
BY_STYLE: Mapping[Style, Temperament] = {
    "aerialist": "showman", "gimmico": "showman", "bruiser": "brute", "technico": "technician"
}  # fmt: skip
MINDLESS: tuple[Trait, ...] = ("lumbering", "bite", "flurry", "not_dead_yet")
STRIKING, STRONG, WEAK, PRACTISED = 15, 13, 9, 2


def temperament(who: Combatant) -> Temperament:
    return _suited(who) if who.temperament == "suited" else who.temperament


def leanings(who: Combatant) -> Leanings:
    return LEANINGS[temperament(who)]


def _suited(who: Combatant) -> Temperament:
    """Read from the numbers, so that a stat block of the GM's own has one too."""
    sheet = who.sheet
    if sheet.style:
        return BY_STYLE[sheet.style]
    if any(map(who.has, MINDLESS)):
        return "brute"
    if sheet.stats.presence >= STRIKING:
        return "showman"
    if sheet.stats.strength >= STRONG:
        return "brute"
    if max(who.expertise("armed"), who.expertise("grab"), who.expertise("hold")) >= PRACTISED:
        return "technician"
    return "coward" if sheet.stats.strength <= WEAK else "brute"
