"""What the host sees when the server starts: its link, printed and opened."""

import os
import sys
import webbrowser
from threading import Thread
from urllib.parse import quote

from turnbuckle_server.addresses import lan_urls, local_url
from turnbuckle_server.settings import Settings

ALONE = """Only this computer can reach the server, so its links will not work for friends yet.
  Internet:      press "Share online" on that page, or start with --share
  Same network:  restart with --host 0.0.0.0
  docs/hosting.md has the steps."""
NEARBY = """Friends on your network can reach it at {addresses}
For friends elsewhere, press "Share online" on that page, or start with --share."""
SHARING = "The address for friends follows below, once the tunnel answers."


def banner(settings: Settings, host_key: str) -> str:
    """A key that the host chose is not printed, since platforms keep this output as a log."""
    link = _host_link(settings, "<your TURNBUCKLE_HOST_KEY>" if settings.host_key else host_key)
    kept = "Redis" if settings.redis_url else settings.data_dir
    opening = f"Turnbuckle is running. Open this link to host, and keep it to yourself:\n\n  {link}"
    return "\n\n".join(filter(None, [opening, _reach(settings), f"Tables are kept in {kept}."]))


def open_browser(settings: Settings, host_key: str) -> None:
    """With no desktop, as over SSH, Python would start a text browser on this very terminal."""
    desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if settings.browser and desktop and sys.stdout.isatty():
        link = _host_link(settings, quote(host_key, safe=""))
        Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _host_link(settings: Settings, key: str) -> str:
    return f"{settings.public_base or local_url(settings)}#host={key}"


def _reach(settings: Settings) -> str:
    if settings.share:
        return SHARING
    if settings.public_url:
        return ""
    if settings.loopback:
        return ALONE
    return NEARBY.format(addresses=" or ".join(lan_urls(settings)) or "this computer's address")
