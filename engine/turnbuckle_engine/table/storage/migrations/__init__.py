"""Bringing a table or a character file of an older format up to date."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import json

from turnbuckle_engine.play import AnyGame, Migration, Refusal

from .offers import offer_every_fighter
from .side_colours import store_side_colours
from .side_edits import list_side_edits
from .undone_dice import rename_undone_dice
from .whole_table import rewritten

FORMAT = 2

MIGRATIONS: Mapping[int, Sequence[Migration]] = {
    1: (offer_every_fighter, list_side_edits, store_side_colours, rename_undone_dice)
}
"""By the format that they read. They run before the game's own, and are never dropped."""


def stored_format(documents: Mapping[str, bytes]) -> int:
    format: int = json.decode(documents["header"])["format"]
    return format


def require_known(format: int) -> None:
    if format > FORMAT:
        raise Refusal("newer_format", format=format, known=FORMAT)


def migrated(documents: Mapping[str, bytes], game: AnyGame) -> Mapping[str, bytes]:
    stored = stored_format(documents)
    if stored == FORMAT:
        return documents

    def upgrade(table: dict[str, Any]) -> None:
        for format in range(stored, FORMAT):
            for migration in (*MIGRATIONS[format], *game.migrations.get(format, ())):
                migration(table)
        table["header"]["format"] = FORMAT

    try:
        return rewritten(documents, upgrade)
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        problem = repr(error)[:200]
        raise Refusal("damaged", document=f"format {stored}", problem=problem) from error


def migrate_character(character: dict[str, Any], stored: int, game: AnyGame) -> None:
    """It is as a person wrote it, and has not been validated."""
    require_known(stored)
    for format in range(stored, FORMAT):
        for migration in game.character_migrations.get(format, ()):
            migration(character)
