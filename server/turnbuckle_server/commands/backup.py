"""`turnbuckle backup`: every table, with its id and keys, and the organisers."""

import asyncio
import glob
import os
import shutil
from contextlib import aclosing, suppress
from pathlib import Path
from tempfile import TemporaryFile, mkstemp
from typing import IO, Any
from zipfile import ZipFile

import click

from turnbuckle_server.archive.table_file import pack
from turnbuckle_server.archive.zips import write_manifest
from turnbuckle_server.commands.options import plain_failures, read_settings, store_options
from turnbuckle_server.directory.organisers import Organisers
from turnbuckle_server.settings import Settings
from turnbuckle_server.store import Store, open_store
from turnbuckle_server.store.contract import Contents, NoSuchTable, StoreDamaged


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@store_options
def backup(file: Path, **flags: Any) -> None:
    """Write every table to FILE, or - for standard output.

    The server may keep running. The file holds the tables' and organisers' keys.
    """
    piped = file == Path("-")
    # The draft has no name, so a backup that is killed leaves nothing behind.
    with plain_failures(), TemporaryFile(dir=None if piped else file.parent) as draft:
        saved, damaged = asyncio.run(_back_up(read_settings(flags), draft))
        draft.seek(0)
        if piped:
            shutil.copyfileobj(draft, click.open_file("-", "wb"))
        else:
            # One that lacks tables must not take the place of a whole one.
            file = file.with_name(f"{file.name}.incomplete") if damaged else file
            _put_in_place(draft, file)
    click.echo(
        f"Backed up {count_tables(saved)} to {'standard output' if piped else file}.", err=piped
    )
    if damaged:
        raise click.ClickException("\n".join(damaged))


async def _back_up(settings: Settings, file: IO[bytes]) -> tuple[int, list[str]]:
    saved, damaged = [], []
    async with aclosing(await open_store(settings, reading=True)) as store:
        old = await store.backend.old.ids()
        with ZipFile(file, "w") as archive:
            for id in {*old, *await store.tables()}:
                try:
                    with suppress(NoSuchTable):
                        _add(archive, id, await _contents(store, id, old=id in old))
                        saved.append(id)
                except StoreDamaged as error:
                    damaged.append(f"Table {id} was left out, because {error}.")
            # Read last, so that every table in the file has its organiser there too.
            organisers = [each.model_dump() for each in await Organisers(store).all()]
            write_manifest(archive, "backup", tables=saved, organisers=organisers)
    if not saved and not organisers:
        place = "that Redis" if settings.redis_url else settings.data_dir
        nothing = f"There are no tables to read in {place}, so nothing was written."
        raise click.ClickException("\n".join([*damaged, nothing]))
    return len(saved), damaged


async def _contents(store: Store, id: str, *, old: bool) -> Contents:
    """A store of format 1 is read as it is, since that release may still be serving it."""
    try:
        return await store.contents(id)
    except NoSuchTable:
        if old:
            return await store.backend.old.read(id)
        raise


def _add(archive: ZipFile, id: str, contents: Contents) -> None:
    with TemporaryFile() as table:
        pack(contents, table)
        table.seek(0)
        with archive.open(f"tables/{id}", "w", force_zip64=True) as member:
            shutil.copyfileobj(table, member)


def _put_in_place(draft: IO[bytes], file: Path) -> None:
    prefix = f".{file.name}."
    for stray in file.parent.glob(f"{glob.escape(prefix)}*.part"):
        stray.unlink(missing_ok=True)
    descriptor, name = mkstemp(".part", prefix, file.parent)
    try:
        with os.fdopen(descriptor, "wb") as copy:
            shutil.copyfileobj(draft, copy)
            copy.flush()
            os.fsync(copy.fileno())
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)


def count_tables(count: int) -> str:
    return f"{count} table{'' if count == 1 else 's'}"
