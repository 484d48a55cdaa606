"""How near a wrestler is to immobilising someone, which loses a duel as surely as a knockout."""

from math import prod

from ..conflict import chart
from ..warrior import Warrior

AGAIN = 0.6
"""The odds that a foe acts once more before its victim does."""


def lands(foe: Warrior, defence: int) -> float:
    """The odds of a plain Wrestle."""
    skill = foe.sheet.techniques.wrestle - len(foe.held_by)
    return chart.HIT_ODDS[chart.row(skill - defence)] / 100 if foe.able and skill > 0 else 0


def danger(foe: Warrior, quickness: int) -> float:
    """The odds that the foe lands a hold for each point of Quickness, with no answer between."""
    return prod(AGAIN * lands(foe, left) for left in range(1, quickness + 1))


def wrestles(foe: Warrior, me: Warrior) -> bool:
    """It has begun to, or it is at its best there and a hold or two would do."""
    best = foe.sheet.techniques.wrestle >= max(foe.sheet.levels.values())
    return me.bodies == 1 and (foe.id in me.held_by or (best and me.quickness <= 2))
