"""Everything that one server process holds: its settings, games, store and open tables."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from typing import Any, cast
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from turnbuckle_engine.play import Refusal
from turnbuckle_server import metrics
from turnbuckle_server.commit.open_table import OpenTable
from turnbuckle_server.directory.expiry import SWEEP_SECONDS, delete_unused_practice
from turnbuckle_server.directory.organisers import Organisers
from turnbuckle_server.directory.owners import Owners
from turnbuckle_server.engine_context import load_games, new_id, new_key
from turnbuckle_server.logs import log
from turnbuckle_server.settings import Settings
from turnbuckle_server.share.tunnel import Tunnel
from turnbuckle_server.socket_counts import SocketCounts
from turnbuckle_server.store import Store, open_store
from turnbuckle_server.store.contract import HEAD_MOVED

TABLE_ID = re.compile(r"[a-z0-9]{12}")
CLOSE_SECONDS = 3


class AppState:
    def __init__(self, settings: Settings, store: Store, host_key: str) -> None:
        self.settings = settings
        self.store = store
        self.host_key = host_key
        self.games = load_games(settings.extra_games)
        self.organisers = Organisers(store)
        self.owners = Owners(store)
        self.tunnel = Tunnel(settings)
        self.sockets = SocketCounts(settings)
        # A whole table is held in memory while it is packed or unpacked, so one goes at a time.
        self.transfers = asyncio.Lock()
        self.picture_reads = WeakValueDictionary[tuple[str, str], asyncio.Task[bytes | None]]()
        self._open_tables: dict[str, OpenTable] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @staticmethod
    def of(connection: HTTPConnection[Any]) -> "AppState":
        return cast(AppState, connection.state.app)

    @property
    def public_url(self) -> str | None:
        return self.tunnel.url or self.settings.public_base

    def open_table(self, id: str) -> OpenTable:
        """Use it at once: one that is kept across a long await may have closed."""
        if id not in self._open_tables:
            if not TABLE_ID.fullmatch(id):
                raise Refusal("no_such_table")
            open_table = self._open_tables[id] = OpenTable(
                id, self.store, self.games, self.settings
            )
            task = asyncio.create_task(open_table.run(lambda: self._forget(id)))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            metrics.OPEN_TABLES.inc()
        return self._open_tables[id]

    async def free_table_id(self) -> str:
        """Practice tables are not counted, so they never crowd out a real one."""
        if len(await self.owners.managed_by(None)) >= self.settings.max_tables:
            raise Refusal("too_many_tables", limit=self.settings.max_tables)
        return new_id(12)

    async def delete(self, id: str) -> None:
        await self.store.delete(id)
        self.notify(id, HEAD_MOVED)

    def notify(self, id: str, message: bytes) -> None:
        if open_table := self._open_tables.get(id):
            open_table.notify(message)

    async def close_open_tables(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, id: str) -> None:
        del self._open_tables[id]
        metrics.OPEN_TABLES.dec()


@asynccontextmanager
async def open_app_state(settings: Settings) -> AsyncIterator[AppState]:
    stack = AsyncExitStack()
    try:
        store = await stack.enter_async_context(aclosing(await open_store(settings)))
        host_key = settings.host_key or await store.keep("host-key", new_key())
        state = AppState(settings, store, host_key)
        stack.push_async_callback(state.close_open_tables)
        stack.push_async_callback(state.tunnel.stop)
        store.serve(state.notify)
        store.upkeep.repeat(
            lambda: delete_unused_practice(store, state.owners, state.delete), SWEEP_SECONDS
        )
        yield state
    finally:
        # All that was acknowledged is stored already, so a silent store is not waited for.
        _, late = await asyncio.wait([asyncio.create_task(stack.aclose())], timeout=CLOSE_SECONDS)
        if late:
            log.warning("Stopping without an answer from the store")
