"""Finding people and characters by the names that are typed in a line."""

import re
import unicodedata
from collections.abc import Iterator

from turnbuckle_engine.play import Refusal

from ..documents.records import Seat
from ..documents.table import Table
from ..folding import folded

GM = "gm"
MOST_MENTIONS = 20
_ENCLOSED = re.compile(r'(?:["“«]([^"”»]*)["”»]|\[([^\]]*)\])[,:]?\s*(.*)', re.DOTALL)
_AT = re.compile(r'(?<![a-z0-9/])@["“«\[]?')
_JOINED = re.compile(r"[a-z0-9]{2}")


def address(seat: Seat) -> str:
    """The table's own GM is one hearer on all their devices."""
    return GM if seat.founder else seat.id


def comparable(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def readings(text: str) -> list[tuple[str, str]]:
    """Each way to take the text as a name and then the rest, shortest name first."""
    if enclosed := _ENCLOSED.fullmatch(text):
        return [(enclosed[1] or enclosed[2] or "", enclosed[3])]
    ends = (word.end() for word in re.finditer(r"\S+", text[:100]))
    return [(text[:end].rstrip(",:"), text[end:].lstrip()) for end in ends]


def hearer_named(table: Table, text: str) -> tuple[str, str]:
    """The hearer whose name the text starts with, and the rest. Any doubt is refused."""
    if not text:
        raise Refusal("empty_whisper")
    read = [(name.removeprefix("@"), rest) for name, rest in readings(text)]
    known = list(_hearers_by_name(table))
    found = {to: rest for name, rest in read for each, to in known if each == comparable(name)}
    if len(found) != 1:
        raise Refusal("unclear_hearer" if found else "unknown_hearer", name=read[0][0][:60])
    return found.popitem()


def mentioned(table: Table, text: str) -> list[str]:
    """The hearers named after an `@`. Where one name begins another, the longer is meant."""
    if "@" not in text:
        return []
    known = [(folded(name), to) for name, to in _hearers_by_name(table)]
    found: list[str] = []
    for after in _AT.split(folded(text), MOST_MENTIONS)[1:]:
        fits = [(len(name), to) for name, to in known if _starts_with_word(after, name)]
        found += [to for length, to in fits if length == max(fits)[0]]
    return list(dict.fromkeys(found))


def _starts_with_word(text: str, name: str) -> bool:
    """Only Latin letters and digits join, as Chinese leaves no space after a name."""
    return text.startswith(name) and not _JOINED.match(text, len(name) - 1)


def _hearers_by_name(table: Table) -> Iterator[tuple[str, str]]:
    """A seat goes by its own name and its fighters'. No player can take the name `gm`."""
    yield GM, GM
    for seat in table.seats.values():
        played = (table.fighters.get(id) for id in seat.fighters)
        called = (seat.name, *(each.shown_name for each in played if each and each.visible))
        for name in map(comparable, called):
            if name.partition(" ")[0] != GM:
                yield name, address(seat)
