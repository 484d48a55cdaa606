"""From a pack's fighters to a table's."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping

from pydantic import ValidationError

from turnbuckle_engine.play import AnyGame, Fighter, Refusal
from turnbuckle_engine.play.models.refusal import invalid
from turnbuckle_engine.play.play import FIGHTER_LIMIT

from ..storage.migrations import migrate_character
from .items import CARRIED
from .shapes import PackedFighter, Place


def one_by_one(fighters: Mapping[str, PackedFighter]) -> dict[str, PackedFighter]:
    """Each with a `count` becomes a squad, whose first has the key."""
    if sum(each.count for each in fighters.values()) > FIGHTER_LIMIT:
        raise Refusal("too_many_fighters", limit=FIGHTER_LIMIT)
    return dict(member for key, each in fighters.items() for member in _members(key, each))


def _members(key: str, fighter: PackedFighter) -> Iterator[tuple[str, PackedFighter]]:
    by_scene: dict[str | None, list[Place]] = defaultdict(list)
    for place in fighter.at:
        by_scene[place.scene or fighter.scene].append(place)
    squad = fighter.squad or (key if fighter.count > 1 and not fighter.offered else None)
    for index in range(fighter.count):
        at = tuple(places[index] for places in by_scene.values() if index < len(places))
        yield f"{key}/{index + 1}" if index else key, fighter.replace(count=1, squad=squad, at=at)


def built(game: AnyGame, key: str, packed: PackedFighter, format: int) -> Fighter:
    """It has no id yet. Without a side, a character is on one of its own."""
    file = f"fighters/{key}"
    if (packed.template is None) == (packed.character is None):
        raise Refusal("pack_fighter_unclear", file=file)
    if packed.template is None:
        fighter = _from_character(game, file, packed, format)
    elif packed.template in game.ready_made():
        fighter = game.ready_made()[packed.template]
    else:
        raise Refusal("pack_no_template", file=file, template=packed.template)
    given = {name: getattr(packed, name) for name in (*CARRIED, "name", "hidden")}
    given["needs_player"] = packed.offered and packed.benched
    return fighter.replace(**{name: value for name, value in given.items() if value is not None})


def _from_character(game: AnyGame, file: str, packed: PackedFighter, format: int) -> Fighter:
    character = json.loads(json.dumps(packed.character))
    migrate_character(character, format, game)
    try:
        sheet = game.character_type.model_validate_json(json.dumps(character))
        fighter: Fighter = game.from_character(sheet, "")
    except ValidationError as error:
        params = invalid(error).params
        field = f"character.{params['field']}"
        raise Refusal("pack_invalid", **params | {"file": file, "field": field}) from error
    return fighter.replace(side=fighter.name)
