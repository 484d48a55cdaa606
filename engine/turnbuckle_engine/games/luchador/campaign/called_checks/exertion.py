"""Digging deep for a feat of strength that the GM has called for (7.5)."""

from ...checks import Check, roll_check
from ...fighter import Combatant
from ...state import Fight

DISASTER_COST = 2


def can_exert(check: Check) -> bool:
    """Only with fatigue enough for the worst, since side business cannot knock anyone out."""
    who = check.who
    fresh = who.fatigue - who.tired >= DISASTER_COST
    return check.uses == "strength" and fresh and not who.has("lumbering")


def exert(play: Fight, who: Combatant) -> int:
    """What a free Conditioning check adds to Strength."""
    result = roll_check(play, Check(who, "exert", "conditioning", "7.5", pace="free"))
    who.tired += DISASTER_COST if result.disastrous else 1
    return max(0, result.margin)
