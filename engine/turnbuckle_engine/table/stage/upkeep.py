"""What follows every edit of the stage: its limits, the tokens' footing and the open prompts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar

from pydantic import StringConstraints

from turnbuckle_engine.play import Mark, Piece, Record, Refusal, Scene, Stage, Wall
from turnbuckle_engine.play.models.refusal import refusing_invalid

from ..actions.runner import restaged
from ..actions.tokens import stage_of
from ..changes.draft import Draft
from ..documents.table import Table

SCENE_LIMIT = 40
PIECE_LIMIT = 5000
"""In all of a table's scenes, not counting tokens."""
POINT_LIMIT = 60_000
"""In all of a table's walls and marks."""

NewId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]{1,24}$")]
"""Chosen by the sender, who can then select what it made. Only a token's id has a hyphen."""
Model = TypeVar("Model", bound=Record)


def scene_of(table: Table, id: str) -> Scene:
    if id not in table.scenes:
        raise Refusal("unknown_scene")
    return table.scenes[id]


def pieces_in(table: Table, scene: str) -> list[Piece]:
    return [each for each in table.pieces.values() if each.scene == scene]


def revised(model: Model, fields: dict[str, object]) -> Model:
    """A copy that is validated, since a value out of range could be stored but never loaded."""
    with refusing_invalid():
        return model.replace(**model.checked(fields))


def place(table: Table, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if piece.id in table.pieces or not piece.id.isalnum():
            raise Refusal("id_taken")
        table.pieces[piece.id] = piece
    scenery = [each for each in table.pieces.values() if each.kind != "token"]
    lines = (each for each in scenery if isinstance(each, Wall | Mark))
    check_room(len(scenery), sum(len(each.points) for each in lines))


def check_room(pieces: int, points: int) -> None:
    if pieces > PIECE_LIMIT:
        raise Refusal("too_many_pieces", limit=PIECE_LIMIT)
    if points > POINT_LIMIT:
        raise Refusal("too_many_points", limit=POINT_LIMIT)


@contextmanager
def editing(draft: Draft, scene: str) -> Iterator[None]:
    """After the block, tokens follow their floor. One held in the air by the GM stays there."""
    table = draft.table
    before = Stage(scene_of(table, scene), table.pieces)
    aloft = {
        each.id: each.height
        for each in before.tokens()
        if each.height != before.height_at(each.x, each.y)
    }
    yield
    after = stage_of(table, scene)
    for token in after.tokens():
        seated = after.moved_to(token, token.x, token.y)
        height = max(seated.height, aloft.get(token.id, seated.height))
        table.pieces[token.id] = seated.replace(height=height)
    restaged(draft)
