"""From a pack's files to a pack. Every refusal names the file."""

import re
from collections.abc import Callable, Mapping
from io import BytesIO, TextIOWrapper
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from turnbuckle_engine.play import Frozen, Refusal, Scene
from turnbuckle_engine.play.models.refusal import invalid
from turnbuckle_engine.play.stage.pieces import Scenery
from turnbuckle_engine.table.packs.items import sparse
from turnbuckle_engine.table.packs.links import UPLOADS, relinked, upload_key
from turnbuckle_engine.table.packs.plan import require_fit
from turnbuckle_engine.table.packs.shapes import (
    KINDS,
    Heading,
    Pack,
    PackedFighter,
    PackedPage,
    PackedScene,
)
from turnbuckle_engine.table.stage.ready import ReadyName, ready_stage
from turnbuckle_engine.table.storage.migrations import require_known
from turnbuckle_server.packs.layout import HEADING, SUFFIXES, files_by_key
from turnbuckle_server.packs.yaml_text import YamlReader

Files = Mapping[str, Callable[[], bytes]]
"""By path. Each is read only when it is called."""
Parsed = TypeVar("Parsed")
FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$", re.S | re.M)


class SceneExtras(Frozen):
    ready: ReadyName | None = None
    pieces: tuple[Scenery, ...] = ()


_SCENE = TypeAdapter(Scene)


def parse_pack(files: Files, game: str | None) -> tuple[Pack, dict[str, str]]:
    """The pack, and its uploads' paths by their keys. Without a `game`, it may be of any."""
    reader = _Reader(files)
    heading = reader.heading()
    require_fit(heading, game or heading.game)
    for path in files:
        if "/" in path and path.partition("/")[0] not in SUFFIXES:
            raise Refusal("pack_stray_file", file=path[:120])
    paths = {folder: files_by_key(files, folder) for folder in SUFFIXES}
    pack = Pack(
        heading=heading,
        scenes={key: reader.scene(path) for key, path in paths["scenes"].items()},
        fighters={key: reader.fighter(path) for key, path in paths["fighters"].items()},
        pages={key: reader.page(path, key) for key, path in paths["pages"].items()},
    )
    if not any(paths[kind] for kind in KINDS):
        raise Refusal("pack_empty")
    _require_links(pack, paths)
    return pack, {
        upload_key(kind, key): path for kind in UPLOADS for key, path in paths[kind].items()
    }


def _require_links(pack: Pack, paths: Mapping[str, Mapping[str, str]]) -> None:
    for kind in KINDS:
        for key, item in getattr(pack, kind).items():

            def check(named: str, id: str, file: str = paths[kind][key]) -> str:
                if id not in paths[named]:
                    raise Refusal("pack_link", file=file, link=f"{named}/{id}")
                return id

            relinked(Pack(heading=pack.heading).replace(**{kind: {key: item}}), check)


class _Reader:
    def __init__(self, files: Files) -> None:
        self.files, self.yaml = files, YamlReader()

    def heading(self) -> Heading:
        fields = self._fields(HEADING)
        # A newer format may have other fields.
        if isinstance(format := fields.get("format"), int):
            require_known(format)
        return _valid(HEADING, Heading.model_validate, fields)

    def scene(self, path: str) -> PackedScene:
        fields = self._fields(path)
        given = {name: fields.pop(name) for name in SceneExtras.model_fields if name in fields}
        if isinstance(pieces := given.get("pieces"), list):
            placed = {"id": "piece", "scene": "scene"}
            given["pieces"] = [e | placed if isinstance(e, dict) else e for e in pieces]
        extras = _valid(path, SceneExtras.model_validate, given)
        scenery = extras.pieces
        if extras.ready:
            stage, ready = ready_stage(extras.ready, lambda: "scene")
            scenery = (*(each for each in ready if each.kind != "token"), *scenery)
            fields = sparse(stage) | fields
        elif "story" in fields:
            fields.setdefault("mapless", True)
        scene = _valid(path, _SCENE.validate_python, fields | {"id": "scene"})
        cast = [each.id for each in scene.story.cast] if scene.story else []
        if len(set(cast)) < len(cast):
            raise Refusal("pack_cast_twice", file=path)
        return PackedScene.model_construct(scene=scene, pieces=scenery)

    def fighter(self, path: str) -> PackedFighter:
        return _valid(path, PackedFighter.model_validate, self._fields(path))

    def page(self, path: str, key: str) -> PackedPage:
        text, fields = self._text(path).lstrip("\n"), {}
        if front := FRONT_MATTER.match(text):
            text, fields = text[front.end() :], self.yaml.read(path, front[1], first_line=2)
        # Read as text, its secret would be shown with the page.
        elif text.lstrip().startswith("---"):
            raise Refusal("pack_front_matter", file=path)
        if "text" in fields:
            raise Refusal("pack_front_matter", file=path)
        body = {"title": key, "text": text.lstrip("\n").rstrip()}
        return _valid(path, PackedPage.model_validate, body | fields)

    def _fields(self, path: str) -> dict[str, Any]:
        if not (fields := self.yaml.read(path, self._text(path))):
            raise Refusal("pack_not_fields", file=path)
        return fields

    def _text(self, path: str) -> str:
        try:
            return TextIOWrapper(BytesIO(self.files[path]()), "utf-8-sig").read()
        except UnicodeDecodeError:
            raise Refusal("pack_encoding", file=path) from None


def _valid(path: str, validate: Callable[[Any], Parsed], fields: dict[str, Any]) -> Parsed:
    try:
        return validate(fields)
    except ValidationError as error:
        raise Refusal("pack_invalid", file=path, **invalid(error).params) from error
