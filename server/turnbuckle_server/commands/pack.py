"""`turnbuckle pack`: checks an author's folder, and zips it."""

from io import BytesIO
from pathlib import Path

import click

from turnbuckle_engine.table import SYSTEM, create_table
from turnbuckle_engine.table.packs.importing import import_pack
from turnbuckle_engine.table.packs.shapes import KINDS, Pack
from turnbuckle_server.commands.options import chosen_game, plain_failures, read_settings
from turnbuckle_server.engine_context import context
from turnbuckle_server.packs.containers import folder_files, limit_mb, write_zip, zipped_files


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def pack(folder: Path, file: Path | None) -> None:
    """Check the pack in FOLDER by importing it at an empty table, and write it to FILE."""
    # Loading the pictures' decoders would slow the start of every other command.
    from turnbuckle_server.packs.reader import read_pack
    from turnbuckle_server.uploads.memory import Budget

    settings = read_settings({})
    with plain_failures():
        write_zip(zipped := BytesIO(), ((k, read()) for k, read in folder_files(folder).items()))
        files = zipped_files(zipped.getvalue(), limit_mb(settings))
        found = read_pack(files, None, Budget(settings.picture_memory_mb, 0))
        read = Pack.model_validate_json(found["pack"])
        game = chosen_game(read.heading.game, "the pack's game")
        table = create_table(game, "check", "Check", False, context()).table
        _, told = import_pack(table, SYSTEM, read, found["ids"], context())
        if file:
            file.write_bytes(zipped.getvalue())
    counts = (f"{kind}: {sum(each.kind == kind for each in told.items)}" for kind in KINDS)
    click.echo(f"{told.title}, edition {told.edition}")
    click.echo(", ".join([*counts, f"pictures: {told.pictures}"]))
