"""Rolling Dice."""

from collections import Counter
from itertools import product
from typing import Literal

from ..data import CHARTS
from ..state import SlayerPlay

Result = Literal["failure", "success", "critical"]
EVEN = 3
"""The chart's row for equal values."""


def row(difference: int) -> int:
    return min(max(difference, -EVEN), EVEN) + EVEN


def result(difference: int, total: int) -> Result:
    needed = CHARTS["rolling"][row(difference)]
    if total >= needed["critical"]:
        return "critical"
    return "success" if total >= needed["success"] else "failure"


def roll(play: SlayerPlay, difference: int) -> tuple[Result, bool]:
    """The result, and whether the dice were doubles, which matters even to a certain shot."""
    first, second = play.roll("a", 6), play.roll("b", 6)
    return result(difference, first + second), first == second


WAYS = [
    Counter(result(difference, sum(dice)) for dice in product(range(1, 7), repeat=2))
    for difference in range(-EVEN, EVEN + 1)
]
"""For each row, how many of the 36 rolls give each result."""
HIT_ODDS = tuple(round(100 * (36 - ways["failure"]) / 36) for ways in WAYS)
CRITICAL_ODDS = tuple(round(100 * ways["critical"] / 36) for ways in WAYS)
