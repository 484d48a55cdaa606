"""Techniques: which moves a sheet knows, and what it calls them."""

from collections.abc import Mapping
from functools import lru_cache

from turnbuckle_engine.play import Label, Refusal

from ..words import verbatim, words
from .designing import basic_moves, check_designs, designed
from .moves import MOVES, Move
from .sheet import Art, Sheet


def all_moves(sheet: Sheet) -> Mapping[str, Move]:
    """The book's moves and the sheet's own, known or not."""
    if not (sheet.arts or sheet.designs):
        return MOVES
    own = [move for art in sheet.arts for move in basic_moves(art)]
    own += [designed(design, sheet) for design in sheet.designs]
    return MOVES | {move.id: move for move in own}


def known_moves(sheet: Sheet) -> list[Move]:
    levels = sheet.levels
    taught = (each for each in all_moves(sheet).values() if each.level <= levels[each.technique])
    return [move for move in taught if not move.advanced or move.id in sheet.learned]


def move_name(sheet: Sheet, id: str) -> Label:
    return verbatim(sheet.renamed[id]) if id in sheet.renamed else printed_name(sheet, id)


def printed_name(sheet: Sheet, id: str) -> Label:
    if id in MOVES:
        return words(f"move.{id}")
    if design := next((each for each in sheet.designs if each.id == id), None):
        return verbatim(design.name)
    art, _, variant = id.rpartition("-")
    return words(f"variant.{variant}", art=rating_name(sheet, art))


def rating_name(sheet: Sheet, id: str) -> Label:
    return named_rating(sheet.arts, id)


@lru_cache(maxsize=1024)
def named_rating(arts: tuple[Art, ...], id: str) -> Label:
    art = next((each for each in arts if each.id == id), None)
    return verbatim(art.name) if art else words(f"rating.{id}")


def check_moves(sheet: Sheet) -> None:
    """Every move that the sheet mentions must exist."""
    check_designs(sheet)
    moves = all_moves(sheet)
    for id in (*sheet.learned, *sheet.renamed, *(id for combo in sheet.combos for id in combo)):
        if id not in moves:
            raise Refusal("slayer.unknown_move", move=id)
