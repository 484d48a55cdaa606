"""Which file of a pack holds what. A zip and a folder are laid out alike."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table.folding import folded, name_order
from turnbuckle_engine.table.packs.items import sparse
from turnbuckle_engine.table.packs.shapes import Pack, PackedFighter, PackedScene
from turnbuckle_server.packs.yaml_text import yaml_text

HEADING = "pack.yaml"
SUFFIXES = {
    "scenes": (".yaml", ".yml"),
    "fighters": (".yaml", ".yml"),
    "pages": (".md",),
    "pictures": (".webp", ".png", ".jpg", ".jpeg", ".gif", ".avif", ".heic"),
    "music": (".mp3", ".ogg", ".oga", ".opus", ".m4a"),
}
KEY = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
LITTER = re.compile(r"(^|/)(\.|__MACOSX/|Thumbs\.db$|desktop\.ini$)|~$")
"""What a system or an editor leaves in a folder."""


def files_by_key(paths: Iterable[str], folder: str) -> dict[str, str]:
    """In the order of their names. A key ends a name: `01-arrival.inn.md` has `inn`."""
    found: dict[str, str] = {}
    for path in sorted((each for each in paths if each.startswith(f"{folder}/")), key=name_order):
        name = PurePosixPath(path)
        key = name.stem.rpartition(".")[2]
        if name.suffix.lower() not in SUFFIXES[folder] or not KEY.fullmatch(key):
            raise Refusal("pack_file_name", file=path[:120], endings=" ".join(SUFFIXES[folder]))
        if found.setdefault(key, path) != path:
            raise Refusal("pack_key_twice", file=path[:120], other=found[key][:120])
    return found


def text_files(pack: Pack) -> Iterator[tuple[str, str]]:
    yield HEADING, yaml_text(pack.heading.model_dump())
    for number, (key, each) in enumerate(pack.scenes.items(), 1):
        name = each.scene.name or each.scene.backdrop or ""
        yield _path("scenes", number, name, key), yaml_text(_scene_fields(each))
    for number, (key, fighter) in enumerate(pack.fighters.items(), 1):
        name = (fighter.character or {}).get("name", "")
        yield _path("fighters", number, name, key), yaml_text(_fighter_fields(fighter))
    for number, (key, page) in enumerate(pack.pages.items(), 1):
        front = yaml_text(sparse(page.replace(text="")))
        yield _path("pages", number, page.title, key), f"---\n{front}---\n\n{page.text}\n"


def _path(folder: str, number: int, name: str, key: str) -> str:
    words = re.findall(r"[a-z0-9]+", folded(name)[:40])
    return f"{folder}/{'-'.join([f'{number:02}', *words])}.{key}{SUFFIXES[folder][0]}"


def _scene_fields(packed: PackedScene) -> dict[str, object]:
    fields: dict[str, object] = sparse(packed.scene)
    del fields["id"]
    fields = {"name": packed.scene.name} | fields
    if packed.scene.story:
        fields["mapless"] = packed.scene.mapless
    pieces = [{"kind": each.kind, **sparse(each)} for each in packed.pieces]
    for piece in pieces:
        del piece["id"], piece["scene"]
    return fields | ({"pieces": pieces} if pieces else {})


def _fighter_fields(fighter: PackedFighter) -> dict[str, object]:
    at = tuple(e.replace(scene=None) if e.scene == fighter.scene else e for e in fighter.at)
    fields: dict[str, object] = sparse(fighter.replace(at=at))
    return fields
