"""An open table. One task does all of its work with the store, in order."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress

from turnbuckle_engine.play import AnyGame, Refusal
from turnbuckle_engine.table import Change, Context, Table
from turnbuckle_server import metrics
from turnbuckle_server.commit.deadline_timer import DeadlineTimer
from turnbuckle_server.commit.loop import CommitLoop, Job
from turnbuckle_server.commit.quota import Quota
from turnbuckle_server.commit.sealer import Sealer
from turnbuckle_server.engine_context import new_stamp
from turnbuckle_server.fanout.cheers import CHEERS_PREFIX, Cheers
from turnbuckle_server.fanout.presence import Presence
from turnbuckle_server.fanout.publisher import ViewPublisher
from turnbuckle_server.fanout.signals import Signals
from turnbuckle_server.fanout.spectator_delay import SpectatorDelay
from turnbuckle_server.fanout.subscribers import Credential, Subscriber
from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.logs import log
from turnbuckle_server.rate_limit import SeatRates
from turnbuckle_server.refusals import as_refusal
from turnbuckle_server.settings import Settings
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import (
    HEAD_MOVED,
    PEERS_CHANGED,
    NoSuchTable,
    StoreDown,
    StoreFull,
)

LEASE_BEATS = 4
MARK_USE_SECONDS = 60
SEAL_AT_SHUTDOWN_SECONDS = 2


class OpenTable:
    def __init__(
        self, id: str, store: Store, games: Mapping[str, AnyGame], settings: Settings
    ) -> None:
        self.id = id
        self.publisher = ViewPublisher()
        self.presence = Presence(id, store, self.publisher.subscribers)
        self.signals = Signals(self.publisher, self.presence)
        self.delay = self.publisher.delay = SpectatorDelay(HistoryReader(store, id), self.publisher)
        self.cheers = Cheers(self.publisher, self.delay, self.presence)
        # By seat. Spectators share one, or a public link could keep the process busy with queries.
        self.rates = defaultdict[str | None, SeatRates](
            lambda: SeatRates(settings.intents_per_second)
        )
        self._store = store
        self._settings = settings
        self.quota = Quota(settings.table_quota, self.publisher)
        self._sealer = Sealer(id, store, settings, lambda: self.notify(PEERS_CHANGED))
        self._deletions = 0
        self._marked_used = 0.0
        self._commits = CommitLoop(id, store, games, self.publisher, self._sealer.committed)
        self._deadline = DeadlineTimer(self.submit, self.publisher.clock)
        self._wake = asyncio.Event()
        self._visit_due = self._behind = True
        self._used = time.monotonic()
        self._heartbeat_due()

    def submit(self, job: Job) -> None:
        self._used = time.monotonic()
        self._commits.jobs.append(job)
        self._wake.set()

    async def change(self, apply: Callable[[Table, Context], Change | None]) -> Table:
        """Commit a change of the server's own. `apply` is pure, for it may run more than once."""
        outcome: asyncio.Queue[Table | Exception] = asyncio.Queue()

        def done(result: int | Exception) -> None:
            outcome.put_nowait(result if isinstance(result, Exception) else self.publisher.table)

        self.submit(Job(apply, done, new_stamp()))
        if isinstance(result := await outcome.get(), Exception):
            raise result
        return result

    async def current(self) -> Table:
        """The table as the store has it now."""
        return await self.change(lambda table, context: None)

    def enter(self, credential: Credential, subscriber: Subscriber, since: int | None) -> None:
        self.publisher.admit(credential, subscriber, since)
        subscriber.connection.write(self.presence.greeting() + self.quota.greeting(credential))
        self._attendance_changed()

    def leave(self, credential: Credential, subscriber: Subscriber) -> None:
        self.publisher.subscribers.remove(credential, subscriber)
        self._attendance_changed()

    def notify(self, message: bytes) -> None:
        self._behind |= message == HEAD_MOVED
        self._visit_due |= message == PEERS_CHANGED
        if message in (HEAD_MOVED, PEERS_CHANGED):
            self._wake.set()
        elif message.startswith(CHEERS_PREFIX):
            self.cheers.notify(message)
        else:
            self.signals.notify(message)

    async def run(self, forget: Callable[[], object]) -> None:
        """Work until the table is idle, gone or unreadable. `forget` comes before any await."""
        refusal, seconds = Refusal("restarting"), None
        try:
            while not self._idle():
                await self._wake.wait()
                # In a busy process, one more turn of the loop lets more intents share the commit.
                await asyncio.sleep(0)
                self._wake.clear()
                await self._work_once()
        except asyncio.CancelledError:
            seconds = SEAL_AT_SHUTDOWN_SECONDS
            raise
        except Exception as error:
            refusal = as_refusal(error)
            if not isinstance(error, NoSuchTable):
                log.exception("This table cannot be opened", extra={"table": self.id})
        finally:
            forget()
            await self._close(refusal)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sealer.finish(), seconds)

    async def _work_once(self) -> None:
        try:
            await self._work()
        except StoreDown as error:
            metrics.STORE_FAILURES.inc()
            if self.presence.status == "up":
                log.warning("The store is failing", extra={"table": self.id, "cause": str(error)})
            self.presence.report("full" if isinstance(error, StoreFull) else "down")
            self._behind = True
            self._commits.fail(error)

    async def _work(self) -> None:
        commits = self._commits
        # Peers announce their commits to this process from its first visit, so that comes first.
        if self._visit_due or self.presence.status == "down":
            await self._visit()
        if commits.head is None:
            await commits.load()
        if commits.jobs or self._behind:
            self._behind = False
            await commits.settle()
        if commits.jobs:
            self._wake.set()
        running = self.publisher.subscribers.groups and not self.quota.full
        self._deadline.set(self.publisher.table if running else None)
        if self.publisher.subscribers.groups and self.publisher.table.header.practice:
            await self._mark_used()

    async def _mark_used(self) -> None:
        if abs((now := time.time()) - self._marked_used) >= MARK_USE_SECONDS:
            self._marked_used = now
            await self._store.mark_used(self.id, now)

    async def _visit(self) -> None:
        self._visit_due = False
        lease = self._settings.heartbeat_seconds * LEASE_BEATS
        visit = await self._store.visit(self.id, self.presence.note(), lease)
        self._behind |= visit.head != self._commits.head
        self.presence.meet(visit.peers)
        self.presence.report("full" if visit.full else "up")
        self.quota.report(visit.seal.used)
        self._sealer.saw(visit)
        if visit.seal.deletions != self._deletions:
            self._deletions = visit.seal.deletions
            self.delay.forget_answers()

    def _heartbeat_due(self) -> None:
        """Renew the lease, and find anything that Pub/Sub lost."""
        self.notify(PEERS_CHANGED)
        loop = asyncio.get_running_loop()
        self._heartbeat = loop.call_later(self._settings.heartbeat_seconds, self._heartbeat_due)

    def _attendance_changed(self) -> None:
        self._used = time.monotonic()
        self.presence.changed()
        self.notify(PEERS_CHANGED)

    def _idle(self) -> bool:
        unused = not (self.publisher.subscribers.groups or self._commits.jobs)
        return unused and time.monotonic() - self._used > self._settings.idle_seconds

    async def _close(self, refusal: Refusal) -> None:
        self._heartbeat.cancel()
        self._deadline.set(None)
        self.delay.stop()
        self.cheers.stop()
        self._commits.fail(refusal)
        self.publisher.subscribers.dismiss_all(refusal)
        self.publisher.clear()
        with suppress(StoreDown, NoSuchTable):
            await self._store.visit(self.id, b"", 0)
