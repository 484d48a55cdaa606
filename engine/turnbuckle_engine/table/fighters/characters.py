"""One character as a JSON file that people can read, edit and bring to another table."""

import json
from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, PositiveInt

from turnbuckle_engine.play import AnyGame, Fighter, Frozen, Id, Name, Refusal
from turnbuckle_engine.play.models.refusal import malformed, refusing_invalid

from ..changes.draft import Draft
from ..changes.intent import TableQuery
from ..context import Viewer
from ..documents.table import Table
from ..storage.migrations import FORMAT, migrate_character
from .roster import Arrival

FILE_LIMIT = 40_000


class Heading(BaseModel):
    format: PositiveInt
    game: str


class CharacterFile(Frozen):
    name: str
    text: str


class ExportCharacter(TableQuery):
    gm_only = False
    kind: Literal["export_character"]
    fighter: Id

    def answer(self, table: Table, viewer: Viewer) -> CharacterFile:
        fighter = table.actor(viewer).own(table.world, self.fighter)
        character = table.game.to_character(fighter).model_dump(mode="json")
        file = {"format": FORMAT, "game": table.game.id, "character": character}
        text = json.dumps(file, indent=2, ensure_ascii=False) + "\n"
        return CharacterFile(name=f"{fighter.name}.json", text=text)


class ImportCharacter(Arrival):
    kind: Literal["import_character"]
    file: Base64Bytes
    side: Name | None = None

    def apply(self, draft: Draft) -> None:
        fighter = read_character(draft.game, self.file)
        self.bring(draft, fighter, self.side or usual_side(draft.table, fighter))


def usual_side(table: Table, newcomer: Fighter) -> str:
    """A hero joins the players or else other heroes, and an NPC joins their opponents."""
    fighters, ready = table.world.fighters.values(), table.game.ready_made().values()
    villains = {each.side for each in ready if each.npc}
    heroes = sorted(
        (each for each in fighters if not each.npc), key=lambda f: not table.owner(f.id)
    )
    ours = [each.side for each in heroes if each.side not in villains]
    theirs = [each.side for each in fighters if each.npc and each.side not in ours]
    usual = [each.side for each in ready if each.npc == newcomer.npc]
    return next(iter((theirs if newcomer.npc else ours) + usual), newcomer.side)


def read_character(game: AnyGame, file: bytes) -> Fighter:
    """It is on a side of its own."""
    if len(file) > FILE_LIMIT:
        raise Refusal("character_too_large", limit=FILE_LIMIT // 1000)
    value = _decoded(file)
    if not isinstance(value, dict) or not {"format", "game", "character"} <= value.keys():
        raise Refusal("not_a_character")
    with refusing_invalid():
        heading = Heading.model_validate(value)
        if heading.game != game.id:
            raise Refusal("other_game", game=heading.game[:60])
        if isinstance(value["character"], dict):
            migrate_character(value["character"], heading.format, game)
        character = game.character_type.model_validate_json(json.dumps(value["character"]))
        fighter: Fighter = game.from_character(character, "")
    return fighter.replace(side=fighter.name)


def _decoded(file: bytes) -> Any:
    try:
        return json.loads(file, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise malformed(error) from None
    except UnicodeDecodeError:
        raise Refusal("bad_encoding") from None
    except (RecursionError, ValueError):
        raise Refusal("not_a_character") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise Refusal("repeated_field", field=key[:60])
    return found
