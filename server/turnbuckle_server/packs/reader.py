"""The worker process: a zip on standard input, and the pack that it holds on standard output."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.table.packs.links import named_in, upload_key
from turnbuckle_engine.table.packs.shapes import Pack
from turnbuckle_server.packs.containers import zipped_files
from turnbuckle_server.packs.parsing import Files, parse_pack
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.uploads import music, pictures
from turnbuckle_server.uploads.memory import Budget
from turnbuckle_server.uploads.reader import answer

PIXEL_LIMIT = 1_000_000_000
"""In all of a pack's pictures. A blank one packs into almost nothing, yet is slow to decode."""


def read_pack(files: Files, game: str | None, budget: Budget) -> dict[str, Any]:
    """The `pack` as JSON, its uploads' `ids` by their keys, and the `uploads` by those ids."""
    pack, paths = parse_pack(files, game)
    sources = {key: files[paths[key]]() for key in sorted(named_in(pack, "pictures"))}
    pixels = 0
    for key, data in sources.items():
        with _naming(paths[key]):
            pixels += math.prod(pictures.required(data).size)
    if pixels > PIXEL_LIMIT:
        raise Refusal("pack_too_dense")
    ids, found, portraits = {}, {}, _only_portraits(pack)
    for key, data in sources.items():
        # From the source, so that another version of the encoder changes no edition.
        ids[key] = sha256(data + bytes([key in portraits])).hexdigest()[:24]
        with _naming(paths[key]):
            found[ids[key]] = _cleaned(data, key in portraits, budget)
    for key in (upload_key("music", each) for each in sorted(named_in(pack, "music"))):
        data = files[paths[key]]()
        ids[key] = _track_id(data, paths[key])
        found[ids[key]] = data
    return {"pack": to_json(pack), "ids": ids, "uploads": found}


def _track_id(data: bytes, file: str) -> str:
    unfit = Refusal("pack_music", file=file, size=music.MAX_MEGABYTES, minutes=music.MAX_MINUTES)
    if len(data) > music.MAX_MEGABYTES * MEGABYTE:
        raise unfit
    try:
        return f"{sha256(data).hexdigest()[:24]}_{music.recognised(data)}"
    except Refusal as refusal:
        raise unfit from refusal


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("pack_picture", cause=refusal.code, file=path) from refusal


def _only_portraits(pack: Pack) -> set[str]:
    faces = {each.portrait for each in pack.fighters.values() if each.portrait}
    return faces - named_in(pack.replace(fighters={}), "pictures")


def _cleaned(data: bytes, portrait: bool, budget: Budget) -> bytes:
    """One that is as we would store it is only checked, so that copying never blurs it."""
    image = pictures.required(data)
    size, longest = image.size, pictures.PORTRAIT_PIXELS if portrait else pictures.MAP_PIXELS
    bare = not ({"exif", "xmp"} & image.info.keys() or getattr(image, "is_animated", False))
    if image.format == "WEBP" and bare and max(size) <= longest:
        pictures.upright(image, 1, budget)
        return data
    made = pictures.squared(image, budget) if portrait else pictures.upright(image, longest, budget)
    return pictures.webp(made)


def main() -> None:
    game, memory_mb, limit = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    answer(
        lambda data: read_pack(zipped_files(data, limit), game, Budget(memory_mb, 2 * len(data)))
    )


if __name__ == "__main__":
    main()
