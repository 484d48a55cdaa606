"""Tables as format 1 kept them in SQLite: an SQL table for each kind of thing."""

from contextlib import suppress
from sqlite3 import Connection

from turnbuckle_server.store.contract import Contents, NoSuchTable, Row, Series, StoreFull
from turnbuckle_server.store.encoding.receipts import records_from_old
from turnbuckle_server.store.format1 import old_history
from turnbuckle_server.store.sqlite.database import Database

PARTS = ("documents", "history", "receipts", "blobs", "heads")


class OldSqliteTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def ids(self) -> list[str]:
        if not await self._database.query("SELECT 1 FROM sqlite_master WHERE name = 'heads'"):
            return []
        return [id for (id,) in await self._database.query("SELECT id FROM heads")]

    async def freeze(self, table: str) -> None:
        """The folder's lock has done that."""

    async def read(self, table: str) -> Contents:
        async def rows(series: Series, first: int, last: int) -> list[Row]:
            sql = """SELECT seq, data FROM history
                WHERE id = ? AND series = ? AND seq BETWEEN ? AND ? ORDER BY seq"""
            return [Row(*row) for row in await query(sql, table, series, first, last)]

        query = self._database.query
        seq, documents = await self._database.do(lambda db: _load(db, table))
        blobs = dict(await query("SELECT name, data FROM blobs WHERE id = ?", table))
        receipts = dict(await query("SELECT receipt, seq FROM receipts WHERE id = ?", table))
        history = await old_history(rows, seq)
        return Contents(seq, documents, history, blobs, records_from_old(receipts, seq))

    async def remove(self, table: str) -> None:
        await self._database.make_room(lambda db: _remove(db, table))

    async def finish(self) -> None:
        """Only a file that has been rebuilt can shrink, and rebuilding takes room."""
        if await self._database.query("PRAGMA auto_vacuum") == [(0,)]:
            script = "".join(f"DROP TABLE IF EXISTS {part};" for part in PARTS)
            script += "PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE);"
            with suppress(StoreFull):
                await self._database.alone(lambda db: db.executescript(script))


def _load(db: Connection, table: str) -> tuple[int, dict[str, bytes]]:
    if not (head := db.execute("SELECT seq FROM heads WHERE id = ?", (table,)).fetchone()):
        raise NoSuchTable(table)
    return head[0], dict(db.execute("SELECT name, data FROM documents WHERE id = ?", (table,)))


def _remove(db: Connection, table: str) -> None:
    for part in PARTS:
        db.execute(f"DELETE FROM {part} WHERE id = ?", (table,))
