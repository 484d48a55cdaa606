"""Runs a command until standard input closes, as it does even if the server is killed."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread

GRACE_SECONDS = 2


def _end_with_input(child: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(GRACE_SECONDS)
    child.kill()


def main() -> int:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: child.terminate())
    Thread(target=_end_with_input, args=[child], daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main())
