"""The adventures that come with the games. Each folder gives an ordinary pack in each language.

A YAML value may be `{en: …, es: …}`, and a file may be in a folder named for its language.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from turnbuckle_engine import games
from turnbuckle_engine.play import Refusal
from turnbuckle_server.packs.containers import folder_files, write_zip
from turnbuckle_server.packs.layout import HEADING
from turnbuckle_server.packs.yaml_text import YamlReader, yaml_text

ENGLISH = "en"
DRAWINGS = "art"
"""The folder of the pictures' sources, which is no part of the pack."""


@dataclass(frozen=True)
class Adventure:
    folder: Path
    heading: Mapping[str, Any]

    @property
    def game(self) -> str:
        return str(self.heading["game"])

    @property
    def languages(self) -> list[str]:
        return list(self.heading["title"])

    @property
    def cover(self) -> Path:
        return self.folder / "pictures/cover.webp"

    def listing(self, language: str) -> dict[str, str]:
        return {n: _translated(self.heading[n], language) for n in ("id", "game", "title", "about")}

    def zipped(self, language: str) -> bytes:
        """In English, if it was not written in that language."""
        out = BytesIO()
        write_zip(out, self._files(language if language in self.languages else ENGLISH))
        return out.getvalue()

    def _files(self, language: str) -> Iterator[tuple[str, bytes]]:
        for path, read in folder_files(self.folder).items():
            parts = [each for each in path.split("/") if each != language]
            if parts[0] == DRAWINGS or set(parts) & set(self.languages):
                continue
            data = read()
            if path.endswith(".yaml"):
                fields = YamlReader().read(path, data.decode())
                data = yaml_text(_translated(fields, language)).encode()
            yield "/".join(parts), data


def _translated(value: Any, language: str) -> Any:
    if isinstance(value, list):
        return [_translated(each, language) for each in value]
    if not isinstance(value, dict):
        return value
    if ENGLISH in value:
        return value.get(language, value[ENGLISH])
    return {name: _translated(each, language) for name, each in value.items()}


@cache
def shipped() -> dict[str, Adventure]:
    headings = sorted(Path(games.__file__).parent.glob(f"*/adventures/*/{HEADING}"))
    found = (
        Adventure(e.parent, YamlReader().read(HEADING, e.read_text("utf-8"))) for e in headings
    )
    return {each.heading["id"]: each for each in found}


def adventure_named(id: str, game: str | None = None) -> Adventure:
    """Without a `game`, it may be of any."""
    fitting = {key: each for key, each in shipped().items() if game in (None, each.game)}
    if id in fitting:
        return fitting[id]
    if id in shipped():
        raise Refusal("adventure_other_game", adventure=id, game=shipped()[id].game)
    raise Refusal("no_such_adventure", adventure=id[:60], adventures=", ".join(fitting))
