"""`turnbuckle restore`: the tables of a backup, with their ids and keys, and its organisers."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import aclosing
from tempfile import TemporaryFile
from typing import IO, Annotated, Any

import click
from pydantic import BaseModel, StringConstraints

from turnbuckle_engine.table import load_table
from turnbuckle_server.app_state import TABLE_ID
from turnbuckle_server.archive.table_file import unpack
from turnbuckle_server.archive.zips import open_member, reading
from turnbuckle_server.commands.backup import count_tables
from turnbuckle_server.commands.options import plain_failures, read_settings, store_options
from turnbuckle_server.directory.organisers import Organiser, Organisers
from turnbuckle_server.engine_context import load_games
from turnbuckle_server.settings import Settings
from turnbuckle_server.store import open_store
from turnbuckle_server.store.contract import Contents, StoreDown, StoreFull

ROOM_FOR_BOTH = "The store is full, and a table stays until its new copy is whole. "


class Manifest(BaseModel):
    tables: set[Annotated[str, StringConstraints(pattern=f"^{TABLE_ID.pattern}$")]]
    organisers: list[Organiser] = []


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Put the backup's tables over today's copies.")
@store_options
def restore(file: IO[bytes], replace: bool, **flags: Any) -> None:
    """Add the tables in the backup FILE, or - for standard input. Their links work again."""
    settings = read_settings(flags)
    with plain_failures(), TemporaryFile() as copy:
        if not file.seekable():
            shutil.copyfileobj(file, copy)
            file = copy
        games, ids = load_games(settings.extra_games), set[str]()
        for id, contents in _read(file):
            load_table(contents.documents, games)
            ids.add(id)
        asyncio.run(_restore(settings, file, ids, replace=replace))
    click.echo(f"Restored {count_tables(len(ids))}.")


async def _restore(settings: Settings, file: IO[bytes], ids: set[str], *, replace: bool) -> None:
    async with aclosing(await open_store(settings)) as store:
        await store.upkeep.discard_drafts()
        if (present := ids.intersection(await store.tables())) and not replace:
            raise click.ClickException(
                f"The store already has {count_tables(len(present))} of this backup, so nothing "
                "was changed. With --replace, their moves since the backup are discarded."
            )
        with reading(file, "backup") as (_, fields):
            organisers = Manifest.model_validate(fields).organisers
        await Organisers(store).restore(organisers)
        for done, (id, contents) in enumerate(_read(file)):
            try:
                await store.create(id, contents)
            except StoreDown as error:
                stopped = f"Stopped after {done} of {count_tables(len(ids))}; none was lost."
                advice = ROOM_FOR_BOTH if isinstance(error, StoreFull) else ""
                raise click.ClickException(f"{stopped} {advice}{error}") from error


def _read(file: IO[bytes]) -> Iterator[tuple[str, Contents]]:
    """One table at a time, since all of them together may not fit in memory."""
    with reading(file, "backup") as (archive, fields):
        for id in sorted(Manifest.model_validate(fields).tables):
            with TemporaryFile() as table, open_member(archive, f"tables/{id}") as member:
                shutil.copyfileobj(member, table)
                yield id, unpack(table, None)
