"""The `turnbuckle` command."""

import click

from turnbuckle_server.commands.backup import backup
from turnbuckle_server.commands.pack import pack
from turnbuckle_server.commands.restore import restore
from turnbuckle_server.commands.schema import schema
from turnbuckle_server.commands.serve import serve
from turnbuckle_server.commands.simulate import simulate_command


@click.group(commands=[serve, backup, restore, pack, schema, simulate_command])
@click.version_option(package_name="turnbuckle")
def main() -> None:
    """A self-hosted real-time virtual tabletop that knows the rules."""
