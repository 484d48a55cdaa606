"""A process's own Pub/Sub channel. It only hurries things: heartbeats cover what it loses."""

import asyncio
from contextlib import suppress
from typing import Any

from redis.exceptions import NoPermissionError

from turnbuckle_server.store.contract import Notify, StoreUnfit
from turnbuckle_server.store.redis.client import FAILURES, TIMEOUT_SECONDS, Client

QUIET_SECONDS = 3
RETRY_SECONDS = 0.25


async def require_channels(client: Client, channel: str) -> None:
    """A new user of Redis 7 has no channels, and would see other processes' moves only late."""
    try:
        await client.publish(channel, b"")
        async with client.pubsub() as subscription:
            await subscription.subscribe(channel)
            await subscription.get_message(timeout=TIMEOUT_SECONDS)
    except NoPermissionError as error:
        raise StoreUnfit(
            "The user in REDIS_URL may not publish or subscribe to Turnbuckle's channels. "
            "In redis-cli, run: ACL SETUSER <that user> &turnbuckle:* +@pubsub"
        ) from error


async def read_inbox(client: Client, channel: str, notify: Notify) -> None:
    while not _cancelled():
        with suppress(*FAILURES):
            async with client.pubsub() as subscription:
                await subscription.subscribe(channel)
                await _read(subscription, notify)
        await asyncio.sleep(RETRY_SECONDS)


async def _read(subscription: Any, notify: Notify) -> None:
    """Pass messages on, until the connection fails to answer a ping."""
    pinged = False
    while not _cancelled():
        message = await subscription.get_message(timeout=QUIET_SECONDS)
        if pinged and message is None:
            return
        pinged = message is None
        if pinged:
            await subscription.ping()
        elif message["type"] == "message":
            table, _, body = message["data"].partition(b" ")
            notify(table.decode(), body)


def _cancelled() -> bool:
    """On Python 3.11, redis-py loses a cancellation that comes while it is sending."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
