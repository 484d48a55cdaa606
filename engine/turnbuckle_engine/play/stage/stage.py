"""What rules do to a scene. Each effect yields pieces for `play.restage`, and changes nothing."""

import math
from collections.abc import Iterator

from ..world import Fighter
from .geometry import ahead, at, heading, nearest_point
from .pieces import Piece, Platform, Point, Prop, Token
from .survey import BODY, Survey, token_id

__all__ = ["BODY", "Stage", "nearest_point", "token_id"]

STRIDE = 0.5
"""Feet between the points at which a slide looks for a step up."""


class Stage(Survey):
    def moved_to(self, token: Token, x: float, y: float) -> Token:
        """The token at that point of the scene, on top of whatever is there."""
        x = round(min(max(x, 0.0), self.scene.width), 2)
        y = round(min(max(y, 0.0), self.scene.depth), 2)
        return token.replace(x=x, y=y, height=float(self.height_at(x, y)))

    def landed(self, token: Token, point: Point) -> Iterator[Token]:
        """The token at that point, or beside whoever is there. With no room, it does not move."""
        if place := self.room_at(point, token):
            yield self.moved_to(token, *place)

    def placed_like(self, token: Token) -> Iterator[Token]:
        """The token, if it is still on the table, where this copy of it stands."""
        if isinstance(now := self.pieces.get(token.id), Token):
            yield now.replace(x=token.x, y=token.y, height=token.height)

    def pushed(self, victim: Fighter, by: Fighter, feet: float) -> Iterator[Token]:
        """The victim's token knocked straight back, until a wall or higher ground stops it."""
        token, source = self.token(victim), self.token(by)
        if token is None or source is None or feet <= 0:
            return
        start, way = at(token), heading(at(source), at(token))
        room = math.dist(start, self._slide(start, way, feet, self._barriers))
        gone = 0.0
        while gone < room:
            further = min(room, gone + STRIDE)
            if self.height_at(*ahead(start, way, further)) > token.height:
                break
            gone = further
        if gone:
            yield from self.landed(token, ahead(start, way, gone))

    def closed_in(
        self, mover: Fighter, target: Fighter, feet: float = math.inf, rise: float = math.inf
    ) -> Iterator[Token]:
        """The mover's token walked up to the target, or as near as `feet` and `rise` allow."""
        token, goal = self.token(mover), self.token(target)
        if token is None or goal is None:
            return
        gap = math.dist(at(token), at(goal)) - BODY
        if gap > feet:
            way = heading(at(token), at(goal))
            yield from self.landed(token, self._slide(at(token), way, feet, self._solid))
        elif gap > 0.5 or token.height != goal.height or self.crowded(at(token), token.id):
            yield self.moved_to(token, *self.room_beside(goal, token, token.height + rise))

    def climbed(self, fighter: Fighter, perch: Prop | Platform) -> Iterator[Token]:
        """On the perch's nearest edge or, if it is full, hanging on beside whoever is up there."""
        if token := self.token(fighter):
            edge = nearest_point(perch, at(token))
            top = self.moved_to(token, *edge)
            place = self.room_at(edge, token) or self.room_beside(top, token)
            yield self.moved_to(token, *place).replace(height=top.height)

    def smashed(self, prop: Prop) -> Iterator[Piece]:
        yield prop.replace(broken=True)
        yield from self._fallen_from(prop)

    def taken(self, prop: Prop) -> Iterator[Piece | str]:
        yield prop.id
        yield from self._fallen_from(prop)

    def dropped(self, fighter: Fighter, id: str, look: str) -> Iterator[Prop]:
        """A portable prop at the fighter's feet."""
        if token := self.token(fighter):
            x, y = self._slide(at(token), (0.8, 0.6), BODY * 0.7, self._barriers)
            yield Prop(
                id=id, scene=self.scene.id, look=look, x=x, y=y, width=2, depth=2, portable=True
            )

    def put(self, id: str, piece: Piece | None) -> None:
        if piece is None:
            self.pieces.pop(id, None)
        else:
            self.pieces[id] = piece
        if not isinstance(piece, Token):
            self._forget_scenery()

    def put_back(self, id: str, piece: Piece | None) -> None:
        """Reverse an effect, but never reveal or revive what the GM has since hidden or removed."""
        now = self.pieces.get(id)
        if piece is not None and now is not None:
            self.put(id, piece.replace(hidden=now.hidden, note=now.note))
        elif piece is None or (piece.kind != "token" and piece.scene == self.scene.id):
            self.put(id, piece)

    def _fallen_from(self, prop: Prop) -> Iterator[Token]:
        without = Stage(self.scene, {id: p for id, p in self.pieces.items() if id != prop.id})
        for token in self.tokens():
            if prop.covers(*at(token)) and token.height == prop.height > 0:
                yield without.moved_to(token, *at(token))
