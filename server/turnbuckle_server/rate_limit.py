"""How fast a socket, a seat or an address may send."""

from time import monotonic

from turnbuckle_engine.play import Refusal

SIGNALS_PER_SECOND = 40
BYTES_PER_INTENT = 200
"""What a seat's intents may average, if it sends them as fast as it may."""


class RateLimit:
    """It allows a burst. A large cost is let through once and paid off after."""

    __slots__ = ("_filled", "_size", "_tokens", "rate")

    def __init__(self, rate: float, burst_seconds: float = 2) -> None:
        self.rate = rate
        self._size = self._tokens = max(rate * burst_seconds, 1)
        self._filled = monotonic()

    def take(self, cost: float = 1) -> bool:
        now = monotonic()
        self._tokens = min(self._size, self._tokens + (now - self._filled) * self.rate)
        self._filled = now
        if self._tokens < 1:
            return False
        self._tokens -= cost
        return True


class SeatRates:
    """Shared by all of a seat's sockets, so that more tabs or reconnecting gain nothing."""

    def __init__(self, intents_per_second: float) -> None:
        self.signals = RateLimit(SIGNALS_PER_SECOND)
        self._requests = RateLimit(intents_per_second)
        self._bytes = RateLimit(intents_per_second * BYTES_PER_INTENT, burst_seconds=60)

    def spend(self, size: int = 0) -> None:
        """Count one intent of this many bytes, or one query."""
        if not self._requests.take():
            raise Refusal("too_fast", limit=f"{self._requests.rate:g}")
        if size and not self._bytes.take(size):
            raise Refusal("too_much", limit=f"{self._bytes.rate / 1000:g}")
