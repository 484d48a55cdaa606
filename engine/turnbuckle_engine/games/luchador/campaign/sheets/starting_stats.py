"""From a class and six dice to statistics and skill points (3.2, 3.3)."""

from collections.abc import Sequence

from ...sheet import CLASSES, Stats
from ...terms import STATS, Stat, Style

TARGET = 11
SKILL_POINTS = 15
MOST_BONUS_POINTS = 10
MOST_BELOW_BASE = 2
MOST_ABOVE_BASE = 10


def adjustment(style: Style, stat: Stat, die: int) -> int:
    """The margin of a success; a failure costs 1 or 2, unless the class's base catches it."""
    margin = TARGET - die
    if margin >= 0:
        return margin
    if die <= CLASSES[style].base[stat]:
        return 0
    return -MOST_BELOW_BASE if margin <= -5 else -1


def rolled_stats(style: Style, dice: Sequence[int]) -> Stats:
    base = CLASSES[style].base
    rolls = zip(STATS, dice, strict=True)
    return Stats(**{stat: base[stat] + adjustment(style, stat, die) for stat, die in rolls})


def skill_points(style: Style, stats: Stats) -> int:
    """Poor dice earn more. A failed check counts as 0 towards the total."""
    base = CLASSES[style].base
    total = sum(max(0, stats[stat] - base[stat]) for stat in STATS)
    return SKILL_POINTS + min(max(0, SKILL_POINTS - total), MOST_BONUS_POINTS)
