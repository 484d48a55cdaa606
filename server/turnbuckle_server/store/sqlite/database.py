"""One SQLite file, used from one thread in batched transactions."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from turnbuckle_server.store.backend import Fields
from turnbuckle_server.store.batcher import Batcher
from turnbuckle_server.store.contract import (
    NoSuchTable,
    StoreDamaged,
    StoreDown,
    StoreFull,
    StoreUnfit,
)
from turnbuckle_server.store.sqlite.files import connect, is_damage, lock, release_reserve
from turnbuckle_server.store.sqlite.space import Space, is_full

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]


class Database:
    def __init__(self, folder: Path, *, exclusive: bool) -> None:
        try:
            try:
                self._open(folder, exclusive=exclusive)
            except sqlite3.Error as error:
                if not is_full(error):
                    raise
                release_reserve(folder)
                self._open(folder, exclusive=exclusive)
        except (OSError, sqlite3.Error) as error:
            raise StoreUnfit(
                f"Cannot keep tables in {folder}: {error}. Choose another folder with --data-dir."
            ) from error
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._batcher = Batcher[Work[object]](lambda batch: self._in_thread(self._transact, batch))

    def _open(self, folder: Path, *, exclusive: bool) -> None:
        with ExitStack() as stack:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if exclusive:
                stack.enter_context(closing(lock(folder)))
            self._connection = stack.enter_context(closing(connect(folder, check=exclusive)))
            self._space = Space(folder, self._connection, reserve=exclusive)
            self._files = stack.pop_all()

    async def do(self, work: Work[Result]) -> Result:
        """Run `work` in a transaction, and return once that is on disk."""
        result: Result = await self._batcher.submit(work)
        return result

    async def query(self, sql: str, *values: object) -> list[Any]:
        return await self.do(lambda db: db.execute(sql, values).fetchall())

    async def add(self, work: Work[Result], fields: Fields, *, makes_room: bool = False) -> Result:
        """For work that writes these. Once some has found none, all waits until there is plenty."""
        if makes_room:
            return await self.make_room(work)
        if await self.is_full() or not self._space.takes(sum(map(len, fields.values()))):
            raise StoreFull(self._space.cause)
        return await self.do(work)

    async def make_room(self, work: Work[Result]) -> Result:
        """For work that frees space, though it needs a little first."""
        try:
            return await self.do(work)
        except StoreFull:
            return await self.alone(lambda db: self._space.with_reserve(lambda: _run(db, work)))

    async def alone(self, work: Work[Result]) -> Result:
        """Run `work` outside any transaction."""
        try:
            return await self._in_thread(work, self._connection)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    async def shrink(self) -> None:
        """Give free pages back to the disk, in steps between which other work goes on."""
        while await self.alone(lambda _: self._space.shrink()):
            pass

    async def is_full(self) -> bool:
        return self._space.full and not await self.alone(lambda _: self._space.look_for_more())

    async def close(self) -> None:
        await self._batcher.finish()
        self._thread.shutdown()
        self._files.close()

    async def _in_thread(self, work: Callable[..., Result], argument: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, argument)

    def _transact(self, batch: list[Work[object]]) -> list[object]:
        """If the batch fails, each call is tried alone, so that only those at fault fail."""
        with suppress(sqlite3.Error):
            self._space.follow_limit()
            return _run(self._connection, lambda db: [_attempt(db, work) for work in batch])
        self._space.empty_log()
        return [self._retry(work) for work in batch]

    def _retry(self, work: Work[object]) -> object:
        try:
            return _run(self._connection, lambda db: _attempt(db, work))
        except sqlite3.Error as error:
            self._space.full |= is_full(error)
            return self._failure(error)

    def _failure(self, error: sqlite3.Error) -> Exception:
        if is_damage(error):
            return StoreDamaged(f"the SQLite file is damaged: {error}")
        return StoreFull(self._space.cause) if is_full(error) else StoreDown(str(error))


def _run(connection: sqlite3.Connection, work: Work[Result]) -> Result:
    with connection:
        connection.execute("BEGIN")
        return work(connection)


def _attempt(connection: sqlite3.Connection, work: Work[object]) -> object:
    try:
        return work(connection)
    except NoSuchTable as error:
        return error
