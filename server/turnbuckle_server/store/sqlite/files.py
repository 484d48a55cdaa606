"""The files in the data folder: the database, the lock, and some room held in reserve."""

import sqlite3
import sys
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from turnbuckle_server.store.contract import StoreUnfit

RESERVE_BYTES = 1024 * 1024
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE


def connect(folder: Path, *, check: bool) -> sqlite3.Connection:
    path = folder / "tables.sqlite3"
    if not path.exists():
        _create(path)
    if not path.stat().st_size:
        raise _damaged(path, "it is empty")
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        if check and (found := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise _damaged(path, found.splitlines()[-1])
        _define(connection)
    except BaseException as error:
        connection.close()
        if isinstance(error, sqlite3.Error) and is_damage(error):
            raise _damaged(path, str(error)) from error
        raise
    return connection


def _damaged(path: Path, cause: str) -> StoreUnfit:
    return StoreUnfit(
        f"{path} is damaged: {cause}. `turnbuckle backup` saves any table that can still be read. "
        "Then move the file away, and restore a backup or start with no tables."
    )


def _create(path: Path) -> None:
    """It appears whole, so an empty one is always a loss and never a first start."""
    new = path.with_suffix(".new")
    new.unlink(missing_ok=True)
    new.touch(mode=0o600)
    with closing(sqlite3.connect(new, isolation_level=None)) as connection:
        connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
        _define(connection)
    new.replace(path)


def _define(connection: sqlite3.Connection) -> None:
    connection.executescript(files(__package__).joinpath("schema.sql").read_text())


def lock(folder: Path) -> sqlite3.Connection:
    """Hold a lock that the system frees however the process ends."""
    held = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)
    try:
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        held.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreUnfit(
            f"Another Turnbuckle process is already using {folder}. Stop it, choose another "
            "folder with --data-dir, or set REDIS_URL to share tables between processes."
        ) from error
    return held


def file_size_limit() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
    return None if limit == resource.RLIM_INFINITY else limit


def hold_reserve(folder: Path) -> bool:
    """Deleting needs room to write too, and on a full disk this file is given up for it."""
    path, size = folder / "reserve", min(RESERVE_BYTES, file_size_limit() or RESERVE_BYTES)
    with suppress(OSError):
        if not path.exists() or path.stat().st_size < size:
            path.write_bytes(bytes(size))
        return True
    release_reserve(folder)
    return False


def release_reserve(folder: Path) -> None:
    (folder / "reserve").unlink(missing_ok=True)
