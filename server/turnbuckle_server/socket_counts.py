"""A process's open sockets, in all and by where they come from."""

from collections import Counter
from ipaddress import IPv6Address, ip_address, ip_network

from turnbuckle_engine.play import Refusal
from turnbuckle_server.settings import Settings


def source_of(host: str) -> str | None:
    """None for a local address, which may be a proxy that everyone comes through."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    # One IPv6 subscriber has a whole /64 at least.
    network = ip_network((address, 64 if address.version == 6 else 32), strict=False)
    return str(network) if address.is_global else None


class SocketCounts:
    """A socket past its source's share is left out of the total while it is being closed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._total = 0
        self._by_source: Counter[str | None] = Counter()

    def add(self, source: str | None) -> None:
        self._by_source[source] += 1
        self._total += not self._past_share(source)

    def remove(self, source: str | None) -> None:
        self._total -= not self._past_share(source)
        self._by_source[source] -= 1
        if not self._by_source[source]:
            del self._by_source[source]

    def refusal(self, source: str | None) -> Refusal | None:
        """Why the socket that was just added cannot stay."""
        if self._past_share(source):
            return Refusal("address_full", limit=self._settings.max_sockets_per_address)
        if self._total > self._settings.max_sockets:
            return Refusal("server_full", limit=self._settings.max_sockets)
        return None

    def _past_share(self, source: str | None) -> bool:
        share = self._settings.max_sockets_per_address
        return source is not None and self._by_source[source] > share
