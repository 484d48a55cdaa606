"""Where an order would have a fighter walk. Hidden tokens play no part in it."""

import math
from collections.abc import Callable, Sequence

from turnbuckle_engine.play import Stage, Token
from turnbuckle_engine.play.stage.geometry import ahead, at
from turnbuckle_engine.play.stage.pieces import Point
from turnbuckle_engine.play.stage.stage import BODY

WAYS = [(math.cos(turn * math.pi / 8), math.sin(turn * math.pi / 8)) for turn in range(16)]
LEAST_GAIN = 1.5
"""Feet. A shorter walk is not worth the move."""
LOST = 40
"""Someone who flees has got away at this many feet from every foe."""


def away_from(stage: Stage, token: Token, foes: Sequence[Token], feet: float) -> list[Token]:
    return _better_places(stage, token, feet, lambda point: _nearest(point, foes))


def up_to(stage: Stage, token: Token, goal: Token, feet: float) -> list[Token]:
    feet = min(feet, math.dist(at(token), at(goal)) - BODY)
    return _better_places(stage, token, feet, lambda point: -math.dist(point, at(goal)))


def got_away(stage: Stage, token: Token, foes: Sequence[Token]) -> bool:
    """At the map's edge, far from every foe, or with nowhere further to run."""
    edge = min(token.x, token.y, stage.scene.width - token.x, stage.scene.depth - token.y)
    cornered = not away_from(stage, token, foes, 3 * BODY)
    return edge <= BODY or cornered or _nearest(at(token), foes) >= LOST


def _nearest(point: Point, others: Sequence[Token]) -> float:
    return min((math.dist(point, at(each)) for each in others), default=LOST)


def _better_places(
    stage: Stage, token: Token, feet: float, worth: Callable[[Point], float]
) -> list[Token]:
    """Free places within a straight walk, best first."""
    if feet < LEAST_GAIN:
        return []
    start, scene = at(token), stage.scene
    points = (ahead(start, way, feet * part / 3) for part in (1, 2, 3) for way in WAYS)
    inside = (
        (
            min(max(x, BODY / 2), scene.width - BODY / 2),
            min(max(y, BODY / 2), scene.depth - BODY / 2),
        )
        for x, y in points
    )
    better = (each for each in inside if worth(each) >= worth(start) + LEAST_GAIN)
    free = (e for e in better if not (stage.blocked(start, e) or stage.crowded(e, token.id)))
    return [stage.moved_to(token, *each) for each in sorted(free, key=worth, reverse=True)]
