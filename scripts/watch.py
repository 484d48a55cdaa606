"""What `scripts/dev` runs: the client is rebuilt, and the server restarted, as files are saved."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from watchfiles import DefaultFilter, watch

WATCHED = [Path(name).resolve() for name in ("client/src", "client/build", "engine", "server")]
SOURCES = DefaultFilter(
    ignore_dirs=[*DefaultFilter.ignore_dirs, "static"],
    ignore_entity_patterns=[*DefaultFilter.ignore_entity_patterns, r"\.gen\.ts$"],
)


def build_client() -> None:
    """A build that fails prints why, and leaves the last one in place."""
    environment = {**os.environ, "RELOAD_ON_REBUILD": "1"}
    subprocess.run([sys.executable, "client/build/bundle.py"], env=environment)


def start_server(*flags: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "turnbuckle_server", "serve", *sys.argv[1:], *flags]
    return subprocess.Popen(command)


def stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    server.wait()


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    build_client()
    server = start_server()
    try:
        for changes in watch(*WATCHED, watch_filter=SOURCES):
            saved = [Path(path) for _, path in changes]
            in_client = [path.is_relative_to(Path("client").resolve()) for path in saved]
            if not all(in_client):
                stop(server)
                server = start_server("--no-browser")
            if any(in_client) or any(path.parent.name == "text" for path in saved):
                build_client()
    finally:
        stop(server)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
