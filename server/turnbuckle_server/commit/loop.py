"""The commit loop's core: apply, commit, and only then publish and acknowledge.

No process owns a table. This one holds a copy at some head, and the store takes a commit only on
top of that head; otherwise the copy catches up and the jobs are applied again.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter

import msgpack

from turnbuckle_engine.play import AnyGame, Refusal
from turnbuckle_engine.table import (
    FORMAT,
    SYSTEM,
    Change,
    Context,
    Draft,
    Table,
    load_table,
    stored_format,
)
from turnbuckle_engine.table.actions.answers import is_unanswered
from turnbuckle_server import metrics
from turnbuckle_server.commit.applied_intents import AppliedIntents
from turnbuckle_server.engine_context import context, new_stamp
from turnbuckle_server.fanout.pending_batch import PendingBatch
from turnbuckle_server.fanout.publisher import ViewPublisher
from turnbuckle_server.logs import log
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import LAST_SEQ, Commit, Head, StoredChange
from turnbuckle_server.store.encoding.layout import Snapshot
from turnbuckle_server.store.encoding.receipts import was_lost

# After this many changes, or this long in the rules, other tables get their turn.
MAX_BATCH = 50
BATCH_SECONDS = 0.01


@dataclass(slots=True)
class Job:
    """`apply` may run more than once. `done` runs once, with the change's `seq` or the error."""

    apply: Callable[[Table, Context], Change | None]
    done: Callable[[int | Exception], None]
    receipt: str
    since: int = LAST_SEQ
    """A change that it was made after. Only a seat can send again what was applied long ago."""
    intent: object = None


class CommitLoop:
    _applied: AppliedIntents

    def __init__(
        self,
        id: str,
        store: Store,
        games: Mapping[str, AnyGame],
        publisher: ViewPublisher,
        committed: Callable[[Commit], None],
    ) -> None:
        self.id = id
        self.head: Head | None = None
        self.jobs: deque[Job] = deque()
        self._store = store
        self._games = games
        self._publisher = publisher
        self._committed = committed
        self._anchored = False
        self._outdated: list[str] = []
        """The stored documents, while they are in an older format."""

    async def load(self) -> None:
        opened = await self._store.load(self.id)
        held, head, documents = self.head, opened.head, opened.snapshot.documents
        lost = held is not None and was_lost(held, opened.receipts, head.seq)
        table = load_table(documents, self._games)
        self._publisher.clock.advance_to(_latest_time(table, opened.snapshot))
        self._publisher.reset(head.seq, table, opened.snapshot.events, rewound=lost)
        self.head, self._anchored = head, False
        self._applied = AppliedIntents(self.id, self._store, opened)
        self._outdated = list(documents) if stored_format(documents) != FORMAT else []
        if held and lost:
            self._tell_of_loss(held)

    async def settle(self) -> None:
        """Catch up with the store, and finish at least the jobs at the front of the queue."""
        while not await self._attempt():
            metrics.CONFLICTS.inc()

    def fail(self, error: Exception) -> None:
        while self.jobs:
            self.jobs.popleft().done(error)

    async def _attempt(self) -> bool:
        assert self.head is not None
        if not self._applied.complete and any(map(self._in_doubt, self.jobs)):
            await self._applied.fetch_older()
        batch, now = self._publisher.batch(), context(self._publisher.clock.now())
        changes: list[StoredChange] = []
        outcomes = [self._apply(job, batch, changes, now) for job in self._next_jobs()]
        commit, began = Commit(self.head, new_stamp(), changes), perf_counter()
        if stale := await self._store.commit(self.id, commit, waiting=bool(outcomes)):
            await self._catch_up(stale.missed)
        else:
            self._conclude(commit, batch, outcomes, perf_counter() - began)
        return not stale

    def _conclude(
        self, commit: Commit, batch: PendingBatch, outcomes: list[int | Exception], seconds: float
    ) -> None:
        with self._publisher.subscribers.corked():
            if commit.changes:
                self.head, self._anchored = commit.head, True
                self._applied.add(commit)
                self._committed(commit)
                metrics.COMMIT_SECONDS.observe(seconds)
                metrics.CHANGES.inc(len(commit.changes))
                self._publisher.show(batch)
            for outcome in outcomes:
                self.jobs.popleft().done(outcome)

    def _next_jobs(self) -> Iterator[Job]:
        """A resend waits for the next batch, by when its receipt is known."""
        taken, until = set[str](), perf_counter() + BATCH_SECONDS
        for job in self.jobs:
            if job.receipt in taken or len(taken) == MAX_BATCH:
                break
            taken.add(job.receipt)
            yield job
            if perf_counter() > until:
                break

    def _apply(
        self, job: Job, batch: PendingBatch, changes: list[StoredChange], now: Context
    ) -> int | Exception:
        """A refusal or a second ack waits for the commit too, as this copy may be out of date."""
        if (seq := self._applied.seq_of(job.receipt)) is not None:
            return seq
        if not self._applied.complete and self._in_doubt(job):
            return self._applied.failure
        try:
            if change := job.apply(batch.table, now):
                changes.append(self._stored_change(job, change, batch, now, first=not changes))
        except Refusal as refusal:
            return refusal
        except Exception:
            metrics.FAULTS.inc()
            log.exception("A change raised and was not committed", extra={"table": self.id})
            return Refusal("server_fault")
        return batch.seq

    def _in_doubt(self, job: Job) -> bool:
        """Whether it may be a resend of an intent whose id is not at hand."""
        return self._applied.in_doubt(job.receipt, job.since) and not is_unanswered(
            self._publisher.table, job.intent
        )

    def _stored_change(
        self, job: Job, change: Change, batch: PendingBatch, now: Context, *, first: bool
    ) -> StoredChange:
        """The first change since loading also stores what loading migrated, and a checkpoint."""
        at, written = round(now.now * 1000), change.written
        anchor = first and not self._anchored
        if anchor and self._outdated:
            written = dict.fromkeys(self._outdated) | written | change.table.stored
        return StoredChange(at, job.receipt, written, batch.record(change, at, anchor=anchor))

    async def _catch_up(self, missed: list[Commit]) -> None:
        held = self.head
        # A commit by another release may be unreadable alone; loading migrates it or says why not.
        with suppress(Refusal):
            for commit in missed:
                if commit.base == self.head:
                    self._follow(commit)
                    await asyncio.sleep(0)
        if self.head == held:
            await self.load()

    def _follow(self, commit: Commit) -> None:
        batch = self._publisher.batch()
        for change in commit.changes:
            batch.follow(change)
            self._publisher.clock.advance_to(change.at / 1000)
        self.head = commit.head
        self._applied.add(commit)
        self._publisher.show(batch)

    def _tell_of_loss(self, held: Head) -> None:
        metrics.REWINDS.inc()
        log.warning("The store has lost this table's latest moves", extra={"table": self.id})
        self.jobs.appendleft(Job(_moves_lost, lambda _: None, f"lost:{held.stamp}"))


def _latest_time(table: Table, snapshot: Snapshot) -> float:
    """A table that has just been imported or restored has only its events to say."""
    told = (msgpack.unpackb(row.data)["at"] for row in snapshot.events[-1:])
    changed = (at / 1000 for at in (snapshot.at, *told))
    opened = (prompt.opened for prompt in table.prompts.open)
    return max(table.header.created, table.control.since, *opened, *changed)


def _moves_lost(table: Table, context: Context) -> Change:
    draft = Draft(table, SYSTEM, context)
    draft.tell("table.moves_lost")
    return draft.finish("moves_lost")
