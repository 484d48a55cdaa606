"""Drags and pings: passed to whoever may see them, in any process, and never stored."""

import asyncio

import msgpack

from turnbuckle_engine.table import Viewer, signal_audience
from turnbuckle_server.fanout.presence import Presence
from turnbuckle_server.fanout.publisher import ViewPublisher
from turnbuckle_server.fanout.subscribers import Subscriber
from turnbuckle_server.transport.frames import Signal, encode

MAX_IN_FLIGHT = 32


class Signals:
    def __init__(self, publisher: ViewPublisher, presence: Presence) -> None:
        self._publisher = publisher
        self._presence = presence
        self._in_flight: set[asyncio.Task[None]] = set()

    def send(self, sender: Subscriber, viewer: Viewer, signal: Signal) -> None:
        table = self._publisher.table
        audience = signal_audience(table, viewer, piece=signal.piece, scene=signal.scene)
        if audience is None or (signal.kind == "drag" and signal.piece is None):
            return
        frame = encode(**signal.model_dump(exclude_none=True), seat=viewer.seat)
        self._relay(audience, frame, sender)
        if self._presence.peers and len(self._in_flight) < MAX_IN_FLIGHT:
            task = asyncio.create_task(self._presence.tell_peers(msgpack.packb((audience, frame))))
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)

    def notify(self, message: bytes) -> None:
        audience, frame = msgpack.unpackb(message)
        self._relay(audience, frame, None)

    def _relay(self, audience: str, frame: bytes, sender: Subscriber | None) -> None:
        for credential in self._publisher.subscribers.groups:
            viewer = credential.viewer(self._publisher.table)
            if (
                viewer
                and (audience == "all" or viewer.gm)
                and not self._publisher.holds(credential)
            ):
                self._publisher.subscribers.send(credential, frame, but=sender)
