"""WebSocket compression (RFC 7692), used only for large patches.

One prompt is much like the last, and the compressor remembers the last 32 kB that it sent. So a
prompt's unchanging parts cross the wire once, and the client's own WebSocket puts them back.
"""

import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from websockets.exceptions import PayloadTooBig
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

INFLATED_BYTES_PER_READ = 1024 * 1024
FLUSH_MARK_BYTES = 4
CROWD_WINDOW_BITS = 11


def compress_alone(message: bytes) -> bytes:
    """It refers to no earlier message, so one result serves a whole crowd."""
    compressor = zlib.compressobj(wbits=-CROWD_WINDOW_BITS, memLevel=4)
    return (compressor.compress(message) + compressor.flush(zlib.Z_SYNC_FLUSH))[:-FLUSH_MARK_BYTES]


class Deflate(PerMessageDeflate):
    """It holds no memory until it first compresses, which for a spectator is never."""

    inflated = 0
    """Since the socket was last read. One read could otherwise inflate to hundreds of MB."""

    def __init__(self, agreed: PerMessageDeflate) -> None:
        super().__init__(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)
        self._flush = zlib.Z_FULL_FLUSH if agreed.local_no_context_takeover else zlib.Z_SYNC_FLUSH

    @cached_property
    def _compressor(self) -> Any:
        return zlib.compressobj(wbits=-self.local_max_window_bits, level=1, memLevel=5)

    def compress(self, message: bytes) -> bytes:
        data: bytes = self._compressor.compress(message) + self._compressor.flush(self._flush)
        return data[:-FLUSH_MARK_BYTES]

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        frame = super().decode(frame, max_size=max_size)
        self.inflated += len(frame.data)
        if self.inflated > INFLATED_BYTES_PER_READ:
            raise PayloadTooBig(self.inflated, INFLATED_BYTES_PER_READ)
        return frame


class DeflateOffer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], Deflate]:
        response, agreed = super().process_request_params(params, accepted_extensions)
        return response, Deflate(agreed)


OFFER = DeflateOffer(client_no_context_takeover=True)
