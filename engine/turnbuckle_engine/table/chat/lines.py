"""Chat, whispers and rolls. Lines are events only, so they are no part of the table's state."""

import re
import unicodedata
from typing import Annotated, Literal

from pydantic import StringConstraints

from turnbuckle_engine.play import Id, Refusal

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.table import Table
from .typed_rolls import rolled

GM = "gm"
ROLLS = ("r", "roll")
GM_ROLLS = ("gmroll", "gmr", "gr")
WHISPERS = ("w", "whisper")
_COMMAND = re.compile(r"[/\N{FULLWIDTH SOLIDUS}](\w*?)(?:\s+|(?=d?\d)|(?!\w))(.*)", re.I | re.S)
_ENCLOSED = re.compile(r'(?:["“«]([^"”»]*)["”»]|\[([^\]]*)\])\s*(.*)', re.DOTALL)


class Chat(Intent):
    """A line that starts with `/` is a command, and is never posted as typed. `//` posts a `/`."""

    gm_only = False
    kind: Literal["chat"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    to: Id | None = None
    """`gm`, or from a GM the id of a seat."""

    def apply(self, draft: Draft) -> None:
        to, text = _addressed(draft.table, self.to, self.text)
        command, rest = _command(text)
        seat = draft.seat
        said: dict[str, object] = {"seat": seat.id, "name": seat.name, "role": seat.role}
        if to not in (None, GM):
            if not draft.viewer.gm:
                raise Refusal("gm_only" if to == self.to else "whisper_to_gm_only")
            said["to_name"] = draft.seat_of(to).name
        if to is not None:
            said["to"] = to
        only = None if to is None else _hearers(draft, to)
        if command is None:
            draft.tell("table.chat", only, **said, text=rest)
        elif command in ROLLS:
            draft.tell("table.roll", only, **said, **rolled(rest, draft.context.roll))
        else:
            raise Refusal("unknown_command", command=f"/{command[:30]}")


def _command(text: str) -> tuple[str | None, str]:
    """The line's command, if it has one, and the rest."""
    if text.startswith("//"):
        return None, text[1:]
    found = _COMMAND.fullmatch(text)
    return (found[1].lower(), found[2]) if found else (None, text)


def _addressed(table: Table, to: str | None, text: str) -> tuple[str | None, str]:
    """Whom the line is for, and what is left of it without the command that says so."""
    command, rest = _command(text)
    if command in GM_ROLLS:
        return GM, f"/roll {rest}"
    if command in WHISPERS:
        to, rest = _named(table, rest)
    elif command == GM:
        to = GM
    elif command != "reply":
        return to, text
    if not rest:
        raise Refusal("empty_whisper")
    if to is None:
        raise Refusal("nobody_to_reply_to")
    return to, rest


def _named(table: Table, text: str) -> tuple[str, str]:
    """The hearer whose name the text starts with, and the rest. Any doubt is refused."""
    if not text:
        raise Refusal("empty_whisper")
    if enclosed := _ENCLOSED.fullmatch(text):
        readings = [(enclosed[1] or enclosed[2] or "", enclosed[3])]
    else:
        ends = (word.end() for word in re.finditer(r"\S+", text[:100]))
        readings = [(text[:end].rstrip(",:"), text[end:].lstrip()) for end in ends]
    names = _names(table)
    found = {to: rest for name, rest in readings for each, to in names if each == _folded(name)}
    if len(found) != 1:
        raise Refusal("unclear_hearer" if found else "unknown_hearer", name=readings[0][0][:60])
    return found.popitem()


def _names(table: Table) -> list[tuple[str, str]]:
    """A seat goes by its own name and its fighters'. No player can take the name `gm`."""
    names = [(GM, GM)]
    for seat in table.seats.values():
        played = (table.fighters.get(id) for id in seat.fighters)
        called = (seat.name, *(each.shown_name for each in played if each and each.visible))
        to = GM if seat.role == "gm" and not seat.promoted else seat.id
        names += [(name, to) for name in map(_folded, called) if name.partition(" ")[0] != GM]
    return names


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _hearers(draft: Draft, to: str) -> tuple[str, ...]:
    """Co-GMs are listed, so that whoever is promoted later is not among them."""
    co_gms = (seat.id for seat in draft.table.seats.values() if seat.promoted)
    return tuple(dict.fromkeys((draft.seat.id, *(() if to == GM else (to,)), *co_gms)))


INTENTS = (Chat,)
