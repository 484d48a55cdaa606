"""The committed table, and exactly what each of its viewers has been shown of it."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from turnbuckle_engine.table import SPECTATOR, Projector, Table, Viewer
from turnbuckle_server.clock import Clock
from turnbuckle_server.fanout.pending_batch import PendingBatch, Views, viewers
from turnbuckle_server.fanout.subscribers import Credential, Subscriber, Subscribers
from turnbuckle_server.history.rows import ChangeEvents, View, read_events, seen_events
from turnbuckle_server.store.contract import Row
from turnbuckle_server.store.encoding.layout import RECENT_EVENTS
from turnbuckle_server.transport.frames import encode

RECENT_CHANGES = RECENT_EVENTS
FRESH_EVENTS = 100


class Delay(Protocol):
    """While it is holding, it alone sends spectators their snapshots and patches."""

    @property
    def holding(self) -> bool: ...

    def follow(self, since: int) -> None: ...

    def admit(self, subscriber: Subscriber, since: int | None) -> None: ...

    def restart(self, since: int) -> None: ...


def recent_events(
    table: Table, viewer: Viewer, newest_first: Iterable[ChangeEvents], since: int | None
) -> list[dict[str, object]]:
    events: list[dict[str, object]] = []
    for told in newest_first:
        if len(events) >= FRESH_EVENTS if since is None else told.seq <= since:
            break
        events[:0] = seen_events(table, viewer, told)
    return events


class ViewPublisher:
    table: Table
    delay: Delay

    def __init__(self) -> None:
        self.seq = 0
        self.clock = Clock()
        self.subscribers = Subscribers()
        self._projector = Projector()
        self._views: Views = {}
        self._viewers: dict[Credential, Viewer] = {}
        # Kept packed: as objects, these were most of what the garbage collector had to scan.
        self._recent: deque[Row] = deque(maxlen=RECENT_CHANGES)
        self._shared_snapshot = b""

    @property
    def public(self) -> View:
        """The spectators' view, without their delay."""
        return self._views[None]

    def holds(self, credential: Credential) -> bool:
        return credential.seat is None and self.delay.holding

    def reset(self, seq: int, table: Table, recent: Iterable[Row], *, rewound: bool) -> None:
        """Jump to a table that no patch leads to, and give everyone a new snapshot."""
        since, self._projector = self.seq, Projector()
        self.seq, self.table, self._viewers = seq, table, {}
        self._views = {None: self._projector.view(table, SPECTATOR)}
        self._recent, self._shared_snapshot = deque(recent, maxlen=RECENT_CHANGES), b""
        self.subscribers.flush()
        self.delay.restart(since)
        for credential, group in list(self.subscribers.groups.items()):
            if not credential.viewer(table):
                self.subscribers.dismiss(credential, credential.revocation(table))
            elif not self.holds(credential):
                self._send_snapshot(credential, group, since, rewound=rewound)

    def clear(self) -> None:
        """Let the table go now: once closed, this is in a cycle that may not be collected soon."""
        vars(self).pop("table", None)
        self._projector, self._views, self._shared_snapshot = Projector(), {}, b""
        self._recent.clear()

    def batch(self) -> PendingBatch:
        if self._viewers.keys() != self.subscribers.groups.keys():
            self._viewers = viewers(self.table, self.subscribers.groups)
        return PendingBatch(self.seq, self.table, self._projector, self._views, self._viewers)

    def show(self, batch: PendingBatch) -> None:
        since = self.seq
        self.seq, self.table, self._views = batch.seq, batch.table, batch.views
        self._viewers = batch.allowed
        self._recent.extend(batch.event_rows)
        self._shared_snapshot = b""
        self.delay.follow(since)
        frames = batch.frames
        if self.delay.holding:
            frames = {credential: frames[credential] for credential in frames if credential.seat}
        self.subscribers.send_each(frames)
        for credential in batch.frames.keys() - batch.allowed.keys():
            self.subscribers.dismiss(credential, credential.revocation(self.table))

    def admit(self, credential: Credential, subscriber: Subscriber, since: int | None) -> None:
        """Nothing is awaited between the snapshot and joining the stream, so there is no gap."""
        if self.holds(credential):
            credential.require_viewer(self.table)
            self.delay.admit(subscriber, since)
        else:
            self._send_snapshot(credential, [subscriber], since, rewound=(since or 0) > self.seq)
        self.subscribers.add(credential, subscriber)

    def _send_snapshot(
        self,
        credential: Credential,
        group: Iterable[Subscriber],
        since: int | None,
        *,
        rewound: bool,
    ) -> None:
        viewer = credential.require_viewer(self.table)
        if credential.seat is None and since is None:
            snapshot = self._shared_snapshot = self._shared_snapshot or self._snapshot(
                credential, viewer
            )
        else:
            snapshot = self._snapshot(
                credential, viewer, None if rewound else since, rewound=rewound
            )
        for subscriber in group:
            subscriber.connection.write(snapshot)

    def _snapshot(
        self,
        credential: Credential,
        viewer: Viewer,
        since: int | None = None,
        *,
        rewound: bool = False,
    ) -> bytes:
        view = self._views[viewer.seat] = self._projector.view(self.table, viewer)
        recent = (read_events(*row) for row in reversed(self._recent))
        return encode(
            type="snapshot",
            seq=self.seq,
            view=view,
            events=recent_events(self.table, viewer, recent, since),
            seat_token=credential.secret if credential.seat else None,
            rewound=rewound,
        )
