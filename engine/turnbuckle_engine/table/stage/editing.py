"""The GM's edits to a selection of pieces. What is done to a token is done to its fighter."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import Id, Mark, Name, Note, Piece, Refusal, Token, Wall
from turnbuckle_engine.play.stage.pieces import Feet, Height, Ink, Length, Scenery, WallLook
from turnbuckle_engine.play.stage.stage import BODY, token_id

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..changes.revealed import note_revealed
from ..fighters.roster import RemoveFighters, SetFighters, bring_in, fresh_copy
from .upkeep import PIECE_LIMIT, editing, place, revised

Selection = Annotated[tuple[Id, ...], Field(min_length=1, max_length=PIECE_LIMIT)]


class AddPieces(Intent):
    kind: Literal["add_pieces"]
    pieces: Annotated[tuple[Scenery, ...], Field(min_length=1, max_length=500)]

    def apply(self, draft: Draft) -> None:
        with editing(draft, _one_scene(self.pieces)):
            place(draft.table, self.pieces)


class MovePieces(Intent):
    kind: Literal["move_pieces"]
    pieces: Selection
    dx: Feet
    dy: Feet

    def apply(self, draft: Draft) -> None:
        pieces = _selected(draft, self.pieces)
        with editing(draft, _one_scene(pieces)):
            for piece in pieces:
                draft.table.pieces[piece.id] = _shifted(piece, self.dx, self.dy)


class SetPieces(Intent):
    """Each piece takes the given fields that its kind has. A token takes only `hidden`."""

    kind: Literal["set_pieces"]
    pieces: Selection
    hidden: bool | None = None
    note: Note | None = None
    name: Name | None = None
    look: WallLook | Id | None = None
    x: Feet | None = None
    y: Feet | None = None
    width: Length | None = None
    depth: Length | None = None
    height: Height | None = None
    portable: bool | None = None
    breakable: bool | None = None
    broken: bool | None = None
    ink: Ink | None = None

    def apply(self, draft: Draft) -> None:
        pieces = _selected(draft, self.pieces)
        given = self.model_dump(exclude_unset=True, exclude={"kind", "pieces"})
        fields = {k: v for k, v in given.items() if v is not None or k == "name"}
        with editing(draft, _one_scene(pieces)):
            for piece in _scenery(pieces):
                own = {name: value for name, value in fields.items() if hasattr(piece, name)}
                draft.table.pieces[piece.id] = revised(piece, own)
        here, elsewhere = _fighters(draft, pieces)
        if self.hidden is not None and elsewhere:
            raise Refusal("fighter_is_on_stage", name=draft.table.fighters[elsewhere[0]].name)
        if self.hidden is not None and here:
            SetFighters(kind="set_fighters", fighters=here, hidden=self.hidden).apply(draft)
        elif self.hidden is not None:
            note_revealed(draft)


class DuplicatePieces(Intent):
    kind: Literal["duplicate_pieces"]
    pieces: Selection
    dx: Feet = BODY
    dy: Feet = BODY

    def apply(self, draft: Draft) -> None:
        pieces, new_id = _selected(draft, self.pieces), draft.context.new_id
        with editing(draft, _one_scene(pieces)):
            copies = (each.replace(id=new_id()) for each in _scenery(pieces))
            place(draft.table, (_shifted(each, self.dx, self.dy) for each in copies))
            if tokens := [each for each in pieces if isinstance(each, Token)]:
                self._copy_fighters(draft, tokens)

    def _copy_fighters(self, draft: Draft, tokens: list[Token]) -> None:
        """Copies that are made in a private scene belong to it, and so wait unseen."""
        table, scene = draft.table, tokens[0].scene
        waiting = {} if scene == table.showing.scene else {"scene": scene}
        originals = (table.fighters[each.fighter].replace(**waiting) for each in tokens)
        copies = bring_in(draft, [fresh_copy(draft.game, each) for each in originals])
        for token, fighter in zip(tokens, copies, strict=True):
            id = token_id(token.scene, fighter)
            copy = token.replace(id=id, fighter=fighter)
            table.pieces[id] = _shifted(copy, self.dx, self.dy)


class RemovePieces(Intent):
    """A fighter who is taken out of a private scene stays behind in the shown one."""

    kind: Literal["remove_pieces"]
    pieces: Selection

    def apply(self, draft: Draft) -> None:
        pieces = _selected(draft, self.pieces)
        with editing(draft, _one_scene(pieces)):
            for piece in _scenery(pieces):
                del draft.table.pieces[piece.id]
        here, elsewhere = _fighters(draft, pieces)
        if here:
            RemoveFighters(kind="remove_fighters", fighters=here).apply(draft)
        if elsewhere:
            shown = draft.table.showing.scene
            SetFighters(kind="set_fighters", fighters=elsewhere, scene=shown).apply(draft)


def _selected(draft: Draft, ids: Sequence[str]) -> list[Piece]:
    if not draft.table.pieces.keys() >= set(ids):
        raise Refusal("unknown_piece")
    return [draft.table.pieces[id] for id in dict.fromkeys(ids)]


def _one_scene(pieces: Sequence[Piece]) -> str:
    if any(each.scene != pieces[0].scene for each in pieces):
        raise Refusal("several_scenes")
    return pieces[0].scene


def _scenery(pieces: Sequence[Piece]) -> list[Piece]:
    return [each for each in pieces if each.kind != "token"]


def _fighters(draft: Draft, pieces: Sequence[Piece]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The scene's own fighters, and those who are elsewhere: in front of the players, right now."""
    table = draft.table
    ids = [each.fighter for each in pieces if isinstance(each, Token)]
    private = pieces[0].scene != table.showing.scene
    elsewhere = tuple(id for id in ids if private and not table.fighters[id].offstage)
    return tuple(id for id in ids if id not in elsewhere), elsewhere


def _shifted(piece: Piece, dx: float, dy: float) -> Piece:
    if isinstance(piece, Wall | Mark):
        points = [(round(x + dx, 2), round(y + dy, 2)) for x, y in piece.points]
        return revised(piece, {"points": points})
    return revised(piece, {"x": round(piece.x + dx, 2), "y": round(piece.y + dy, 2)})
