"""The one module that reaches into uvicorn, whose version is pinned for it.

ASGI costs a queue, a task switch and a fresh frame for each message to each socket. A `Connection`
hands messages straight to its listener, and writes frames that were built once for many sockets.
"""

import asyncio
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Protocol, cast

from starlette.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from turnbuckle_server.transport.deflate import CROWD_WINDOW_BITS, OFFER, Deflate, compress_alone

EXTENSION = "turnbuckle.connection"
BACKLOG_BYTES = 512 * 1024
MAX_REASON_BYTES = 123
MAX_FRAGMENTS = 1024
WORTH_DEFLATING, WORTH_DEFLATING_ONCE = 1500, 400
BINARY, DEFLATED = 0x82, 0xC2


def frame(message: bytes, kind: int = BINARY) -> bytes:
    """RFC 6455 §5.2."""
    size = len(message)
    if size < 126:
        return struct.pack("!BB", kind, size) + message
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + message
    return struct.pack("!BBQ", kind, 127, size) + message


def _deflated(whole: bytes, compress: Callable[[bytes], bytes], from_size: int) -> bytes:
    if len(whole) < from_size:
        return whole
    header = 4 if whole[1] == 126 else 10
    return frame(compress(whole[header:]), DEFLATED)


def deflated_for_crowd(frames: Iterable[bytes]) -> bytes:
    """For every connection that `takes_crowd_frames`, and has never used `write_deflated`."""
    return b"".join([_deflated(each, compress_alone, WORTH_DEFLATING_ONCE) for each in frames])


class Http(H11Protocol):
    """uvicorn times only the silence after a response. This times the whole wait for a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def data_received(self, data: bytes) -> None:
        """The clock stops when a request's headers are whole, not at its first byte."""
        self.conn.receive_data(data)
        self.handle_events()


class Listener(Protocol):
    def received(self, message: bytes) -> None: ...

    def drain(self) -> None:
        """The server is stopping: finish what was begun, then close."""

    def lost(self) -> None: ...


class Connection(WebSocketsSansIOProtocol):
    listener: Listener | None = None
    corked: list[bytes] | None = None
    """While this is a list, writes wait in it."""
    _flowing = True
    _backlog = 0

    @staticmethod
    def of(scope: Scope) -> "Connection":
        return cast(Connection, scope["extensions"][EXTENSION]["connection"])

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [OFFER]
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        for deflate in self._agreed:
            deflate.inflated = 0
        super().data_received(data)

    @property
    def _agreed(self) -> list[Deflate]:
        return self.conn.extensions  # type: ignore[return-value]

    @cached_property
    def takes_crowd_frames(self) -> bool:
        return any(each.local_max_window_bits >= CROWD_WINDOW_BITS for each in self._agreed)

    async def run_asgi(self) -> None:
        """The application only shakes hands. Once it has set a listener its memory can go."""
        self.scope["extensions"][EXTENSION] = {"connection": self}
        try:
            with suppress(ClientDisconnected):
                await self.app(self.scope, self.receive, self.send)
        finally:
            del self.scope, self.request, self.response
            if self.listener is None:
                self.transport.close()

    def write(self, frames: bytes) -> None:
        """Never waits, for that would let one reader hold up a table; it drops the reader.

        Only what is added to a full buffer counts, so one large message evicts nobody.
        """
        if self.corked is not None:
            self.corked.append(frames)
        elif self._flowing:
            self.transport.write(frames)
        elif not (self.close_sent or self.disconnected):
            self._backlog += len(frames)
            self.transport.write(frames)
            if self._backlog > BACKLOG_BYTES:
                self.transport.abort()

    def write_deflated(self, frames: Iterable[bytes]) -> None:
        """The large ones are compressed, if the client can take that."""
        for deflate in self._agreed:
            frames = [_deflated(each, deflate.compress, WORTH_DEFLATING) for each in frames]
        self.write(b"".join(frames))

    def uncork(self) -> None:
        waiting, self.corked = self.corked, None
        if waiting:
            self.write(b"".join(waiting))

    def pause_writing(self) -> None:
        self._flowing = False

    def resume_writing(self) -> None:
        self._flowing, self._backlog = not self.close_sent, 0

    def connection_lost(self, exc: Exception | None) -> None:
        self._flowing = False
        super().connection_lost(exc)
        if self.listener is not None:
            listener, self.listener = self.listener, None
            listener.lost()

    def close(self, code: int, reason: str) -> None:
        """Close with a handshake, so that frames already written are read before the reason."""
        self.uncork()
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        self.conn.send_close(code, reason.encode()[:MAX_REASON_BYTES].decode(errors="ignore"))
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent, self._flowing = True, False
        self.close_timer = self.loop.call_later(2, self.transport.abort)

    def handle_ping(self) -> None:
        self.write(b"".join(self.conn.data_to_send()))

    def keepalive_timeout(self) -> None:
        """uvicorn would wait for the buffer to drain, which a dead peer's never does."""
        self.transport.abort()

    def handle_cont(self, event: Frame) -> None:
        """Empty fragments count for nothing against the limit on size."""
        if len(self.frames) < MAX_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.close(1009, "The message has too many fragments.")

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if self.listener is not None and not self.close_sent:
            self.listener.received(message)

    def shutdown(self) -> None:
        if self.listener is None or self.close_sent:
            super().shutdown()
        else:
            self.listener.drain()
