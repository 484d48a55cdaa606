"""Hands an upload to a worker process, so that no table waits while it is decoded."""

import asyncio
from tempfile import TemporaryFile
from typing import IO, Any, Literal

import msgpack
from starlette.requests import Request

from turnbuckle_engine.play import Refusal
from turnbuckle_server.app_state import AppState
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.web.bodies import copy_body
from turnbuckle_server.workers import worker

MAX_MEGABYTES = 64
PATIENCE_SECONDS = 120
READER = "turnbuckle_server.uploads.reader"

Kind = Literal["map", "music", "page", "portrait"]
# One at a time, so that the limit on one picture's memory holds for all of them.
_turn = asyncio.Lock()


async def read_upload(
    request: Request, kind: Kind, limit_mb: int = MAX_MEGABYTES
) -> dict[str, Any]:
    memory_mb = AppState.of(request).settings.picture_memory_mb
    return await read_in_worker(request, limit_mb, READER, kind, str(memory_mb))


async def read_in_worker(request: Request, limit_mb: int, *command: str) -> dict[str, Any]:
    """`command` is a module, which ends in `reader.answer`, and its arguments."""
    with TemporaryFile() as file:
        await copy_body(request, file, limit_mb * MEGABYTE)
        if not file.tell():
            raise Refusal("empty_upload")
        file.seek(0)
        return await read_file(file, *command)


async def read_file(file: IO[bytes], *command: str) -> dict[str, Any]:
    async with _turn:
        result: dict[str, Any] = msgpack.unpackb(await _run_reader(file, command))
    if "refused" in result:
        raise Refusal(result["refused"], **result["params"])
    return result


async def _run_reader(file: IO[bytes], command: tuple[str, ...]) -> bytes:
    async with worker(*command, stdin=file, seconds=PATIENCE_SECONDS) as reader:
        output, failed = await reader.read_all(), await reader.wait()
    if failed:
        raise Refusal("upload_too_heavy")
    return output
