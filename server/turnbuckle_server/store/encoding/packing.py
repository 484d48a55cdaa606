"""Typed values as msgpack, plain or compressed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

import msgspec

from turnbuckle_server.store.contract import StoreDamaged

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Value = TypeVar("Value")
QUICK, THOROUGH = 1, 6

pack = msgspec.msgpack.Encoder().encode


def unpack(data: bytes, shape: type[Value]) -> Value:
    with _readable():
        value: Value = _decoder(shape).decode(data)  # type: ignore[arg-type]
        return value


def _options(level: int) -> dict[int, int]:
    parameter = zstd.CompressionParameter
    return {parameter.compression_level: level, parameter.checksum_flag: 1}


def compress(data: bytes) -> bytes:
    return zstd.compress(data, options=_options(THOROUGH))


_ENTRIES = zstd.ZstdCompressor(options=_options(QUICK))


def compress_entry(data: bytes) -> bytes:
    """Commits share a compressor, since making one costs more than a small frame does."""
    return _ENTRIES.compress(data, _ENTRIES.FLUSH_FRAME)


def decompress(data: bytes) -> bytes:
    with _readable():
        return zstd.decompress(data)


def unpacked_size(data: bytes) -> int:
    with _readable():
        return zstd.get_frame_info(data).decompressed_size or 0


@cache
def _decoder(shape: type) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(shape)


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (zstd.ZstdError, msgspec.DecodeError) as error:
        raise StoreDamaged(f"a stored record cannot be read: {error}") from error
