"""Who is watching a table in this process, grouped so that each frame is built only once."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SPECTATOR, Table, Viewer
from turnbuckle_server.transport.connection import WORTH_DEFLATING, Connection, deflated_for_crowd

# A write costs the same whatever it holds, so a crowd's frames are gathered into fewer writes:
# 2,000 spectators wait up to 0.4 s.
LARGE_GROUP = 100
GROUP_WRITES_PER_SECOND = 5000
LONGEST_WAIT_SECONDS = 1


class Credential(NamedTuple):
    """A seat and its token. All spectators hold the same credential: no seat, and their key."""

    seat: str | None
    secret: str

    def viewer(self, table: Table) -> Viewer | None:
        """Who this is at that table, unless it has been revoked there."""
        if self.seat is None:
            return SPECTATOR if self.secret == table.keys.spectator else None
        seat = table.seats.get(self.seat)
        return Viewer(seat.role, seat.id) if seat and seat.token == self.secret else None

    def require_viewer(self, table: Table) -> Viewer:
        if (viewer := self.viewer(table)) is None:
            raise self.revocation(table)
        return viewer

    def revocation(self, table: Table) -> Refusal:
        if self.seat is None:
            return Refusal("revoked")
        return Refusal("revoked", cause="reissued" if self.seat in table.seats else "removed")


class Subscriber(Protocol):
    connection: Connection

    def dismiss(self, refusal: Refusal) -> None: ...


class Subscribers:
    def __init__(self) -> None:
        self.groups: dict[Credential, set[Subscriber]] = {}
        self._gathered: dict[Credential, list[tuple[bytes, bytes]]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def __len__(self) -> int:
        return sum(map(len, self.groups.values()))

    def add(self, credential: Credential, subscriber: Subscriber) -> None:
        self.flush()
        self.groups.setdefault(credential, set()).add(subscriber)

    def remove(self, credential: Credential, subscriber: Subscriber) -> None:
        group = self.groups.get(credential, set())
        group.discard(subscriber)
        if not group:
            self.groups.pop(credential, None)

    def send(
        self,
        credential: Credential,
        frames: bytes,
        but: Subscriber | None = None,
        *,
        deflated: bytes = b"",
    ) -> None:
        """`but` is a sender, and so never one of a crowd. `deflated` is the same frames."""
        group, deflated = self.groups.get(credential, ()), deflated or frames
        if len(group) < LARGE_GROUP and credential not in self._gathered:
            for subscriber in group:
                if subscriber is not but:
                    connection = subscriber.connection
                    connection.write(deflated if connection.takes_crowd_frames else frames)
            return
        self._gathered.setdefault(credential, []).append((frames, deflated))
        if self._timer is None:
            wait = min(len(group) / GROUP_WRITES_PER_SECOND, LONGEST_WAIT_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(wait, self.flush)

    def flush(self) -> None:
        """Write what has been gathered. This must come before any new snapshot to a subscriber."""
        if self._timer is not None:
            self._timer.cancel()
        gathered, self._gathered, self._timer = self._gathered, {}, None
        for credential, parts in gathered.items():
            frames, deflated = map(b"".join, zip(*parts, strict=True))
            for subscriber in self.groups.get(credential, ()):
                connection = subscriber.connection
                connection.write(deflated if connection.takes_crowd_frames else frames)

    @contextmanager
    def corked(self) -> Iterator[None]:
        """Within this, all that a seat is sent, such as a patch and its ack, goes in one write."""
        connections = [
            each.connection
            for credential, group in self.groups.items()
            if credential.seat
            for each in group
        ]
        for connection in connections:
            connection.corked = []
        try:
            yield
        finally:
            for connection in connections:
                connection.uncork()

    def send_all(self, frames: bytes) -> None:
        for credential in self.groups:
            self.send(credential, frames)

    def send_each(self, frames: Mapping[Credential, Sequence[bytes]]) -> None:
        """A seat's patches are compressed, socket by socket, and the spectators' once for all."""
        for credential, patches in frames.items():
            whole = b"".join(patches)
            if not whole:
                continue
            if not credential.seat:
                self.send(credential, whole, deflated=deflated_for_crowd(patches))
                continue
            large = max(map(len, patches)) >= WORTH_DEFLATING
            for subscriber in self.groups.get(credential, ()):
                if large:
                    subscriber.connection.write_deflated(patches)
                else:
                    subscriber.connection.write(whole)

    def dismiss(self, credential: Credential, refusal: Refusal) -> None:
        self.flush()
        for subscriber in self.groups.pop(credential, ()):
            subscriber.dismiss(refusal)

    def dismiss_all(self, refusal: Refusal) -> None:
        for credential in list(self.groups):
            self.dismiss(credential, refusal)
