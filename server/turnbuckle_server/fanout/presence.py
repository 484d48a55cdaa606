"""Who is connected to a table in any process, and whether its store is answering."""

import asyncio
from contextlib import suppress
from typing import Literal

import msgpack

from turnbuckle_server.fanout.subscribers import Subscribers
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import StoreDown
from turnbuckle_server.transport.frames import encode

Status = Literal["up", "down", "full"]
QUIET_SECONDS = 0.1
# The larger the crowd, the less often all of it is told its own size.
FRAMES_PER_SECOND = 1000


class Presence:
    def __init__(self, id: str, store: Store, subscribers: Subscribers) -> None:
        self._id = id
        self._store = store
        self._subscribers = subscribers
        self._timer: asyncio.TimerHandle | None = None
        self.peers: dict[str, bytes] = {}
        self.status: Status = "up"

    @property
    def seats(self) -> list[str]:
        return sorted({seat for seats, _ in self._notes() for seat in seats})

    def note(self) -> bytes:
        """This process's share, for its peers."""
        groups = self._subscribers.groups.items()
        seats = sorted({credential.seat for credential, _ in groups if credential.seat})
        spectators = sum(len(group) for credential, group in groups if not credential.seat)
        note: bytes = msgpack.packb((seats, spectators))
        return note

    def greeting(self) -> bytes:
        """What follows a snapshot."""
        trouble = b"" if self.status == "up" else encode(type="status", store=self.status)
        return self._frame() + trouble

    def changed(self) -> None:
        if self._timer is None:
            delay = QUIET_SECONDS + len(self._subscribers) / FRAMES_PER_SECOND
            self._timer = asyncio.get_running_loop().call_later(delay, self._announce)

    def meet(self, peers: dict[str, bytes]) -> None:
        if peers != self.peers:
            self.peers = peers
            self.changed()

    async def tell_peers(self, message: bytes) -> None:
        with suppress(StoreDown):
            await self._store.send_to_peers(list(self.peers), self._id, message)

    def report(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self._subscribers.send_all(encode(type="status", store=status))

    def _announce(self) -> None:
        self._timer = None
        self._subscribers.send_all(self._frame())

    def _frame(self) -> bytes:
        spectators = sum(count for _, count in self._notes())
        return encode(type="presence", seats=self.seats, spectators=spectators)

    def _notes(self) -> list[tuple[list[str], int]]:
        return [msgpack.unpackb(note) for note in (self.note(), *self.peers.values())]
