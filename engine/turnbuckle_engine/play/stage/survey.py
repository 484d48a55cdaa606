"""A scene as rules may measure it. Hidden pieces are not there for them."""

import math
from functools import cached_property

from ..world import Fighter
from .geometry import Barriers, ahead, at, heading, nearest_point
from .pieces import Piece, Platform, Point, Prop, Scene, Token

BODY = 3.0
"""Feet between the centres of two fighters who stand toe to toe."""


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

    def room_beside(self, goal: Token, mover: Token) -> Point:
        """The free place next to `goal` that is nearest to the mover, at its height if one is."""
        first = math.atan2(*reversed(heading(at(goal), at(mover))))
        turns = [first + eighth * math.pi / 4 for eighth in (0, 1, -1, 2, -2, 3, -3, 4)]
        around = [ahead(at(goal), (math.cos(turn), math.sin(turn)), BODY) for turn in turns]
        near = [p for p in around if self._holds(p) and not self._barriers.cross(at(goal), p)]
        level = [point for point in near if self.height_at(*point) == goal.height]
        free = (point for point in (*level, *near) if not self.crowded(point, mover.id))
        return next(free, (level or near or around)[0])

    def crowded(self, point: Point, but: str = "") -> bool:
        others = (each for each in self.tokens() if each.id != but and not each.hidden)
        return any(math.dist(point, at(each)) < BODY - 0.2 for each in others)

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
        return [each for each in self.pieces.values() if each.scene == here and not each.hidden]

    @cached_property
    def _barriers(self) -> Barriers:
        return Barriers(each for each in self._scenery if each.kind == "wall")

    @cached_property
    def _solid(self) -> Barriers:
        walls = (each for each in self._scenery if each.kind == "wall")
        return Barriers(wall for wall in walls if wall.look == "wall")

    @cached_property
    def _raised(self) -> list[Prop | Platform]:
        return [
            piece
            for piece in self._scenery
            if piece.kind == "platform"
            or (piece.kind == "prop" and piece.height > 0 and not piece.broken)
        ]
