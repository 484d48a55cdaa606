"""Heavy work runs in a process of its own at the lowest priority, so that no table waits for it.

Threads do the waiting, since the event loop that serves on Windows has no subprocesses.
"""

import asyncio
import io
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from subprocess import PIPE, Popen
from typing import IO, cast

import psutil

# Windows has classes of priority, and the rest have niceness.
LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)


class Worker:
    def __init__(self, command: tuple[str, ...], stdin: IO[bytes]) -> None:
        self.process = Popen(command, stdin=stdin, stdout=PIPE)
        self._output = cast(io.BufferedReader, self.process.stdout)

    async def read_some(self) -> bytes:
        """Empty at the end of its output."""
        return await asyncio.to_thread(self._output.read1)

    async def read_all(self) -> bytes:
        return await asyncio.to_thread(self._output.read)

    async def wait(self) -> int:
        return await asyncio.to_thread(self.process.wait)

    def end(self) -> None:
        self.process.kill()
        asyncio.get_running_loop().run_in_executor(None, self._reap)

    def _reap(self) -> None:
        self.process.wait()
        self._output.close()


@asynccontextmanager
async def worker(
    module: str, *arguments: str, stdin: IO[bytes], seconds: float
) -> AsyncIterator[Worker]:
    """It is killed when the block ends, or if it overstays."""
    started = Worker((sys.executable, "-P", "-m", module, *arguments), stdin)
    overstay = asyncio.get_running_loop().call_later(seconds, started.process.kill)
    try:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(started.process.pid).nice(LOWEST_PRIORITY)
        yield started
    finally:
        overstay.cancel()
        started.end()
