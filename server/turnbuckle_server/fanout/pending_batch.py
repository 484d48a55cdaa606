"""A run of changes, with every frame built before the commit, so a view that raises stops it."""

from collections.abc import Iterable, Mapping, Sequence

from turnbuckle_engine.play import Event
from turnbuckle_engine.table import SPECTATOR, Change, Differ, Projector, Table, Viewer, updated
from turnbuckle_engine.table.views.audience import with_rights
from turnbuckle_server.fanout.patches import patch_frames
from turnbuckle_server.fanout.subscribers import Credential
from turnbuckle_server.history.rows import ChangeEvents, Ops, View, read_events, rows_for
from turnbuckle_server.store.contract import Row, Series, StoredChange

Views = dict[str | None, View]
"""By seat; the spectators' is under None."""


class PendingBatch:
    def __init__(
        self,
        seq: int,
        table: Table,
        projector: Projector,
        views: Views,
        allowed: dict[Credential, Viewer],
    ) -> None:
        self.seq = seq
        self.table = table
        self.views = views
        self.frames: dict[Credential, list[bytes]] = {credential: [] for credential in allowed}
        self.allowed = allowed
        self.event_rows: list[Row] = []
        self._projector = projector

    def record(self, change: Change, at: int, *, anchor: bool) -> dict[Series, bytes]:
        """Advance by a change of this process's, and return its rows for the history."""
        before = self.views[None]
        ops = self._advance(change.table, at, change.events)
        told = ChangeEvents(self.seq, at, with_rights(change.table, change.events))
        rows = rows_for(told, before, self.views[None], ops, step=change.step, anchor=anchor)
        self._remember(rows)
        return rows

    def follow(self, change: StoredChange) -> None:
        """Advance by a change that another process has committed."""
        row = change.rows.get("events")
        events = read_events(0, row).events if row else ()
        self._advance(updated(self.table, change.written), change.at, events)
        self._remember(change.rows)

    def _remember(self, rows: Mapping[Series, bytes]) -> None:
        if "events" in rows:
            self.event_rows.append(Row(self.seq, rows["events"]))

    def _advance(self, table: Table, at: int, events: Sequence[Event]) -> Ops:
        """Move on by one change, or raise and stay. Returns the spectators' patch."""
        told = ChangeEvents(self.seq + 1, at, events)
        allowed, views = self.allowed, self.views
        if table.seats is not self.table.seats or table.keys is not self.table.keys:
            allowed = viewers(table, allowed)
        ops: dict[str | None, Ops] = {}
        if table is not self.table:
            views, differ = {}, Differ()
            for viewer in (*allowed.values(), SPECTATOR):
                view = views[viewer.seat] = self._projector.view(table, viewer)
                ops[viewer.seat] = differ.diff(self.views[viewer.seat], view)
        frames = patch_frames(table, allowed.values(), told, ops, views[None])
        self.seq, self.table, self.views, self.allowed = told.seq, table, views, allowed
        for credential, frame in zip(allowed, frames, strict=True):
            self.frames[credential].append(frame)
        return ops.get(None, ())


def viewers(table: Table, credentials: Iterable[Credential]) -> dict[Credential, Viewer]:
    return {
        credential: viewer for credential in credentials if (viewer := credential.viewer(table))
    }
