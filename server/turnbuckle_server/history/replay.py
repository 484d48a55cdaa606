"""One fight as a first view and the frames that follow it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgpack

from turnbuckle_engine.table import SPECTATOR, Differ, Table
from turnbuckle_server.history.music import music_in
from turnbuckle_server.history.pictures import pictures_in
from turnbuckle_server.history.reader import PastChange
from turnbuckle_server.history.rows import ChangeEvents, View, seen_events
from turnbuckle_server.history.undone import what_stands


class Replay(NamedTuple):
    view: View
    frames: list[dict[str, Any]]
    pictures: set[str]
    music: set[str]


def build_replay(table: Table, number: int, changes: Sequence[PastChange]) -> Replay | None:
    """`changes` begins at a checkpoint, and may run on past the end of the fight."""
    replay, before = None, View()
    for told, view in _standing_views(changes):
        running = view["fight"]["status"] == "running" and view["fight"]["number"] == number
        if replay is None and running:
            replay, before = Replay(view, [], set(), set()), view
        if replay is None:
            continue
        ops, events = _ops(before, view), seen_events(table, SPECTATOR, told)
        if ops or events or not replay.frames:
            replay.frames.append({"seq": told.seq, "at": told.at, "ops": ops, "events": events})
            replay.pictures.update(pictures_in(view))
            replay.music.update(music_in(view))
        if not running:
            break
        before = view
    return replay


def _standing_views(changes: Sequence[PastChange]) -> Iterator[tuple[ChangeEvents, View]]:
    """Each change's standing events, with the latest view that stands."""
    live, standing = View(), None
    for change, events, clean in what_stands(changes):
        live = change.apply(live)
        if clean and live != standing:
            standing = msgpack.unpackb(msgpack.packb(live))
        if standing is not None:
            yield ChangeEvents(change.seq, change.at, events), standing


def _ops(before: View, after: View) -> list[dict[str, Any]]:
    """An upgrade in mid-fight can change which parts a view has."""
    if before.keys() != after.keys():
        return [{"op": "replace", "path": "", "value": after}]
    return Differ().diff(before, after)
