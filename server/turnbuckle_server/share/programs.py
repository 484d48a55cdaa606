"""How each tunnel program is found, started and asked for its address. These calls block."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from turnbuckle_engine.play import Refusal

Name = Literal["tailscale", "cloudflared"]
ASK_SECONDS = 5
HOSTNAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9.:-]*")
# Installers put them here, and a server that is already running has the PATH from before.
USUAL_FOLDERS = {
    "win32": [r"C:\Program Files\Tailscale", r"C:\Program Files (x86)\cloudflared"],
    "darwin": ["/Applications/Tailscale.app/Contents/MacOS", "/opt/homebrew/bin"],
}
INSTALL_COMMANDS = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}
LINUX_INSTALL_COMMAND = (
    "curl -fsSL https://tailscale.com/install.sh | sh && sudo tailscale up --operator=$USER"
)


class Progress(NamedTuple):
    url: str | None = None
    """The public address, while it answers."""
    approval_url: str | None = None
    """A page at which the host must first allow it."""


class Program(Protocol):
    command: list[str]

    def __init__(self, path: str, target: str) -> None: ...

    def progress(self, output: str) -> Progress: ...


class Tailscale:
    def __init__(self, path: str, target: str) -> None:
        self.command = [path, "funnel", target.removeprefix("http://127.0.0.1:")]
        self._url = f"https://{self._lasting_name(path)}"
        self._announced = False

    def progress(self, output: str) -> Progress:
        self._announced |= self._url in output
        if self._announced:
            return Progress(f"{self._url}/")
        approval = re.search(r"https://login\.tailscale\.com/\S+", output)
        return Progress(approval_url=approval[0] if approval else None)

    @staticmethod
    def _lasting_name(path: str) -> str:
        with suppress(OSError, subprocess.SubprocessError, ValueError, LookupError, TypeError):
            said = subprocess.check_output([path, "status", "--json"], timeout=ASK_SECONDS)
            if name := HOSTNAME.fullmatch(json.loads(said)["Self"]["DNSName"]):
                return name[0].removesuffix(".")
        raise Refusal("tailscale_signed_out")


class Cloudflared:
    def __init__(self, path: str, target: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as unused:
            self._metrics = f"127.0.0.1:{unused.getsockname()[1]}"
        # The host's own configuration would override `--url`.
        empty = str(Path(__file__).with_name("cloudflared.yml"))
        self.command = [
            *(path, "tunnel", "--config", empty, "--no-autoupdate", "--metrics", self._metrics),
            *("--grace-period", "1s", "--url", target),
        ]

    def progress(self, output: str) -> Progress:
        """Its output is no guide, for its errors name another address of the same domain."""
        with suppress(OSError, HTTPException, ValueError, LookupError, TypeError):
            if name := HOSTNAME.fullmatch(json.loads(self._get("/quicktunnel"))["hostname"]):
                self._get("/ready")
                return Progress(f"https://{name[0]}/")
        return Progress()

    def _get(self, path: str) -> bytes:
        with closing(HTTPConnection(self._metrics, timeout=ASK_SECONDS)) as connection:
            connection.request("GET", path)
            if (response := connection.getresponse()).status != 200:
                raise HTTPException(response.status)
            return response.read()


PROGRAMS: dict[Name, type[Program]] = {"tailscale": Tailscale, "cloudflared": Cloudflared}
"""The one with a lasting address comes first."""


def installed(folders: str | None) -> dict[Name, str]:
    """The path of each, from these folders or else from the usual ones."""
    path = folders or os.pathsep.join([*os.get_exec_path(), *USUAL_FOLDERS.get(sys.platform, [])])
    return {name: found for name in PROGRAMS if (found := shutil.which(name, path=path))}


def install_command() -> str:
    return INSTALL_COMMANDS.get(sys.platform, LINUX_INSTALL_COMMAND)
