from collections.abc import Iterable
from typing import Any

from turnbuckle_engine.play import Event, Working

from ..context import Viewer
from ..documents.table import Table

CHAT = ("table.chat", "table.roll")


def events_for(table: Table, viewer: Viewer, events: Iterable[Event]) -> list[dict[str, Any]]:
    """The events that this viewer may know, as plain data. The server adds each one's `seq`."""
    mine = {viewer.seat, *table.actor(viewer).fighters}

    def hears(event: Event) -> bool:
        if event.only is None or mine.intersection(event.only):
            return True
        return table.is_founder(viewer) if event.kind in CHAT else viewer.gm

    return [
        _shown(event, viewer.gm, viewer.gm or mine.issuperset(event.veil))
        for event in filter(hears, events)
    ]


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
    if gm and event.only:
        shown["audience"] = event.only
    return shown


def _working(working: Working, gm: bool) -> Working:
    """A key's last part names it. The rest is only of use for pinning it."""
    return working if gm else working.replace(key=working.key.rpartition("/")[2])
