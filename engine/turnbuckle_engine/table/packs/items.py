"""A table's scene, fighter or page as a pack holds it: its preparation, and nothing from play."""

import json
from collections.abc import Collection, Mapping
from functools import cache
from hashlib import sha256
from typing import Any

import msgspec
from pydantic import BaseModel

from turnbuckle_engine.play import Fighter, Token
from turnbuckle_engine.play.stage.stage import token_id

from ..actions.tokens import stage_of
from ..changes.revealed import key_of
from ..documents.table import Table
from ..stage.party_size import put_back
from ..stage.upkeep import pieces_in
from .shapes import Kind, PackedFighter, PackedPage, PackedScene, Place

CARRIED = (
    "side",
    "scene",
    "squad",
    "min_heroes",
    "npc",
    "benched",
    "secret",
    "portrait",
    "theme",
    "face",
    "note",
)
"""The fields of any game's fighter that travel beside its character."""


def packed_scene(table: Table, id: str, revealed: Collection[str] = ()) -> PackedScene:
    """Whatever is among `revealed` is hidden again."""

    def unrevealed(each: Any) -> Any:
        return each.replace(hidden=True) if key_of(id, each.id) in revealed else each

    scene = table.scenes[id].replace(id="scene", rank=0, number=1)
    if scene.story:
        cast = tuple(map(unrevealed, scene.story.cast))
        scene = scene.replace(story=scene.story.replace(fighting=False, cast=cast))
    scenery = (unrevealed(each) for each in pieces_in(table, id) if each.kind != "token")
    pieces = tuple(each.replace(id="piece", scene="scene") for each in scenery)
    return PackedScene.model_construct(scene=scene, pieces=pieces)


def packed_sheet(table: Table, fighter: Fighter) -> PackedFighter:
    """Without what any scene of play changes: whether it is hidden, and where it stands."""
    put_back(fighter := fighter.replace())
    character = table.game.to_character(table.game.fresh(fighter))
    return PackedFighter(
        character=character.model_dump(mode="json", exclude_defaults=True),
        **{name: getattr(fighter, name) for name in CARRIED},
    )


def packed_fighter(table: Table, id: str) -> PackedFighter:
    put_back(fighter := table.fighters[id].replace())
    tokens = (table.pieces.get(token_id(scene, id)) for scene in table.scenes)
    at = tuple(_place(table, each) for each in tokens if isinstance(each, Token))
    offered = id in table.control.offered and not fighter.npc
    hidden = fighter.hidden or key_of(fighter.scene, id) in table.showing.revealed
    return packed_sheet(table, fighter).replace(hidden=hidden, offered=offered, at=at)


def _place(table: Table, token: Token) -> Place:
    aloft = token.height and token.height != stage_of(table, token.scene).height_at(
        token.x, token.y
    )
    return Place(scene=token.scene, x=token.x, y=token.y, height=token.height if aloft else None)


def packed_page(table: Table, id: str) -> PackedPage:
    page = table.pages[id]
    return PackedPage(title=page.title, scene=page.scene, secret=page.secret, text=page.text)


def digest_here(table: Table, kind: Kind, id: str) -> str:
    if kind == "fighters":
        return digest(packed_sheet(table, table.fighters[id]))
    return digest(packed_scene(table, id) if kind == "scenes" else packed_page(table, id))


def digest(item: BaseModel) -> str:
    """It survives storing, which reorders pieces, and an upgrade that adds fields with defaults."""
    data = sparse(item)
    data["pieces"] = sorted(json.dumps(each) for each in data.get("pieces", ()))
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def sparse(value: object) -> Any:
    """Plain data, without the fields that hold their default. A piece keeps its `kind`."""
    match value:
        case float() if value.is_integer():
            return int(value)
        case tuple() | list():
            return [sparse(each) for each in value]
        case Mapping():
            return {key: sparse(each) for key, each in value.items()}
        case BaseModel():
            defaults = {name: each.default for name, each in type(value).model_fields.items()}
        case msgspec.Struct():
            defaults = _defaults(type(value))
        case _:
            return value
    fields = ((name, getattr(value, name)) for name in defaults)
    return {name: sparse(each) for name, each in fields if each != defaults[name] or name == "kind"}


@cache
def _defaults(kind: type[msgspec.Struct]) -> dict[str, object]:
    return {each.name: each.default for each in msgspec.structs.fields(kind)}
