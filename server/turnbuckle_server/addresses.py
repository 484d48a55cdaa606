"""The addresses at which this server can be reached, read from the machine's interfaces."""

import socket
from ipaddress import ip_address

import psutil

from turnbuckle_server.settings import Settings

ALL_INTERFACES = ("0.0.0.0", "::", "")


def local_url(settings: Settings) -> str:
    return _url("localhost" if settings.host in ALL_INTERFACES else settings.host, settings.port)


def tunnel_target(settings: Settings) -> str:
    """By number, and from where uvicorn believes a forwarded address."""
    loopbacks = {"::": "::1", **dict.fromkeys(("0.0.0.0", "", "localhost"), "127.0.0.1")}
    return _url(loopbacks.get(settings.host, settings.host), settings.port).removesuffix("/")


def lan_urls(settings: Settings) -> list[str]:
    if settings.host not in ALL_INTERFACES:
        return [] if settings.loopback else [local_url(settings)]
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    entries = [
        entry for name, all_ in psutil.net_if_addrs().items() if name in up for entry in all_
    ]
    found = [ip_address(entry.address) for entry in entries if entry.family == socket.AF_INET]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    # Home routers hand out 192.168 addresses; containers and VPNs take the lower private ranges.
    usable.sort(key=lambda address: not str(address).startswith("192.168."))
    return [_url(str(address), settings.port) for address in usable]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
