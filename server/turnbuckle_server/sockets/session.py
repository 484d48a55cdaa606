"""One socket's conversation, from its hello to its close."""

from functools import partial

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import Change, Context, Table, admit, answer_query, apply_intent
from turnbuckle_server import metrics
from turnbuckle_server.app_state import AppState
from turnbuckle_server.commit.loop import Job
from turnbuckle_server.commit.open_table import OpenTable
from turnbuckle_server.engine_context import new_stamp
from turnbuckle_server.fanout.subscribers import Credential
from turnbuckle_server.logs import log
from turnbuckle_server.rate_limit import RateLimit, SeatRates
from turnbuckle_server.refusals import as_refusal, close_code, describe, message
from turnbuckle_server.transport import frames
from turnbuckle_server.transport.connection import Connection
from turnbuckle_server.transport.frames import Cheer, Hello, Intent, Ping, Query, Signal, encode

CHEERS_PER_SECOND = 1
# A frame counts once more against the flood limit for each of these in its size.
BYTES_PER_COUNT = 512
MAX_TABS = 32
PONG = encode(type="pong")


class Session:
    open_table: OpenTable
    credential: Credential

    def __init__(
        self, connection: Connection, state: AppState, table_id: str, source: str | None
    ) -> None:
        self.connection = connection
        self._state = state
        self._table_id = table_id
        self._source = source
        state.sockets.add(source)
        metrics.SOCKETS.inc()
        self._greeted = self._joined = self._over = self._draining = False
        self._early: list[bytes] = []
        self._unanswered = 0
        self._cheers = RateLimit(CHEERS_PER_SECOND)
        self._flood = RateLimit(4 * state.settings.intents_per_second + 500)
        self._hello_timer = connection.loop.call_later(
            state.settings.hello_seconds, lambda: self.dismiss(Refusal("no_hello"))
        )

    def received(self, data: bytes) -> None:
        if not self._flood.take(1 + len(data) // BYTES_PER_COUNT):
            self.dismiss(Refusal("flooding"))
        elif self._greeted and not self._joined:
            self._early.append(data)
        else:
            self._read(data)

    def dismiss(self, refusal: Refusal) -> None:
        self._reject(None, refusal)
        self.connection.close(close_code(refusal), message(refusal))
        self._end()

    def drain(self) -> None:
        self._draining = True
        if not self._unanswered:
            self.dismiss(Refusal("restarting"))

    def lost(self) -> None:
        self._end()
        self._state.sockets.remove(self._source)
        metrics.SOCKETS.dec()

    def _end(self) -> None:
        self._hello_timer.cancel()
        if self._joined and not self._over:
            self.open_table.leave(self.credential, self)
        self._over = True

    def _read(self, data: bytes) -> None:
        id = None
        try:
            fields = frames.unpack(data)
            id = frames.frame_id(fields)
            self._handle(frames.parse(fields), len(data))
        except Exception as error:
            self._refuse(id if self._joined else None, error)

    def _handle(self, frame: frames.ClientFrame, size: int) -> None:
        if isinstance(frame, Ping):
            self.connection.write(PONG)
            return
        if isinstance(frame, Hello) == self._greeted:
            raise Refusal("hello_first")
        match frame:
            case Hello():
                self._greet(frame)
            case Intent():
                self._rates.spend(size)
                self._intend(frame)
            case Query():
                self._rates.spend()
                if self.open_table.publisher.holds(self.credential):
                    raise Refusal("delayed")
                table = self.open_table.publisher.table
                result = answer_query(table, self.credential.require_viewer(table), frame.query)
                self.connection.write(encode(type="result", id=frame.id, result=result))
            case Cheer() if self.credential.seat is None and self._cheers.take():
                self.open_table.cheers.cheer(frame)
            case Signal() if self._rates.signals.take():
                self.open_table.signals.send(
                    self, self.credential.require_viewer(self.open_table.publisher.table), frame
                )

    def _greet(self, hello: Hello) -> None:
        def seat(table: Table, context: Context) -> Change | None:
            viewer, change = admit(
                table,
                hello.key,
                hello.name or "",
                hello.seat_token,
                context,
                device=hello.device,
                present=self.open_table.presence.seats,
            )
            seats = (change.table if change else table).seats
            self.credential = Credential(
                viewer.seat, seats[viewer.seat].token if viewer.seat else hello.key
            )
            return change

        self._hello_timer.cancel()
        self._greeted = True
        self.open_table = self._state.open_table(self._table_id)
        self._submit(Job(seat, partial(self._join, hello.since), new_stamp()))

    def _join(self, since: int | None, outcome: int | Exception) -> None:
        try:
            if isinstance(outcome, Exception):
                raise as_refusal(outcome)
            if not self._over:
                self._require_place()
                self.open_table.enter(self.credential, self, since)
                self._joined = True
        except Exception as error:
            self._refuse(None, error)
        while self._early and not self._over:
            self._read(self._early.pop(0))
        self._answered()

    def _require_place(self) -> None:
        present = len(self.open_table.publisher.subscribers.groups.get(self.credential, ()))
        if self.credential.seat and present >= MAX_TABS:
            raise Refusal("too_many_tabs", limit=MAX_TABS)
        if present >= (limit := self._state.settings.max_spectators) and not self.credential.seat:
            raise Refusal("too_many_spectators", limit=limit)

    def _intend(self, frame: Intent) -> None:
        credential = self.credential

        def apply(table: Table, context: Context) -> Change:
            viewer = credential.require_viewer(table)
            self.open_table.quota.require_room(viewer)
            return apply_intent(table, viewer, frame.intent, context)

        if self._draining:
            raise Refusal("restarting")
        receipt = f"{credential.seat}:{frame.id}"
        done = partial(self._acknowledge, frame.id)
        self._submit(Job(apply, done, receipt, frame.since, frame.intent))

    def _acknowledge(self, id: str, outcome: int | Exception) -> None:
        """This runs in the table's own task, so nothing may be raised from here."""
        try:
            if isinstance(outcome, Exception):
                self._reject(id, as_refusal(outcome))
            else:
                self.connection.write(encode(type="ack", id=id, seq=outcome))
        except Exception as error:
            self._refuse(id, error)
        self._answered()

    @property
    def _rates(self) -> SeatRates:
        return self.open_table.rates[self.credential.seat]

    def _submit(self, job: Job) -> None:
        self._unanswered += 1
        self.open_table.submit(job)

    def _answered(self) -> None:
        self._unanswered -= 1
        if self._draining:
            self.drain()

    def _refuse(self, id: str | None, error: Exception) -> None:
        """A refusal that cannot name its frame ends the conversation."""
        if not isinstance(error, Refusal):
            metrics.FAULTS.inc()
            log.exception("A frame raised", extra={"table": self._table_id})
        if id is None:
            self.dismiss(as_refusal(error))
        else:
            self._reject(id, as_refusal(error))

    def _reject(self, id: str | None, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.connection.write(encode(type="reject", id=id, **describe(refusal)))
