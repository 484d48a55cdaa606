"""Keeps a token on the map for every fighter who is not benched."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, groupby, product, repeat

from turnbuckle_engine.play import Fighter, Scene, Stage, Token
from turnbuckle_engine.play.stage.geometry import at
from turnbuckle_engine.play.stage.pieces import Point
from turnbuckle_engine.play.stage.stage import BODY, token_id

from ..documents.table import Table

SPACING = BODY + 1
PLACES_TRIED = 24


def whereabouts(fighter: Fighter) -> tuple[object, ...]:
    """What a fighter's tokens depend on."""
    return fighter.benched, fighter.hidden, fighter.scene


def follow_fighters(table: Table, fighters: list[Fighter]) -> None:
    """Bring tokens into line with fighters who are new, or whose whereabouts have changed."""
    for scene in table.scenes:
        stage = stage_of(table, scene)
        for fighter in fighters:
            id = token_id(scene, fighter.id)
            if not _belongs(fighter, scene):
                table.pieces.pop(id, None)
            elif isinstance(token := table.pieces.get(id), Token):
                if token.hidden and not fighter.hidden:
                    token = _out_from_underfoot(stage, token)
                table.pieces[id] = token.replace(hidden=fighter.hidden)
        _seat(table, scene, fighters)


def drop_tokens(table: Table, fighter: str) -> None:
    for scene in table.scenes:
        table.pieces.pop(token_id(scene, fighter), None)


def seat_everyone(table: Table, scene: str) -> None:
    """Give a token to everyone who belongs in the scene and has none there yet."""
    _seat(table, scene, table.world.fighters.values())


def stage_of(table: Table, scene: str) -> Stage:
    return Stage(table.scenes[scene], table.pieces)


def _belongs(fighter: Fighter, scene: str) -> bool:
    return not fighter.benched and fighter.scene in (None, scene)


def _out_from_underfoot(stage: Stage, token: Token) -> Token:
    """Rules ignore a hidden token, so someone may be standing on it by the time it is revealed."""
    place = token.x, token.y
    if stage.crowded(place) and token.height == stage.height_at(*place):
        return stage.moved_to(token, *stage.room_beside(token, token))
    return token


def _seat(table: Table, scene: str, fighters: Iterable[Fighter]) -> None:
    belong = (each for each in fighters if _belongs(each, scene))
    newcomers = (each for each in belong if token_id(scene, each.id) not in table.pieces)
    for (side, hidden), alike in groupby(newcomers, lambda each: (each.side, each.hidden)):
        stage = stage_of(table, scene)
        places = _places(stage, _start(table, stage.scene, side), hidden)
        for fighter, place in zip(alike, places, strict=False):
            id = token_id(scene, fighter.id)
            token = Token(id=id, scene=scene, fighter=fighter.id, hidden=hidden, x=0, y=0)
            table.pieces[id] = stage.moved_to(token, *place)


def _places(stage: Stage, start: Point, hidden: bool) -> Iterator[Point]:
    """Vacant places around the start, best first, and after them the start itself."""
    scene, ground = stage.scene, stage.height_at(*start)
    # Stepping round a hidden token would give its place away.
    bodies = (at(each) for each in stage.tokens() if hidden or not each.hidden)
    taken = {cell for body in bodies for cell in _cells_touched(body, start)}
    vacant = [
        (x, y)
        for x, y in _around(start)
        if 0 < x < scene.width and 0 < y < scene.depth and _cell((x, y), start) not in taken
    ]
    is_level = cache(lambda point: stage.height_at(*point) == ground)
    is_free = cache(lambda point: not stage.blocked(start, point))
    while True:
        nearest = vacant[:PLACES_TRIED]
        place = next(filter(is_free, chain(filter(is_level, nearest), nearest)), None)
        if place is None:
            break
        vacant.remove(place)
        yield place
    yield from repeat(start)


def _start(table: Table, scene: Scene, side: str) -> Point:
    cast = sorted(table.fighters.values(), key=lambda each: (each.hidden, each.rank))
    sides = list(dict.fromkeys(each.side for each in cast if _belongs(each, scene.id)))
    apart = min(scene.width / 6, 10)
    starts = scene.starts or tuple((scene.width / 2 + x, scene.depth / 2) for x in (-apart, apart))
    return starts[sides.index(side) % len(starts)]


def _cell(point: Point, start: Point) -> tuple[int, int]:
    return round((point[0] - start[0]) / SPACING), round((point[1] - start[1]) / SPACING)


def _cells_touched(body: Point, start: Point) -> Iterator[tuple[int, int]]:
    across, down = _cell(body, start)
    for x, y in product(range(across - 1, across + 2), range(down - 1, down + 2)):
        if math.dist(body, (start[0] + x * SPACING, start[1] + y * SPACING)) < BODY:
            yield x, y


_OFFSETS = sorted(
    ((across, down) for across in range(-8, 9) for down in range(-8, 9)),
    key=lambda offset: math.hypot(offset[0] * 1.2, offset[1]),
)


def _around(start: Point) -> Iterator[Point]:
    return ((start[0] + across * SPACING, start[1] + down * SPACING) for across, down in _OFFSETS)
