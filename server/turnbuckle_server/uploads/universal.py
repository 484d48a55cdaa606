"""Universal VTT: JSON with a picture, walls and portals, all measured in grid squares."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.refusal import refusing_invalid
from turnbuckle_engine.play.stage.pieces import LINE_POINTS, Point

SQUARE_FEET = 5
MAX_SQUARES = 1000
# Base64 has no full stops.
FILE_NAME = re.compile(r"\.\w{2,5}\s*$")

Line = list[Point]


class Place(BaseModel):
    x: FiniteFloat
    y: FiniteFloat


class Size(BaseModel):
    x: Annotated[float, Field(ge=1, le=MAX_SQUARES)]
    y: Annotated[float, Field(ge=1, le=MAX_SQUARES)]


class Resolution(BaseModel):
    map_origin: Place = Place(x=0, y=0)
    map_size: Size


class Portal(BaseModel):
    bounds: list[Place]


class UniversalMap(BaseModel):
    resolution: Resolution
    line_of_sight: list[list[Place]] | None = None
    objects_line_of_sight: list[list[Place]] | None = None
    portals: list[Portal] | None = None
    image: str | None = None

    @property
    def feet(self) -> Point:
        size = self.resolution.map_size
        return size.x * SQUARE_FEET, size.y * SQUARE_FEET

    def picture(self) -> bytes | None:
        """Some exporters write the name of a file here. It is never opened."""
        if not self.image or FILE_NAME.search(self.image[-20:]):
            return None
        try:
            return base64.b64decode(self.image.rpartition("base64,")[2])
        except ValueError as error:
            raise Refusal("bad_universal_vtt", field="image", problem=str(error)) from error

    def walls(self) -> list[Line]:
        return self._lines([*(self.line_of_sight or ()), *(self.objects_line_of_sight or ())])

    def doors(self) -> list[Line]:
        return self._lines(portal.bounds for portal in self.portals or ())

    def _lines(self, drawn: Iterable[list[Place]]) -> list[Line]:
        origin = self.resolution.map_origin
        in_feet = (
            [
                ((each.x - origin.x) * SQUARE_FEET, (each.y - origin.y) * SQUARE_FEET)
                for each in line
            ]
            for line in drawn
        )
        return [part for line in in_feet for part in _parts_inside(line, self.feet)]


def parsed(data: bytes) -> UniversalMap:
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            raise Refusal("bad_universal_vtt", field="JSON", problem=str(error)) from error
        raise Refusal("not_a_map") from error
    except (ValueError, RecursionError) as error:
        raise Refusal("not_a_map") from error
    if not isinstance(fields, dict):
        raise Refusal("not_a_map")
    with refusing_invalid("bad_universal_vtt"):
        return UniversalMap.model_validate(fields)


def _parts_inside(line: Line, size: Point) -> Iterator[Line]:
    """A cropped export keeps the walls that lie outside its picture."""
    part: Line = []
    for start, end in filter(None, (_clipped(*pair, size) for pair in pairwise(line))):
        if part and (part[-1] != start or len(part) == LINE_POINTS):
            yield part
            part = []
        part += [end] if part else [start, end]
    if part:
        yield part


def _clipped(start: Point, end: Point, size: Point) -> tuple[Point, Point] | None:
    """The stretch of a segment that is on the map, if it has any length."""
    enters, leaves = 0.0, 1.0
    for here, there, edge in zip(start, end, size, strict=True):
        if here != there:
            low, high = sorted((here / (here - there), (edge - here) / (there - here)))
            enters, leaves = max(enters, low), min(leaves, high)
        elif not 0 <= here <= edge:
            return None
    first, last = _along(start, end, enters), _along(start, end, leaves)
    return (first, last) if enters < leaves and first != last else None


def _along(start: Point, end: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share, 2) for a, b in zip(start, end, strict=True))
    return x, y
