"""Running out of disk, or up against a limit on the size of files, and recovering from it."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from turnbuckle_server.store.sqlite.files import (
    RESERVE_BYTES,
    file_size_limit,
    hold_reserve,
    release_reserve,
)

Result = TypeVar("Result")
PAGE_BYTES = 4096
MOST_PAGES = 2**30
# The reserve must be enough to move the write-ahead log into the main file.
CHECKPOINT_PAGES = RESERVE_BYTES // PAGE_BYTES // 2
SHRINK_PAGES, CAUTIOUS_SHRINK_PAGES = 512, 32
PLENTY_BYTES = 1024 * 1024


def is_full(error: sqlite3.Error) -> bool:
    """A write past a file-size limit or a user's quota is reported as an I/O error."""
    code = getattr(error, "sqlite_errorcode", 0)
    return code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)


class Space:
    """Its methods run on the database's thread, outside any transaction."""

    def __init__(self, folder: Path, connection: sqlite3.Connection, *, reserve: bool) -> None:
        self._folder = folder
        self._connection = connection
        self.full = reserve and not hold_reserve(folder)
        self._fit_limit(spare=RESERVE_BYTES)

    @property
    def cause(self) -> str:
        if limit := file_size_limit():
            return f"no file may grow past {limit} bytes (ulimit -f), or the disk is full"
        return f"the disk that holds {self._folder} is full"

    def takes(self, size: int) -> bool:
        """A large write is on the disk twice, until it has moved from the log to the main file."""
        return size < RESERVE_BYTES // 4 or 2 * size < shutil.disk_usage(self._folder).free

    def follow_limit(self) -> None:
        """It can be changed while the process runs."""
        if file_size_limit() != self._limit:
            self._fit_limit(spare=RESERVE_BYTES)

    def empty_log(self) -> None:
        """The write-ahead log holds megabytes that the disk can have back."""
        with suppress(sqlite3.Error):
            self._checkpoint()

    def look_for_more(self) -> bool:
        """Only a write can show that there is space, and only one that reaches the main file."""
        self._fit_limit(spare=RESERVE_BYTES)
        plenty = min(PLENTY_BYTES, self._limit // 8) if self._limit else PLENTY_BYTES
        if hold_reserve(self._folder):
            try:
                self._checkpoint()
                self._execute(f"REPLACE INTO kept VALUES ('probe', zeroblob({plenty}))")
                self._checkpoint()
                self.full = False
            except sqlite3.Error as error:
                if not is_full(error):
                    raise
            self.with_reserve(lambda: self._execute("DELETE FROM kept WHERE name = 'probe'"))
        return not self.full

    def with_reserve(self, work: Callable[[], Result]) -> Result:
        with suppress(sqlite3.OperationalError):
            return work()
        self.full = True
        release_reserve(self._folder)
        self._fit_limit(spare=0)
        self.empty_log()
        return work()

    def shrink(self) -> bool:
        """One step. Says whether another would free more."""
        before = self._value("freelist_count")
        pages = CAUTIOUS_SHRINK_PAGES if self.full else SHRINK_PAGES
        try:
            self.with_reserve(lambda: self._execute(f"PRAGMA incremental_vacuum({pages})"))
        except sqlite3.OperationalError:
            return pages != CAUTIOUS_SHRINK_PAGES
        self.empty_log()
        return 0 < self._value("freelist_count") < before

    def _fit_limit(self, *, spare: int) -> None:
        """Stop short of the limit, or the log would fill with pages that the file cannot take."""
        limit = self._limit = file_size_limit()
        self.full |= bool(limit and limit < self._value("page_count") * PAGE_BYTES)
        pages = (limit - min(spare, limit // 4)) // PAGE_BYTES if limit else MOST_PAGES
        self._execute(f"PRAGMA max_page_count = {max(1, pages)}")
        self._execute(f"PRAGMA wal_autocheckpoint = {max(1, min(CHECKPOINT_PAGES, pages // 4))}")

    def _checkpoint(self) -> None:
        self._execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _execute(self, sql: str) -> None:
        self._connection.executescript(sql)

    def _value(self, pragma: str) -> int:
        return int(self._connection.execute(f"PRAGMA {pragma}").fetchone()[0])
