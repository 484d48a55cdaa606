"""Patch frames. Their events leave out what the frame or the view says already."""

from collections.abc import Collection, Mapping
from typing import Any

from turnbuckle_engine.table import SPECTATOR, Table, Viewer, events_for, told_alike
from turnbuckle_server.history.rows import ChangeEvents, Ops, View
from turnbuckle_server.transport.frames import encode

STRIDES = {"step": 0, "action": 0, "index": 1}
"""A patch says the first event's value alone, if each event's is this much more than the last's."""
Fields = dict[str, Any]
"""All of a patch but its operations."""


def patch_frames(
    table: Table,
    viewers: Collection[Viewer],
    told: ChangeEvents,
    ops: Mapping[str | None, Ops],
    public: View,
) -> list[bytes]:
    """Most viewers see most changes alike, and share one frame."""
    alike = told_alike(told.events)
    pinnable = any(event.working for event in told.events)
    if alike and not pinnable and not ops:
        return [patch_frame(table, SPECTATOR, told, (), public)] * len(viewers)
    by_group: dict[object, Fields] = {}
    built: dict[object, tuple[Ops, bytes]] = {}
    frames = []
    for viewer in viewers:
        own, group = ops.get(viewer.seat, ()), (pinnable and viewer.gm) if alike else viewer
        if group not in by_group:
            by_group[group] = _fields(table, viewer, told, public)
        if group not in built or built[group][0] != own:
            built[group] = own, encode(type="patch", ops=own, **by_group[group])
        frames.append(built[group][1])
    return frames


def patch_frame(table: Table, viewer: Viewer, told: ChangeEvents, ops: Ops, public: View) -> bytes:
    return encode(type="patch", ops=ops, **_fields(table, viewer, told, public))


def _fields(table: Table, viewer: Viewer, told: ChangeEvents, public: View) -> Fields:
    """`public` is the spectators' view after this change; every viewer has its fighters' names."""
    events = events_for(table, viewer, told.events) if told.events else []
    fields: Fields = {"seq": told.seq, "at": told.at, "events": events}
    for name, stride in STRIDES.items() if events else ():
        if name in events[0] and (value := _shared(events, name, stride)) is not None:
            fields[name] = value
            for event in events:
                del event[name]
    for event in events:
        event["facts"] = {
            name: _brief(fact, public) if type(fact) is dict else fact
            for name, fact in event["facts"].items()
        }
    return fields


def _shared(events: list[dict[str, Any]], name: str, stride: int) -> int | None:
    firsts = {each[name] - n * stride if name in each else None for n, each in enumerate(events)}
    return firsts.pop() if len(firsts) == 1 else None


def _brief(fact: dict[str, Any], public: View) -> dict[str, Any]:
    if len(fact) == 2 and type(fact.get("id")) is str:
        fighter = public["fighters"].get(fact["id"])
        if fighter and fighter["name"] == fact.get("name"):
            return {"id": fact["id"]}
    return fact
