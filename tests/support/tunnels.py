"""Stand-ins for the tunnel programs. They open no tunnel, and files beside them steer them."""

import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

LASTING = "https://laptop.tailnet.invalid/"
APPROVAL = "https://login.tailscale.com/f/funnel?node=stand-in"


class StandIn:
    """While `held`, cloudflared is not ready and Tailscale waits for approval."""

    def __init__(self, folder, name, *, held=False):
        self.path = Path(folder, name)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "$0" "$@"\n')
        self.path.chmod(0o755)
        self.hold, self.signed_out = (self.path.with_suffix(f".{each}") for each in ("held", "out"))
        if held:
            self.hold.touch()

    @property
    def runs(self):
        """The `pid` and `arguments` of each start."""
        log = self.path.with_suffix(".runs")
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    @property
    def url(self):
        """cloudflared's, which is new at every start."""
        return f"https://run-{self.runs[-1]['pid']}.tunnel.invalid/"


def _tailscale(path):
    if path.with_suffix(".held").exists():
        print(f"Funnel is not enabled. To enable, visit:\n\n    {APPROVAL}\n", flush=True)
    while path.with_suffix(".held").exists():
        time.sleep(0.02)
    print(f"Available on the internet:\n\n{LASTING}", flush=True)
    time.sleep(600)


def _cloudflared(path, arguments):
    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            held = self.path == "/ready" and path.with_suffix(".held").exists()
            self.send_response(503 if held else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": f"run-{os.getpid()}.tunnel.invalid"}).encode())

        def log_message(self, *arguments):
            pass

    print("ERR a request to https://api.tunnel.invalid failed once", file=sys.stderr, flush=True)
    port = int(arguments[arguments.index("--metrics") + 1].removeprefix("127.0.0.1:"))
    HTTPServer(("127.0.0.1", port), Metrics).serve_forever()


def _main(path, arguments):
    if arguments == ["status", "--json"]:
        name = "" if path.with_suffix(".out").exists() else LASTING[8:-1] + "."
        return print(json.dumps({"Self": {"DNSName": name}}))
    with path.with_suffix(".runs").open("a") as log:
        log.write(json.dumps({"pid": os.getpid(), "arguments": arguments}) + "\n")
    return _tailscale(path) if path.name == "tailscale" else _cloudflared(path, arguments)


if __name__ == "__main__":
    _main(Path(sys.argv[1]), sys.argv[2:])
