"""A table's time, which never goes back, for timers and the spectators' delay are stored in it."""

import time


class Clock:
    """The machine's clock, unless that is behind; then it counts on from the latest time known."""

    def __init__(self) -> None:
        self._lead = time.time() - time.monotonic()

    def now(self) -> float:
        self.advance_to(time.time())
        return time.monotonic() + self._lead

    def advance_to(self, seconds: float) -> None:
        self._lead = max(self._lead, seconds - time.monotonic())
