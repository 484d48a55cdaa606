"""Deleting practice tables a day after their last use. Any number of processes may do it."""

import time
from collections.abc import Awaitable, Callable

from turnbuckle_server.directory.owners import Owners
from turnbuckle_server.logs import log
from turnbuckle_server.store import Store

PRACTICE_SECONDS = 24 * 3600
SWEEP_SECONDS = 60


async def delete_unused_practice(
    store: Store, owners: Owners, delete: Callable[[str], Awaitable[None]]
) -> None:
    cutoff = time.time() - PRACTICE_SECONDS
    for id, each in (await owners.all()).items():
        if each.practice and each.created < cutoff and await store.last_used(id) < cutoff:
            await delete(id)
            log.info("Practice table expired", extra={"table": id})
