from collections.abc import Iterable
from math import inf
from typing import Any

from turnbuckle_engine.play import Event, Working
from turnbuckle_engine.play.events import NO_GM

from ..context import Viewer
from ..documents.table import Table

CHAT = ("table.chat", "table.roll")
CO_GM = "gm"


def events_for(
    table: Table, viewer: Viewer, events: Iterable[Event], at: float = inf
) -> list[dict[str, Any]]:
    """The events that this viewer may know, as plain data. The server adds each one's `seq`."""
    shown = []
    for event in events:
        if event.only is None and not event.veil:
            shown.append(_shown(event, viewer.gm, True))
        elif hears(table, viewer, event, at):
            gm, mine = _rights(table, viewer, event, at)
            shown.append(_shown(event, viewer.gm, gm or mine.issuperset(event.veil)))
    return shown


def hears(table: Table, viewer: Viewer, event: Event, at: float = inf) -> bool:
    if event.only is None or viewer.seat in event.only:
        return True
    if NO_GM in event.only:
        return False
    gm, mine = _rights(table, viewer, event, at)
    return not mine.isdisjoint(event.only) or (
        table.is_founder(viewer) if event.kind in CHAT else gm
    )


def _rights(table: Table, viewer: Viewer, event: Event, at: float) -> tuple[bool, set[str]]:
    """Whether the viewer counts as a GM for this event, and whom they played when it was told.

    Format 1 stored no rights, so there a seat has those of today for all since it joined.
    """
    seat = table.seats.get(viewer.seat or "")
    if seat is None or seat.founder:
        return viewer.gm, set()
    if event.rights is None:
        return (viewer.gm, set(seat.fighters)) if seat.joined <= at else (False, set())
    held = set(event.rights.get(seat.id, ()))
    return viewer.gm and CO_GM in held, held


def with_rights(table: Table, events: Iterable[Event]) -> list[Event]:
    """To store, so that taking a fighter or becoming a co-GM later opens none of their secrets."""
    return [
        event
        if event.only is None and not event.veil
        else event.replace(rights=_rights_now(table, {*(event.only or ()), *event.veil}))
        for event in events
    ]


def _rights_now(table: Table, named: set[str]) -> dict[str, tuple[str, ...]]:
    rights = {
        id: (*(each for each in seat.fighters if each in named), *(CO_GM,) * seat.promoted)
        for id, seat in table.seats.items()
    }
    return {id: held for id, held in rights.items() if held}


def told_alike(events: Iterable[Event]) -> bool:
    """Whether `events_for` gives every player and spectator the same."""
    return all(event.only is None and not event.veil for event in events)


def _shown(event: Event, gm: bool, with_totals: bool) -> dict[str, Any]:
    shown: dict[str, Any] = {"kind": event.kind, "facts": event.facts}
    if working := [each for each in event.working if with_totals or each.sides]:
        shown["working"] = [_working(each, gm) for each in working]
    if event.action is not None:
        shown["action"], shown["index"] = event.action, event.index
    if event.step is not None:
        shown["step"] = event.step
    if event.only is not None:
        shown["private"] = True
    if gm and event.only and NO_GM not in event.only:
        shown["audience"] = event.only
    return shown


def _working(working: Working, gm: bool) -> Working:
    """A key's last part names it. The rest is only of use for pinning it."""
    return working if gm else working.replace(key=working.key.rpartition("/")[2])
