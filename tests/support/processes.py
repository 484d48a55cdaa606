"""Child processes and ports for tests."""

import os
import signal
import socket
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 60
_held = []


def free_port():
    """A loopback port that no other test can be given, even while its server is down.

    The socket stays bound but never listens, which lets a server with SO_REUSEADDR share it.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    _held.append(holder)
    return holder.getsockname()[1]


def release_ports():
    while _held:
        _held.pop().close()


def wait_until(condition, what):
    """Poll for something outside this process that gives no signal."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


class Child:
    """A process that can be killed and started again. Subclasses say how, and when it is ready."""

    process = None
    environment = None

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log_path = self.folder / "output.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *error):
        self.kill()

    @property
    def output(self):
        return self.log_path.read_text()

    def launch(self):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=self.environment,
                start_new_session=True,
            )
        return self

    def await_ready(self):
        wait_until(lambda: self.process.poll() is not None or self.ready(), self.command()[0])
        assert self.process.poll() is None, self.output
        return self

    def start(self):
        return self.launch().await_ready()

    def kill(self):
        """SIGKILL, to the process and any workers of its own."""
        if self.process is not None and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def stop(self):
        """SIGTERM, and wait for the end."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        return self.start()
