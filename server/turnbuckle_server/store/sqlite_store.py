"""The embedded store. It serves one process, so it has no peers."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from turnbuckle_server.store.contract import (
    LAST_SEQ,
    Commit,
    Contents,
    Head,
    NoSuchTable,
    Notify,
    Repeated,
    Row,
    Series,
    Stale,
    Visit,
)
from turnbuckle_server.store.sqlite_database import Database


class SqliteStore:
    def __init__(self, folder: Path, *, exclusive: bool = True) -> None:
        self._database = Database(folder, exclusive=exclusive)

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._database.do(lambda db: db.execute(sql, values).fetchall())

    async def _value(self, sql: str, *values: object) -> bytes | None:
        return next((value for (value,) in await self._query(sql, *values)), None)

    async def aclose(self) -> None:
        await self._database.close()

    async def ping(self) -> None:
        await self._query("SELECT 1 FROM heads LIMIT 1")

    async def keep(self, name: str, value: str) -> str:
        await self._query("INSERT OR IGNORE INTO kept VALUES (?, ?)", name, value)
        return str((await self._query("SELECT value FROM kept WHERE name = ?", name))[0][0])

    async def tables(self) -> list[str]:
        return [table for (table,) in await self._query("SELECT id FROM heads")]

    async def create(self, table: str, stamp: str, contents: Contents) -> None:
        await self._database.do(lambda db: _create(db, table, stamp, contents))

    async def delete(self, table: str) -> None:
        await self._query("DELETE FROM heads WHERE id = ?", table)

    async def load(self, table: str) -> tuple[Head, dict[str, bytes]]:
        sql = "SELECT name, data FROM documents WHERE id = ?"
        return await self._database.do(
            lambda db: (_head(db, table), dict(db.execute(sql, (table,))))
        )

    async def document(self, table: str, name: str) -> bytes | None:
        return await self._value(
            "SELECT data FROM documents WHERE id = ? AND name = ?", table, name
        )

    async def commit(
        self, table: str, commit: Commit, receipts: Sequence[str]
    ) -> Repeated | Stale | None:
        return await self._database.do(lambda db: _commit(db, table, commit, receipts))

    async def receipt(self, table: str, receipt: str) -> int | None:
        return await self._database.do(lambda db: _receipt(db, table, receipt))

    async def receipts(self, table: str) -> dict[str, int]:
        return dict(await self._query("SELECT receipt, seq FROM receipts WHERE id = ?", table))

    async def rows(
        self, table: str, series: Series, *, first: int = 0, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        sql = f"{_SELECT_ROWS} ORDER BY seq LIMIT ?"
        return [Row(*row) for row in await self._query(sql, table, series, first, last, limit)]

    async def latest(
        self, table: str, series: Series, *, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        sql = f"{_SELECT_ROWS} ORDER BY seq DESC LIMIT ?"
        return [Row(*row) for row in await self._query(sql, table, series, 0, last, limit)][::-1]

    async def put_blob(self, table: str, name: str, data: bytes, *, quota: int) -> bool:
        return await self._database.do(lambda db: _put_blob(db, table, name, data, quota))

    async def blob(self, table: str, name: str) -> bytes | None:
        return await self._value("SELECT data FROM blobs WHERE id = ? AND name = ?", table, name)

    async def blob_sizes(self, table: str) -> dict[str, int]:
        return dict(await self._query("SELECT name, length(data) FROM blobs WHERE id = ?", table))

    async def delete_blob(self, table: str, name: str) -> None:
        await self._query("DELETE FROM blobs WHERE id = ? AND name = ?", table, name)

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        head = await self._database.do(lambda db: _head(db, table))
        return Visit(head, {}, full=await self._database.is_full())

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        """There is nobody to tell."""

    def listen(self, notify: Notify) -> None:
        """There are no peers."""


_SELECT_ROWS = "SELECT seq, data FROM history WHERE id = ? AND series = ? AND seq BETWEEN ? AND ?"
_INSERT_ROW = "INSERT INTO history VALUES (?, ?, ?, ?)"


def _head(db: Connection, table: str) -> Head:
    found = db.execute("SELECT seq, stamp FROM heads WHERE id = ?", (table,)).fetchone()
    if found is None:
        raise NoSuchTable(table)
    return Head(*found)


def _receipt(db: Connection, table: str, receipt: str) -> int | None:
    sql = "SELECT seq FROM receipts WHERE id = ? AND receipt = ?"
    found = db.execute(sql, (table, receipt)).fetchone()
    return found[0] if found else None


def _put(db: Connection, into: str, table: str, values: Mapping[str, object]) -> None:
    rows = [(table, name, value) for name, value in values.items()]
    db.executemany(f"INSERT OR REPLACE INTO {into} VALUES (?, ?, ?)", rows)


def _create(db: Connection, table: str, stamp: str, contents: Contents) -> None:
    db.execute("INSERT INTO heads VALUES (?, ?, ?)", (table, contents.seq, stamp))
    _put(db, "documents", table, contents.documents)
    _put(db, "blobs", table, contents.blobs)
    _put(db, "receipts", table, {**contents.receipts, stamp: contents.seq})
    for series, rows in contents.rows.items():
        db.executemany(_INSERT_ROW, ((table, series, *row) for row in rows))


def _commit(
    db: Connection, table: str, commit: Commit, receipts: Sequence[str]
) -> Repeated | Stale | None:
    head = _head(db, table)
    seqs = {name: seq for name in receipts if (seq := _receipt(db, table, name)) is not None}
    if seqs:
        return Repeated(seqs)
    if head != commit.base:
        return Stale([])
    if commit.changes:
        _write(db, table, commit)
    return None


def _write(db: Connection, table: str, commit: Commit) -> None:
    written: dict[str, bytes | None] = {}
    receipts = {commit.stamp: commit.head.seq}
    for seq, change in enumerate(commit.changes, commit.base.seq + 1):
        written.update(change.written)
        receipts[change.receipt] = seq
        db.executemany(_INSERT_ROW, [(table, name, seq, row) for name, row in change.rows.items()])
    removed = [(table, name) for name, data in written.items() if data is None]
    db.executemany("DELETE FROM documents WHERE id = ? AND name = ?", removed)
    _put(db, "documents", table, {name: data for name, data in written.items() if data})
    _put(db, "receipts", table, receipts)
    db.execute("UPDATE heads SET seq = ?, stamp = ? WHERE id = ?", (*commit.head, table))


def _put_blob(db: Connection, table: str, name: str, data: bytes, quota: int) -> bool:
    _head(db, table)
    sql = "SELECT total(length(data)) FROM blobs WHERE id = ? AND name != ?"
    if db.execute(sql, (table, name)).fetchone()[0] + len(data) > quota:
        return False
    _put(db, "blobs", table, {name: data})
    return True
