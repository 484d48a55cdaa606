"""The worker process: an upload on standard input, and what it holds on standard output."""

import sys
from collections.abc import Callable
from typing import Any

import msgpack

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table.stage.upkeep import check_room
from turnbuckle_server.uploads import music, pictures, universal
from turnbuckle_server.uploads.memory import Budget

GUESSED_SQUARE_PIXELS = 100
GUESSED_SQUARES = (8, 30)
"""The fewest and most squares along a picture's longer side, until the GM fits the grid."""


def read_map(data: bytes, memory_mb: int) -> dict[str, Any]:
    """A picture, if there is one, and the fields of an `add_scene`."""
    if (image := pictures.opened(data)) is None:
        # Its picture is held as base64 too.
        return _read_universal(universal.parsed(data), Budget(memory_mb, 3 * len(data)))
    fewest, most = GUESSED_SQUARES
    squares = min(max(round(max(image.size) / GUESSED_SQUARE_PIXELS), fewest), most)
    image = pictures.upright(image, pictures.MAP_PIXELS, Budget(memory_mb, len(data)))
    width, depth = (squares * universal.SQUARE_FEET * side / max(image.size) for side in image.size)
    return {"picture": pictures.webp(image), "scene": {"width": width, "depth": depth}}


def _read_universal(map: universal.UniversalMap, budget: Budget) -> dict[str, Any]:
    (width, depth), walls, doors = map.feet, map.walls(), map.doors()
    check_room(len(walls + doors), sum(len(line) for line in walls + doors))
    scene = {"width": width, "depth": depth, "walls": walls, "doors": doors}
    if (data := map.picture()) is None:
        return {"picture": None, "scene": scene}
    if (image := pictures.opened(data)) is None:
        raise Refusal("bad_universal_vtt", field="image", problem="it is not a picture")
    image = pictures.upright(image, pictures.MAP_PIXELS, budget)
    return {"picture": pictures.webp(image), "scene": scene}


def read_portrait(data: bytes, memory_mb: int) -> dict[str, Any]:
    image = pictures.required(data)
    return {"picture": pictures.webp(pictures.squared(image, Budget(memory_mb, len(data))))}


def read_page_picture(data: bytes, memory_mb: int) -> dict[str, Any]:
    image = pictures.required(data)
    image = pictures.upright(image, pictures.PAGE_PIXELS, Budget(memory_mb, len(data)))
    return {"picture": pictures.webp(image)}


def read_music(data: bytes, memory_mb: int) -> dict[str, Any]:
    return {"music": data, "format": music.recognised(data)}


def main() -> None:
    read = {
        "map": read_map,
        "music": read_music,
        "page": read_page_picture,
        "portrait": read_portrait,
    }[sys.argv[1]]
    answer(lambda data: read(data, int(sys.argv[2])))


def answer(read: Callable[[bytes], dict[str, Any]]) -> None:
    try:
        result = read(sys.stdin.buffer.read())
    except Refusal as refusal:
        result = {"refused": refusal.code, "params": refusal.params}
    sys.stdout.buffer.write(msgpack.packb(result))


if __name__ == "__main__":
    main()
