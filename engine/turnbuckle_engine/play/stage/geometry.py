"""Points, rays and walls on a flat floor."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from .pieces import Box, Platform, Point, Prop, Token, Wall


def at(piece: Token | Box) -> Point:
    return piece.x, piece.y


def heading(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1.0, 0.0)


def ahead(start: Point, way: Point, feet: float) -> Point:
    return start[0] + way[0] * feet, start[1] + way[1] * feet


def rings(centre: Point, facing: Point, radii: Iterable[float]) -> Iterator[Point]:
    """Points on each circle in turn, starting on the side that faces the other point."""
    first = math.atan2(*reversed(heading(centre, facing)))
    for feet in radii:
        for turn in _TURNS:
            yield ahead(centre, (math.cos(first + turn), math.sin(first + turn)), feet)


_TURNS = sorted((math.radians(degrees) for degrees in range(180, -180, -15)), key=abs)


def nearest_point(box: Prop | Platform, to: Point) -> Point:
    """The nearest place to stand on a box, a little in from its edge."""
    across, down = max(0.0, box.width / 2 - 1), max(0.0, box.depth / 2 - 1)
    return (
        min(max(to[0], box.x - across), box.x + across),
        min(max(to[1], box.y - down), box.y + down),
    )


class Barriers:
    """Walls with their bounds, so that the far walls of an imported map cost almost nothing."""

    def __init__(self, walls: Iterable[Wall]) -> None:
        self._walls = [(wall, *_wall_bounds(wall.points)) for wall in walls]

    def first_hit(self, start: Point, end: Point) -> float | None:
        """How far along the way the nearest wall lies, as a share of it."""
        left, top, right, bottom = _bounds((start, end))
        shares = (
            share
            for wall, west, north, east, south in self._walls
            if west <= right and east >= left and north <= bottom and south >= top
            for share in _crossings(start, end, wall)
        )
        return min(shares, default=None)

    def cross(self, start: Point, end: Point) -> bool:
        return bool(self._walls) and self.first_hit(start, end) is not None


def _bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


# A scene's walls are measured again for every move.
_wall_bounds = lru_cache(maxsize=4096)(_bounds)


def _crossings(start: Point, end: Point, wall: Wall) -> Iterator[float]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    for (ax, ay), (bx, by) in pairwise(wall.points):
        skew = dx * (by - ay) - dy * (bx - ax)
        if skew:
            along_way = ((ax - start[0]) * (by - ay) - (ay - start[1]) * (bx - ax)) / skew
            along_wall = ((ax - start[0]) * dy - (ay - start[1]) * dx) / skew
            if 0 < along_way <= 1 and 0 <= along_wall <= 1:
                yield along_way
