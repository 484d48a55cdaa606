"""A table's deadline. Every process sets one; the first to commit moves it for the rest."""

import asyncio
from collections.abc import Callable

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import Change, Context, Table, deadline, fire, halt
from turnbuckle_server.clock import Clock
from turnbuckle_server.commit.loop import Job
from turnbuckle_server.engine_context import build, new_stamp

RETRY_SECONDS = 2


class DeadlineTimer:
    def __init__(self, submit: Callable[[Job], None], clock: Clock) -> None:
        self._submit = submit
        self._clock = clock
        self._due: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._not_before = 0.0

    def set(self, table: Table | None) -> None:
        due = None if table is None else deadline(table, build())
        if due == self._due:
            return
        if self._timer is not None:
            self._timer.cancel()
        self._due = due
        if due is not None:
            delay = max(due, self._not_before) - self._clock.now()
            self._timer = asyncio.get_running_loop().call_later(delay, self._expire)

    def _expire(self) -> None:
        self._submit(Job(_fire_if_due, self._expired, new_stamp()))

    def _expired(self, outcome: int | Exception) -> None:
        self.set(None)
        if isinstance(outcome, Exception):
            self._not_before = self._clock.now() + RETRY_SECONDS
        if isinstance(outcome, Refusal):
            self._submit(Job(_halt_once, lambda _: None, new_stamp()))


def _fire_if_due(table: Table, context: Context) -> Change | None:
    change = fire(table, context)
    return change if change.written else None


def _halt_once(table: Table, context: Context) -> Change | None:
    return None if deadline(table, context.build) is None else halt(table, context)
