"""Chat, whispers and rolls. Lines are events only, so they are no part of the table's state."""

import re
from typing import Annotated, Literal

from pydantic import StringConstraints

from turnbuckle_engine.play import Id, Refusal
from turnbuckle_engine.play.events import NO_GM

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.table import Table
from ..markdown import line_tree
from .names import GM, address, hearer_named, mentioned
from .typed_rolls import rolled
from .voices import Voice, chosen_voice, own_voice, voice_named

MOST_LINES = 40
ALIASES = {"r": "roll", "gmr": "gmroll", "gr": "gmroll", "w": "whisper", "em": "me", "emote": "me"}
GM_COMMANDS = ("as", "emas", "desc")
STYLES = {"me": "emote", "emas": "emote", "ooc": "ooc", "desc": "desc"}
_COMMAND = re.compile(r"[/\N{FULLWIDTH SOLIDUS}](\w*?)(?:\s+|(?=d?[\d%])|(?!\w))(.*)", re.I | re.S)
_MARKUP = re.compile(r"[*_~`<\\\n]|\S:\S")
"""Most lines have none of these, and need no parsing."""


class Chat(Intent):
    """A line that starts with `/` is a command, and is never posted as typed. `//` posts a `/`."""

    gm_only = False
    only_tells = True
    kind: Literal["chat"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    to: Id | None = None
    """`gm`, or the id of a seat."""
    speaker: Id | None = None
    """The character that it is said as."""

    def apply(self, draft: Draft) -> None:
        if len(self.text.splitlines()) > MOST_LINES:
            raise Refusal("too_many_lines", limit=MOST_LINES)
        to, text = _addressed(draft.table, self.to, self.text)
        command, rest = _command(text)
        voice, rest = self._voice(draft, command, rest)
        if command and rest.startswith("/"):
            raise Refusal("two_commands")
        if command == "roll":
            kind, (said, rest) = "table.roll", rolled(rest, draft.context.roll)
        elif rest:
            kind, said = "table.chat", {"style": STYLES[command]} if command in STYLES else {}
        else:
            raise Refusal("empty_line", command=f"/{command}")
        seat = draft.seat
        said |= {"seat": seat.id, "name": seat.name, "role": seat.role, "text": rest}
        only = None
        if to is not None:
            to = to if to == GM else address(draft.seat_of(to))
            only = _hearers(draft, to)
            said |= {"to": to} if to == GM else {"to": to, "to_name": draft.seat_of(to).name}
        tree = line_tree(rest) if _MARKUP.search(rest) else [rest]
        extras = {
            "speaker": voice,
            "tree": tree != [rest] and tree,
            "mentions": [each for each in mentioned(draft.table, rest) if to in (None, each)],
        }
        draft.tell(kind, only, **said, **{name: each for name, each in extras.items() if each})

    def _voice(self, draft: Draft, command: str | None, text: str) -> tuple[Voice | None, str]:
        """Whom the line is said as, and what is left of it without their name."""
        table, seat = draft.table, draft.seat
        if command in GM_COMMANDS and not draft.viewer.gm:
            raise Refusal("gm_command", command=f"/{command}")
        match command:
            case "as" | "emas":
                return voice_named(table, seat, text)
            case "ooc" | "desc":
                return None, text
            case None | "roll" | "me" | "ic" if self.speaker:
                return chosen_voice(table, seat, self.speaker), text
            case None | "roll":
                return None, text
            case "ic" if not own_voice(table, seat):
                raise Refusal("no_character")
            case "me" | "ic":
                return own_voice(table, seat), text
            case _:
                raise Refusal("unknown_command", command=f"/{command[:30]}")


def _command(text: str) -> tuple[str | None, str]:
    """The line's command, if it has one, and the rest."""
    if text.startswith("//"):
        return None, text[1:]
    found = _COMMAND.fullmatch(text)
    if found is None:
        return None, text
    return ALIASES.get(found[1].lower(), found[1].lower()), found[2]


def _addressed(table: Table, to: str | None, text: str) -> tuple[str | None, str]:
    """Whom the line is for, and what is left of it without the command that says so."""
    command, rest = _command(text)
    if command == "gmroll":
        return GM, f"/roll {rest}"
    if command == "whisper":
        to, rest = hearer_named(table, rest)
    elif command == GM:
        to = GM
    elif command != "reply":
        return to, text
    if not rest:
        raise Refusal("empty_whisper")
    if to is None:
        raise Refusal("nobody_to_reply_to")
    return to, rest


def _hearers(draft: Draft, to: str) -> tuple[str, ...]:
    """Co-GMs are listed, so that whoever is promoted later is not among them."""
    pair = (draft.seat.id,) if to == GM else (draft.seat.id, to)
    if to != GM and not draft.viewer.gm:
        return (*pair, NO_GM)
    co_gms = (seat.id for seat in draft.table.seats.values() if seat.promoted)
    return tuple(dict.fromkeys((*pair, *co_gms)))
