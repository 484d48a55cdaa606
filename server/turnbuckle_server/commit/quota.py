"""A table's share of the store, so that one table cannot fill it for all."""

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import Viewer
from turnbuckle_server.fanout.publisher import ViewPublisher
from turnbuckle_server.fanout.subscribers import Credential
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.transport.frames import encode

WARN_AT = 0.8
# The GM can go on for a while, if only to remove whoever filled it. Up to an eighth of the quota
# may still be waiting to be sealed, and so counted, when players are stopped.
GM_ALLOWANCE = 1.25


class Quota:
    def __init__(self, limit: int, publisher: ViewPublisher) -> None:
        self.limit = limit
        self.used = 0
        self._publisher = publisher

    @property
    def full(self) -> bool:
        return self.used >= self.limit

    def require_room(self, viewer: Viewer) -> None:
        if self.used >= self.limit * (GM_ALLOWANCE if viewer.gm else 1):
            raise Refusal("table_full", limit=f"{self.limit / MEGABYTE:g}")

    def report(self, used: int) -> None:
        before, self.used = self._percent(), used
        if self._percent() != before:
            for credential in list(self._publisher.subscribers.groups):
                if self._is_gm(credential):
                    self._publisher.subscribers.send(credential, self._frame())

    def greeting(self, credential: Credential) -> bytes:
        return self._frame() if self._percent() and self._is_gm(credential) else b""

    def _percent(self) -> int | None:
        """None until it is worth a warning."""
        return (
            min(100, 100 * self.used // self.limit) if self.used >= self.limit * WARN_AT else None
        )

    def _frame(self) -> bytes:
        return encode(type="storage", percent=self._percent())

    def _is_gm(self, credential: Credential) -> bool:
        viewer = credential.viewer(self._publisher.table)
        return viewer is not None and viewer.gm
