"""Where tables live: Redis when there is a URL for it, and otherwise SQLite."""

from contextlib import AsyncExitStack

from turnbuckle_server.settings import Settings
from turnbuckle_server.store.backend import Backend
from turnbuckle_server.store.blobs import USES_OBJECTS
from turnbuckle_server.store.contract import StoreUnfit
from turnbuckle_server.store.format1 import upgrade
from turnbuckle_server.store.objects import Objects
from turnbuckle_server.store.redis.backend import RedisBackend
from turnbuckle_server.store.sqlite.backend import SqliteBackend
from turnbuckle_server.store.store import Store

__all__ = ["Store", "open_store"]


async def open_store(settings: Settings, *, reading: bool = False) -> Store:
    """Open the configured store. One opened only for `reading` may sit beside a running server."""
    objects = Objects(settings.blob_url) if settings.blob_url else None
    store = Store(await _open_backend(settings, reading=reading), objects)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.aclose)
        if objects is None and await store.backend.record(USES_OBJECTS):
            raise StoreUnfit(
                "These tables keep their pictures and history in an object store. "
                "Name it with --blob-url (TURNBUCKLE_BLOB_URL)."
            )
        if not reading:
            await upgrade(store.blobs)
        stack.pop_all()
    return store


async def _open_backend(settings: Settings, *, reading: bool) -> Backend:
    if settings.redis_url is None:
        return SqliteBackend(settings.data_dir, exclusive=not reading)
    return await RedisBackend.open(
        settings.redis_url,
        verify_tls=settings.redis_verify_tls,
        durable=not (settings.disposable or reading),
        channels=not reading,
    )
