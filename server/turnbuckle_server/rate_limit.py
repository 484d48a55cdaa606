from time import monotonic

BURST_SECONDS = 2


class RateLimit:
    """A rate limit that allows a burst. A large cost is let through once and paid off after."""

    __slots__ = ("_filled", "_rate", "_size", "_tokens")

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._size = self._tokens = max(rate * BURST_SECONDS, 1)
        self._filled = monotonic()

    def take(self, cost: float = 1) -> bool:
        now = monotonic()
        self._tokens = min(self._size, self._tokens + (now - self._filled) * self._rate)
        self._filled = now
        if self._tokens < 1:
            return False
        self._tokens -= cost
        return True
