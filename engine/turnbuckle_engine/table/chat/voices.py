"""Whom a line may be said as. A voice never tells more of a character than the players can see."""

from collections.abc import Iterator

from turnbuckle_engine.play import Record, Refusal
from turnbuckle_engine.play.models.model import NAME_LIMIT

from ..documents.records import Seat
from ..documents.table import Table
from .names import comparable, readings


class Voice(Record, omit_defaults=True, kw_only=True):
    id: str | None = None
    """Without one it is only a name, and has no face."""
    name: str


def voices(table: Table, seat: Seat) -> Iterator[Voice]:
    """A player's own fighters, or for a GM everyone in the scene."""
    for id, fighter in table.fighters.items():
        if fighter.visible and (seat.role == "gm" or id in seat.fighters):
            yield Voice(id=id, name=fighter.shown_name)
    story = table.scenes[table.showing.scene].story
    for member in story.cast if story and seat.role == "gm" else ():
        if not member.hidden and member.fighter not in table.fighters:
            yield Voice(id=member.id, name=member.name)


def chosen_voice(table: Table, seat: Seat, id: str) -> Voice:
    """One refusal serves every cause, so that it tells nothing of who is hidden."""
    voice = next((each for each in voices(table, seat) if each.id == id), None)
    if voice is None:
        raise Refusal("unknown_speaker")
    return voice


def own_voice(table: Table, seat: Seat) -> Voice | None:
    return next((each for each in voices(table, seat) if each.id in seat.fighters), None)


def voice_named(table: Table, seat: Seat, text: str) -> tuple[Voice, str]:
    """The voice whose name the text starts with, and the rest.

    A hidden fighter's name, or the true name behind a disguise, stays the bare words that were
    typed. Unless it is quoted, a name that nobody has is one word.
    """
    known = {comparable(each.name): Voice(name="") for each in table.fighters.values()}
    known |= {comparable(each.name): each for each in voices(table, seat)}
    read = readings(text) or [("", "")]
    name, rest = next((each for each in reversed(read) if comparable(each[0]) in known), read[0])
    name = " ".join(name.split())
    if not (0 < len(name) <= NAME_LIMIT and rest):
        raise Refusal("bad_speaker", limit=NAME_LIMIT)
    voice = known.get(comparable(name))
    return (voice if voice and voice.id else Voice(name=name)), rest
