"""`turnbuckle backup` and `turnbuckle restore`: every table, with its id and keys."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import aclosing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Annotated, Any
from zipfile import ZipFile

import click
from pydantic import BaseModel, StringConstraints

from turnbuckle_engine.table import load_table
from turnbuckle_server.app_state import TABLE_ID
from turnbuckle_server.archive.table_file import gather, pack, unpack
from turnbuckle_server.archive.zips import member, reading, write_manifest
from turnbuckle_server.commands.options import plain_failures, read_settings, store_options
from turnbuckle_server.engine_context import load_games, new_stamp
from turnbuckle_server.settings import Settings
from turnbuckle_server.store import open_store
from turnbuckle_server.store.contract import Contents, NoSuchTable


class Manifest(BaseModel):
    tables: set[Annotated[str, StringConstraints(pattern=f"^{TABLE_ID.pattern}$")]]


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def backup(file: Path, **flags: Any) -> None:
    """Write every table to FILE. The server may keep running. The file holds the tables' keys."""
    with plain_failures(), TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        with draft.open("wb") as opened:
            count = asyncio.run(_back_up(read_settings(flags), opened))
            opened.flush()
            os.fsync(opened.fileno())
        draft.replace(file)
    click.echo(f"Backed up {_tables(count)} to {file}.")


async def _back_up(settings: Settings, file: IO[bytes]) -> int:
    async with aclosing(await open_store(settings, reading=True)) as store:
        saved = []
        with ZipFile(file, "w") as archive:
            for id in await store.tables():
                with suppress(NoSuchTable):
                    archive.writestr(f"tables/{id}", pack(await gather(store, id, receipts=True)))
                    saved.append(id)
            write_manifest(archive, "backup", tables=saved)
    if not saved:
        place = "that Redis" if settings.redis_url else settings.data_dir
        raise click.ClickException(f"There are no tables in {place}, so nothing was written.")
    return len(saved)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Put the backup's tables over today's copies.")
@store_options
def restore(file: IO[bytes], replace: bool, **flags: Any) -> None:
    """Add the tables in the backup FILE, so that their links work again."""
    settings = read_settings(flags)
    with plain_failures():
        games, ids = load_games(settings.extra_games), set[str]()
        for id, contents in _read(file):
            load_table(contents.documents, games)
            ids.add(id)
        asyncio.run(_restore(settings, file, ids, replace=replace))
    click.echo(f"Restored {_tables(len(ids))}.")


async def _restore(settings: Settings, file: IO[bytes], ids: set[str], *, replace: bool) -> None:
    async with aclosing(await open_store(settings)) as store:
        if (present := ids.intersection(await store.tables())) and not replace:
            raise click.ClickException(
                f"The store already has {_tables(len(present))} of this backup, so nothing was "
                "changed. With --replace, their moves since the backup are discarded."
            )
        for id, contents in _read(file):
            await store.delete(id)
            await store.create(id, new_stamp(), contents)


def _read(file: IO[bytes]) -> Iterator[tuple[str, Contents]]:
    """One table at a time, since all of them together may not fit in memory."""
    with reading(file, "backup") as (archive, fields):
        for id in sorted(Manifest.model_validate(fields).tables):
            yield id, unpack(member(archive, f"tables/{id}"), None)


def _tables(count: int) -> str:
    return f"{count} table{'' if count == 1 else 's'}"
