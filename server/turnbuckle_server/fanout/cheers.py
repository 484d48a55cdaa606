"""Cheers and boos: counted, passed on as totals, and never stored or shown to the rules."""

import asyncio
from collections import Counter
from collections.abc import Container

import msgpack

from turnbuckle_server.fanout.presence import FRAMES_PER_SECOND, Presence
from turnbuckle_server.fanout.publisher import ViewPublisher
from turnbuckle_server.fanout.spectator_delay import SpectatorDelay
from turnbuckle_server.transport.frames import Cheer, encode

CHEERS_PREFIX = b"cheers"
QUIET_SECONDS = 0.4

Totals = Counter[tuple[str, str]]
"""By fighter and mood."""


class Cheers:
    def __init__(self, publisher: ViewPublisher, delay: SpectatorDelay, presence: Presence) -> None:
        self._publisher = publisher
        self._delay = delay
        self._presence = presence
        self._own: Totals = Counter()
        self._others: Totals = Counter()
        self._task: asyncio.Task[None] | None = None

    def cheer(self, cheer: Cheer) -> None:
        """A cheer for a hidden fighter is dropped as silently as one for nobody."""
        if cheer.fighter in self._shown_fighters():
            self._own[cheer.fighter, cheer.mood] += 1
            self._schedule()

    def notify(self, message: bytes) -> None:
        self._others.update(
            dict(msgpack.unpackb(message.removeprefix(CHEERS_PREFIX), use_list=False))
        )
        self._schedule()

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    def _shown_fighters(self) -> Container[str]:
        shown = self._delay.shown if self._publisher.subscribers.groups else None
        return shown.view["fighters"] if shown else ()

    def _schedule(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._send_totals())

    async def _send_totals(self) -> None:
        """The larger the crowd, the less often all of it is told."""
        while self._own or self._others:
            await asyncio.sleep(
                QUIET_SECONDS + len(self._publisher.subscribers) / FRAMES_PER_SECOND
            )
            own, others = self._own, self._others
            self._own, self._others = Counter(), Counter()
            self._announce(own + others)
            if own and self._presence.peers:
                await self._presence.tell_peers(CHEERS_PREFIX + msgpack.packb(list(own.items())))

    def _announce(self, counts: Totals) -> None:
        for credential in self._publisher.subscribers.groups:
            known = (
                self._publisher.public["fighters"] if credential.seat else self._shown_fighters()
            )
            totals = [
                {"fighter": id, "cheers": counts[id, "cheer"], "boos": counts[id, "boo"]}
                for id in sorted({id for id, _ in counts})
                if id in known
            ]
            if totals:
                self._publisher.subscribers.send(credential, encode(type="crowd", noise=totals))
