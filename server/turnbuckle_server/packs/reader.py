"""The worker process: a zip on standard input, and the pack that it holds on standard output."""

import sys
from hashlib import sha256
from typing import Any

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.table.packs.links import named_in
from turnbuckle_engine.table.packs.shapes import Pack
from turnbuckle_server.maps import pictures
from turnbuckle_server.maps.memory import Budget
from turnbuckle_server.maps.reader import answer
from turnbuckle_server.packs.containers import zipped_files
from turnbuckle_server.packs.parsing import Files, parse_pack


def read_pack(files: Files, game: str | None, budget: Budget) -> dict[str, Any]:
    """The `pack` as JSON, its pictures' `ids` by their keys, and the `pictures` by those ids."""
    pack, paths = parse_pack(files, game)
    ids, found, portraits = {}, {}, _only_portraits(pack)
    for key in sorted(named_in(pack, "pictures")):
        data = files[paths[key]]()
        try:
            picture = _cleaned(data, key in portraits, budget)
        except Refusal as refusal:
            raise Refusal("pack_picture", cause=refusal.code, file=paths[key]) from refusal
        # From the source, so that another version of the encoder changes no edition.
        ids[key] = sha256(data + bytes([key in portraits])).hexdigest()[:24]
        found[ids[key]] = picture
    return {"pack": to_json(pack), "ids": ids, "pictures": found}


def _only_portraits(pack: Pack) -> set[str]:
    faces = {each.portrait for each in pack.fighters.values() if each.portrait}
    return faces - named_in(pack.replace(fighters={}), "pictures")


def _cleaned(data: bytes, portrait: bool, budget: Budget) -> bytes:
    """One that is already as we would store it is only checked, so that copying never blurs it."""
    if (image := pictures.opened(data)) is None:
        raise Refusal("not_a_picture")
    size, longest = image.size, pictures.PORTRAIT_PIXELS if portrait else pictures.MAP_PIXELS
    bare = not ({"exif", "xmp"} & image.info.keys() or getattr(image, "is_animated", False))
    if image.format == "WEBP" and bare and max(size) <= longest:
        pictures.upright(image, 1, budget)
        return data
    made = pictures.squared(image, budget) if portrait else pictures.upright(image, longest, budget)
    return pictures.webp(made)


def main() -> None:
    game, memory_mb, limit = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    answer(lambda data: read_pack(zipped_files(data, limit), game, Budget(memory_mb, len(data))))


if __name__ == "__main__":
    main()
