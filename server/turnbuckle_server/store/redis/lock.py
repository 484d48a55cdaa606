"""A lock among processes. It lapses by itself, in case its holder is killed."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from turnbuckle_server.store.contract import StoreDown
from turnbuckle_server.store.redis.calls import Lane, Script

LAPSE_MILLISECONDS = 5000
RENEW_SECONDS, POLL_SECONDS = 1, 0.02
LOCK = Script("lock")


@asynccontextmanager
async def lock(lane: Lane, name: str) -> AsyncIterator[None]:
    """redis-py's own lock would raise its errors past `Lane`, and fail on a full Redis."""
    holder = secrets.token_hex(8)

    async def hold(milliseconds: int) -> bool:
        return bool(await lane.run(LOCK, [f"turnbuckle:lock:{name}"], holder, milliseconds))

    async def renew() -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(StoreDown):
                await hold(LAPSE_MILLISECONDS)

    while not await hold(LAPSE_MILLISECONDS):
        await asyncio.sleep(POLL_SECONDS)
    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewing.cancel()
        with suppress(StoreDown):
            await hold(0)
