"""A tunnel program while it runs."""

import asyncio
import sys
from collections import deque
from collections.abc import Sequence
from subprocess import PIPE, STDOUT, Popen
from threading import Thread

from turnbuckle_server.share import supervisor

KEPT_LINES = 40
LINE_BYTES = 1000


class TunnelProcess:
    def __init__(self, command: Sequence[str]) -> None:
        supervised = (sys.executable, "-P", supervisor.__file__, *command)
        self._process = Popen(supervised, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
        self._lines: deque[str] = deque(maxlen=KEPT_LINES)
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def output(self) -> str:
        """Its latest lines."""
        return "".join(self._lines.copy())

    async def aclose(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        await asyncio.to_thread(self._process.wait)
        await asyncio.to_thread(self._reader.join, supervisor.GRACE_SECONDS)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(LINE_BYTES):
                self._lines.append(line.decode(errors="replace"))
