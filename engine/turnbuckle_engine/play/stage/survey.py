"""A scene as rules may measure it. Hidden pieces are not there for them."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from ..world import Fighter
from .geometry import Barriers, ahead, at, heading, nearest_point, rings
from .pieces import Piece, Platform, Point, Prop, Scene, Token, Wall

BODY = 3.0
"""Feet between the centres of two fighters who stand toe to toe."""
TOUCHING = BODY - 0.2
"""Any nearer, and one token covers part of the other."""
WITHIN_REACH = (BODY, 4.4, 5.8)
BEYOND_REACH = (7.5, 9, 12, 15)
STEPS_ASIDE = (1, 2, BODY, 4.5, 6)


def _touches(point: Point, bodies: list[Point]) -> bool:
    return any(math.dist(point, body) < TOUCHING for body in bodies)


def token_id(scene: str, fighter: str) -> str:
    return f"{scene}-{fighter}"


class Survey:
    """Every measure is None where there is no map, or a fighter is not on it."""

    def __init__(self, scene: Scene, pieces: dict[str, Piece]) -> None:
        self.scene = scene
        self.pieces = pieces

    def token(self, fighter: Fighter) -> Token | None:
        piece = self.pieces.get(token_id(self.scene.id, fighter.id))
        return piece if piece and piece.kind == "token" and not self.scene.mapless else None

    def tokens(self) -> list[Token]:
        """Hidden ones too."""
        here = self.scene.id
        return [
            each for each in self.pieces.values() if each.kind == "token" and each.scene == here
        ]

    def height(self, fighter: Fighter) -> float | None:
        token = self.token(fighter)
        return None if token is None else token.height

    def distance(self, one: Fighter, other: Fighter) -> float | None:
        """Centre to centre, along the ground."""
        here, there = self.token(one), self.token(other)
        return None if here is None or there is None else math.dist(at(here), at(there))

    def walled_off(self, one: Fighter, other: Fighter) -> bool:
        here, there = self.token(one), self.token(other)
        return here is not None and there is not None and self.blocked(at(here), at(there))

    def blocked(self, start: Point, end: Point) -> bool:
        """Whether a solid wall lies across a straight walk."""
        return self._solid.cross(start, end)

    def props_within(self, fighter: Fighter, feet: float) -> list[Prop]:
        """Whole props on this side of any wall, nearest first."""
        token = self.token(fighter)
        if token is None:
            return []
        props = [each for each in self._scenery if each.kind == "prop" and not each.broken]
        reach = sorted((math.dist(at(token), at(prop)), prop.id, prop) for prop in props)
        near = (prop for distance, _, prop in reach if distance <= feet)
        return [prop for prop in near if not self.blocked(at(token), at(prop))]

    def perches_within(self, fighter: Fighter, feet: float) -> list[Prop | Platform]:
        """What rises above the fighter with an edge this close, nearest first."""
        token = self.token(fighter)
        if token is None:
            return []
        here = at(token)
        reach = sorted(
            (math.dist(here, nearest_point(each, here)), each.id, each)
            for each in self._raised
            if each.height > token.height
        )
        near = (each for distance, _, each in reach if distance <= feet)
        return [each for each in near if not self.blocked(here, nearest_point(each, here))]

    def underfoot(self, fighter: Fighter) -> Prop | None:
        """The prop that the fighter stands on."""
        token = self.token(fighter)
        if token is None:
            return None
        props = (each for each in self._raised if each.kind == "prop")
        return next((p for p in props if p.covers(*at(token)) and p.height == token.height), None)

    def run_up(self, runner: Fighter, target: Fighter) -> float | None:
        """The longest straight run at the target, backing up as far as walls and ropes allow."""
        here, there = self.token(runner), self.token(target)
        if here is None or there is None:
            return None
        far = math.hypot(self.scene.width, self.scene.depth)
        behind = self._slide(at(here), heading(at(there), at(here)), far, self._barriers)
        return max(0.0, math.dist(behind, at(there)) - BODY)

    def height_at(self, x: float, y: float) -> float:
        return max((each.height for each in self._raised if each.covers(x, y)), default=0)

    def room_beside(self, goal: Token, mover: Token, highest: float = math.inf) -> Point:
        """A free place by `goal`: if there is one, at its height, toe to toe, on the near side.

        In a crowd it is a row further back. Where there is no room at all, the mover stays.
        """
        near = list(rings(at(goal), at(mover), WITHIN_REACH))
        level = (point for point in near if self.height_at(*point) == goal.height)
        places = chain(level, near, rings(at(goal), at(mover), BEYOND_REACH))
        low_enough = (point for point in places if self.height_at(*point) <= highest)
        return next(self._free(low_enough, at(goal), mover), at(mover))

    def room_at(self, point: Point, mover: Token) -> Point | None:
        """The point, or if someone is there, the nearest free place at the same height."""
        if not self.crowded(point, mover.id):
            return point
        ground = self.height_at(*point)
        free = self._free(rings(point, at(mover), STEPS_ASIDE), point, mover)
        return next((place for place in free if self.height_at(*place) == ground), None)

    def crowded(self, point: Point, but: str = "") -> bool:
        return _touches(point, self._bodies(but))

    def _bodies(self, but: str) -> list[Point]:
        return [at(each) for each in self.tokens() if each.id != but and not each.hidden]

    def _free(self, places: Iterable[Point], start: Point, mover: Token) -> Iterator[Point]:
        """Those that nobody stands on, and no barrier parts from the start."""
        bodies = self._bodies(mover.id)
        vacant = (place for place in places if self._holds(place) and not _touches(place, bodies))
        return (place for place in vacant if not self._barriers.cross(start, place))

    def _holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.scene.width and 0 <= point[1] <= self.scene.depth

    def _slide(self, start: Point, way: Point, feet: float, barriers: Barriers) -> Point:
        """Where something sliding that way comes to rest, half a body short of any barrier."""
        for place, pace, edge in zip(start, way, (self.scene.width, self.scene.depth), strict=True):
            if pace:
                feet = min(feet, max(0.0, ((edge if pace > 0 else 0) - place) / pace))
        reach = feet + BODY / 2
        share = barriers.first_hit(start, ahead(start, way, reach))
        return ahead(start, way, feet if share is None else max(0.0, share * reach - BODY / 2))

    def _forget_scenery(self) -> None:
        for cached in ("_scenery", "_barriers", "_solid", "_raised"):
            vars(self).pop(cached, None)

    @cached_property
    def _scenery(self) -> list[Piece]:
        here = self.scene.id
        return [
            each
            for each in self.pieces.values()
            if type(each) is not Token and each.scene == here and not each.hidden
        ]

    @cached_property
    def _barriers(self) -> Barriers:
        return Barriers(each for each in self._scenery if type(each) is Wall)

    @cached_property
    def _solid(self) -> Barriers:
        return Barriers(
            each for each in self._scenery if type(each) is Wall and each.look == "wall"
        )

    @cached_property
    def _raised(self) -> list[Prop | Platform]:
        return [
            piece
            for piece in self._scenery
            if type(piece) is Platform
            or (type(piece) is Prop and piece.height > 0 and not piece.broken)
        ]
