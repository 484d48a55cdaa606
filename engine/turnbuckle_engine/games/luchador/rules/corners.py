"""Where a tag team stands. A side's corner is a turnbuckle; with none, it is where they wait."""

import math
from collections.abc import Iterator
from itertools import chain

from turnbuckle_engine.play import Stage, Token
from turnbuckle_engine.play.stage.geometry import ahead, at, heading, rings
from turnbuckle_engine.play.stage.pieces import Point
from turnbuckle_engine.play.stage.stage import token_id

from ..fighter import Combatant

BESIDE = 4
"""Feet from the turnbuckle to either side of the ropes."""
STEPS_ASIDE = (2, 2.75)
"""Short enough to stay on that side."""


def _corners(stage: Stage) -> list[tuple[Point, Point]]:
    """The place inside the ropes and the one outside at each. The first two are opposite."""
    props = [
        each
        for each in stage.pieces.values()
        if each.kind == "prop" and not each.hidden and each.scene == stage.scene.id
    ]
    posts = [at(each) for each in props if each.look == "turnbuckle"]
    if len(posts) < 2 or stage.scene.mapless:
        return []
    middle = sum(x for x, _ in posts) / len(posts), sum(y for _, y in posts) / len(posts)
    posts.sort(key=lambda post: math.atan2(post[1] - middle[1], post[0] - middle[0]), reverse=True)

    def beside(post: Point, feet: float) -> Point:
        """Clear of a ladder or a table, which would give its height for nothing."""
        point = ahead(post, heading(post, middle), feet)
        places = chain([point], rings(point, post, STEPS_ASIDE))
        clear = (p for p in places if not any(each.height and each.covers(*p) for each in props))
        return next(clear, point)

    return [(beside(post, BESIDE), beside(post, -BESIDE)) for post in posts[::2] + posts[1::2]]


def in_place(stage: Stage, who: Combatant, corner: int) -> Iterator[Token]:
    """At that corner: inside the ropes if legal, and otherwise outside. A newcomer starts there."""
    if corners := _corners(stage):
        scene = stage.scene.id
        new = Token(id=token_id(scene, who.id), scene=scene, fighter=who.id, x=0, y=0)
        token = stage.token(who) or new
        yield from stage.landed(token, corners[corner % len(corners)][who.at_corner])


def meeting(stage: Stage, who: Combatant, partner: Combatant) -> Iterator[Token]:
    """Across the ropes from the partner, or beside one who is at no corner."""
    token, waiting = stage.token(who), stage.token(partner)
    if token and waiting:
        near = [i for i, out in _corners(stage) if math.dist(out, at(waiting)) <= 2 * BESIDE]
        yield from stage.landed(token, near[0]) if near else stage.closed_in(who, partner)


def feet_to(stage: Stage, who: Combatant, partner: Combatant) -> float:
    """The walk to a tag, which a wall makes endless."""
    token, there = stage.token(who), next(meeting(stage, who, partner), None)
    if stage.walled_off(who, partner):
        return math.inf
    return math.dist(at(token), at(there)) if token and there else 0


def swapped(stage: Stage, one: Combatant, other: Combatant) -> Iterator[Token]:
    here, there = stage.token(one), stage.token(other)
    if here and there:
        yield from (stage.moved_to(here, *at(there)), stage.moved_to(there, *at(here)))
