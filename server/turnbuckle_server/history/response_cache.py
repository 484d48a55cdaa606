"""A table's latest answers, so that a crowd which asks for one replay has it built once."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

KEPT = 4


class ResponseCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, bytes] = {}
        # One at a time, so that spectators cannot take the process from the players.
        self._building = asyncio.Lock()

    async def fetch(self, key: Hashable, build: Callable[[], Awaitable[bytes]]) -> bytes:
        if key not in self._kept:
            async with self._building:
                if key not in self._kept:
                    self._kept = {**dict(list(self._kept.items())[1 - KEPT :]), key: await build()}
        return self._kept[key]
