"""The embedded store. It serves one process, so it has no peers."""

import asyncio
import json
import time
from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection
from weakref import WeakValueDictionary

from turnbuckle_server.store.backend import Fields
from turnbuckle_server.store.contract import NoSuchTable, Notify, Visit
from turnbuckle_server.store.encoding.layout import new_token, read_head, read_seal
from turnbuckle_server.store.sqlite.database import Database
from turnbuckle_server.store.sqlite.format1 import OldSqliteTables

LIVE = ""
KEY = "(SELECT key FROM tables WHERE id = ? AND draft = ?)"
# Few enough that deleting them fits in the reserve of a full disk.
FIELDS_DELETED_AT_ONCE = 32


class SqliteBackend:
    def __init__(self, folder: Path, *, exclusive: bool = True) -> None:
        self._database = Database(folder, exclusive=exclusive)
        self.old = OldSqliteTables(self._database)
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def aclose(self) -> None:
        await self._database.close()

    async def ping(self) -> None:
        await self._database.query("SELECT 1 FROM tables LIMIT 1")

    async def record(self, name: str) -> str | None:
        found = await self._database.query("SELECT value FROM kept WHERE name = ?", name)
        return found[0][0] if found else None

    async def keep(self, name: str, value: str) -> str:
        sql = "INSERT OR IGNORE INTO kept VALUES (?, ?)"
        while (kept := await self.record(name)) is None:
            await self._database.make_room(lambda db: db.execute(sql, (name, value)).rowcount)
        return kept

    async def group(self, group: str) -> dict[str, str]:
        sql = "SELECT name, value FROM kept WHERE name GLOB ?"
        found = await self._database.query(sql, f"{group}/*")
        return {name.removeprefix(f"{group}/"): value for name, value in found}

    async def put_in_group(self, group: str, name: str, value: str) -> None:
        sql, values = "REPLACE INTO kept VALUES (?, ?)", (f"{group}/{name}", value)
        await self._database.make_room(lambda db: db.execute(sql, values).rowcount)

    def lock(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())

    async def tables(self) -> list[str]:
        return [
            id for (id,) in await self._database.query("SELECT id FROM tables WHERE draft = ''")
        ]

    async def relist(self, table: str) -> None:
        """The list changes in one transaction with the table."""

    async def read(self, table: str, *names: str, bulk: bool = False) -> list[bytes | None]:
        return await self._database.do(lambda db: _read(db, table, names))

    async def names(self, table: str) -> list[str]:
        sql = f"SELECT name FROM fields WHERE key = {KEY}"
        return [name for (name,) in await self._database.query(sql, table, LIVE)]

    async def commit(
        self, table: str, base: bytes, fields: Fields, *, waiting: bool
    ) -> bytes | None:
        def work(db: Connection) -> bytes | None:
            if (head := _read(db, table, ["head"])[0]) is None:
                raise NoSuchTable(table)
            if head != base:
                return head
            _write(db, table, LIVE, fields)
            return None

        return await (self._database.add(work, fields) if fields else self._database.do(work))

    async def write(
        self, table: str, fields: Fields, *, expect: Fields, makes_room: bool = False
    ) -> bool:
        def work(db: Connection) -> bool:
            if unchanged := _holds(db, table, expect):
                _write(db, table, LIVE, fields)
            return unchanged

        return await self._database.add(work, fields, makes_room=makes_room)

    async def remove(self, table: str, names: Sequence[str], *, expect: Fields) -> None:
        def work(db: Connection) -> None:
            if _holds(db, table, expect):
                sql = f"DELETE FROM fields WHERE key = {KEY} AND name = ?"
                db.executemany(sql, [(table, LIVE, name) for name in names])

        if names:
            await self._database.make_room(work)
            await self._database.shrink()

    async def delete(self, table: str) -> None:
        await self.discard_draft(
            table, await self._database.make_room(lambda db: _retire(db, table))
        )

    async def renew_draft(self, table: str, draft: str, *, makes_room: bool = False) -> None:
        sql = """INSERT INTO tables (id, draft, renewed) VALUES (?, ?, ?)
            ON CONFLICT (draft, id) DO UPDATE SET renewed = excluded.renewed"""
        values = (table, draft, time.time())
        await self._database.add(
            lambda db: db.execute(sql, values).rowcount, {}, makes_room=makes_room
        )

    async def fill_draft(
        self, table: str, draft: str, fields: Fields, *, makes_room: bool = False
    ) -> None:
        await self._database.add(
            lambda db: _write(db, table, draft, fields), fields, makes_room=makes_room
        )

    async def publish_draft(self, table: str, draft: str, count: int, *, replace: bool) -> None:
        def work(db: Connection) -> str | None:
            found = db.execute(f"SELECT count(*) FROM fields WHERE key = {KEY}", (table, draft))
            if found.fetchone()[0] != count or (any(_read(db, table, ["head"])) and not replace):
                return None
            retired = _retire(db, table)
            db.execute(f"UPDATE tables SET draft = '' WHERE key = {KEY}", (table, draft))
            return retired

        if retired := await self._database.make_room(work):
            await self.discard_draft(table, retired)

    async def discard_draft(self, table: str, draft: str) -> None:
        some = f"SELECT rowid FROM fields WHERE key = {KEY} LIMIT {FIELDS_DELETED_AT_ONCE}"

        def work(db: Connection) -> bool:
            if db.execute(f"DELETE FROM fields WHERE rowid IN ({some})", (table, draft)).rowcount:
                return True
            db.execute(f"DELETE FROM tables WHERE key = {KEY}", (table, draft))
            return False

        while await self._database.make_room(work):
            await self._database.shrink()

    async def drafts(self) -> dict[tuple[str, str], float]:
        found = await self._database.query("SELECT id, draft, renewed FROM tables WHERE draft > ''")
        return {(table, draft): renewed for table, draft, renewed in found}

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        head, seal = await self.read(table, "head", "seal")
        if head is None or seal is None:
            raise NoSuchTable(table)
        return Visit(read_head(head), read_seal(seal), {}, full=await self._database.is_full())

    async def is_open(self, table: str) -> bool:
        return False

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        """There is nobody to tell."""

    def listen(self, notify: Notify) -> None:
        """There is nobody to hear."""


def _read(db: Connection, table: str, names: Sequence[str]) -> list[bytes | None]:
    sql = f"""SELECT name, data FROM fields
        WHERE key = {KEY} AND name IN (SELECT value FROM json_each(?))"""
    found = dict(db.execute(sql, (table, LIVE, json.dumps(names))))
    return [found.get(name) for name in names]


def _holds(db: Connection, table: str, expect: Fields) -> bool:
    return _read(db, table, list(expect)) == list(expect.values())


def _write(db: Connection, table: str, draft: str, fields: Fields) -> None:
    sql = "REPLACE INTO fields SELECT key, ?, ? FROM tables WHERE id = ? AND draft = ?"
    db.executemany(sql, [(name, data, table, draft) for name, data in fields.items()])


def _retire(db: Connection, table: str) -> str:
    """Turn a table into a draft that nobody wants, to be cleared away in small steps."""
    draft = new_token()
    db.execute(f"UPDATE tables SET draft = ?, renewed = 0 WHERE key = {KEY}", (draft, table, LIVE))
    return draft
