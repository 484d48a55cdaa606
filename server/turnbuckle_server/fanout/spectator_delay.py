"""The spectators' delay. While it holds, all that they are sent comes from the stored history.

How far they may see follows from the table and the clock alone, so every process agrees, and a
restart gives nothing away.
"""

import asyncio
from collections import deque
from contextlib import suppress

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import SPECTATOR, aired_until
from turnbuckle_server.fanout.patches import patch_frame
from turnbuckle_server.fanout.publisher import RECENT_CHANGES, ViewPublisher, recent_events
from turnbuckle_server.fanout.subscribers import Credential, Subscriber
from turnbuckle_server.history.fights import FightIndex
from turnbuckle_server.history.reader import PAGE, HistoryReader, PastChange, ViewAt
from turnbuckle_server.history.response_cache import ResponseCache
from turnbuckle_server.history.rows import ChangeEvents, read_events
from turnbuckle_server.logs import log
from turnbuckle_server.refusals import as_refusal
from turnbuckle_server.store.contract import NoSuchTable, StoreDown
from turnbuckle_server.transport.frames import encode

RETRY_SECONDS = 2


class SpectatorDelay:
    def __init__(self, history: HistoryReader, publisher: ViewPublisher) -> None:
        self._history = history
        self.forget_answers()
        self._publisher = publisher
        self._task: asyncio.Task[None] | None = None
        self._wake = asyncio.Event()
        self._shown: ViewAt | None = None
        self._recent: deque[ChangeEvents] = deque(maxlen=RECENT_CHANGES)
        self._owed: dict[Subscriber, int | None] = {}
        """Who has yet to be sent a snapshot, and the last change that they saw."""

    @property
    def holding(self) -> bool:
        return self._task is not None

    @property
    def shown(self) -> ViewAt | None:
        """What spectators see, once that is known. Its view changes in place."""
        return self._shown if self.holding else ViewAt(self._publisher.seq, self._publisher.public)

    async def released(self) -> ViewAt:
        return self.shown or await self._history.view_at(self._horizon(), self._publisher.seq)

    def follow(self, since: int) -> None:
        """The table has moved on from `since`, and spectators have not yet been told."""
        self._wake.set()
        if self._publisher.table.control.delay and not self.holding:
            self._owed |= dict.fromkeys(
                self._publisher.subscribers.groups.get(self._credential, ()), since
            )
            self._task = asyncio.create_task(self._run())

    def admit(self, subscriber: Subscriber, since: int | None) -> None:
        if self._shown is None:
            self._owed[subscriber] = since
        else:
            subscriber.connection.write(self._snapshot(self._shown, since))

    def restart(self, since: int) -> None:
        """A failover can reuse sequence numbers, so nothing that was read is kept."""
        since = self._shown.seq if self._shown else since
        self.stop()
        self.forget_answers()
        self.follow(since)

    def forget_answers(self) -> None:
        self.responses = ResponseCache()
        self.fights = FightIndex(self._history.store, self._history.table)

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._task, self._shown, self._owed = None, None, {}

    @property
    def _credential(self) -> Credential:
        return Credential(None, self._publisher.table.keys.spectator)

    def _horizon(self) -> int:
        return round(aired_until(self._publisher.table, self._publisher.clock.now()) * 1000)

    async def _run(self) -> None:
        while True:
            try:
                await self._stream(await self._send_snapshots())
            except Exception as error:
                if not isinstance(error, Refusal | StoreDown | NoSuchTable):
                    log.exception("The delayed stream failed", extra={"table": self._history.table})
                self._shown, self._owed = None, {}
                self._publisher.subscribers.dismiss(self._credential, as_refusal(error))
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self._task = self._shown = None
                return

    async def _send_snapshots(self) -> ViewAt:
        position = await self._history.view_at(self._horizon(), self._publisher.seq)
        store, table = self._history.store, self._history.table
        rows = await store.latest(table, "events", last=position.seq, limit=RECENT_CHANGES)
        self._recent = deque((read_events(*row) for row in rows), maxlen=RECENT_CHANGES)
        snapshots = {since: self._snapshot(position, since) for since in set(self._owed.values())}
        self._publisher.subscribers.flush()
        for subscriber, since in self._owed.items():
            subscriber.connection.write(snapshots[since])
        self._shown, self._owed = position, {}
        return position

    async def _stream(self, position: ViewAt) -> None:
        """Returns once the delay is off and spectators have caught up."""
        publisher = self._publisher
        while publisher.table.control.delay or position.seq < publisher.seq:
            if position.seq == publisher.seq:
                await self._pause(None)
            for change in await self._history.changes(
                position.seq + 1, min(position.seq + PAGE, publisher.seq)
            ):
                while change.at > self._horizon():
                    due = change.at / 1000 + publisher.table.control.delay
                    await self._pause(due - publisher.clock.now())
                position = self._shown = self._release(change, position)

    async def _pause(self, seconds: float | None) -> None:
        """Any change ends it early, for that may have shortened the delay."""
        self._wake.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wake.wait()

    def _release(self, change: PastChange, position: ViewAt) -> ViewAt:
        view = change.apply(position.view)
        if change.events:
            self._recent.append(change.told)
        frame = patch_frame(self._publisher.table, SPECTATOR, change.told, change.patch(), view)
        self._publisher.subscribers.send(self._credential, frame)
        return ViewAt(change.seq, view)

    def _snapshot(self, position: ViewAt, since: int | None) -> bytes:
        rewound = (since or 0) > position.seq
        since = None if rewound else since
        events = recent_events(self._publisher.table, SPECTATOR, reversed(self._recent), since)
        return encode(
            type="snapshot", **position._asdict(), events=events, seat_token=None, rewound=rewound
        )
