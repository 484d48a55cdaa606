"""Running the `turnbuckle` command in this process."""

import asyncio

from click.testing import CliRunner

from turnbuckle_server.cli import main


async def turnbuckle(*arguments, variables=()):
    given = {"TURNBUCKLE_EXTRA_GAMES": "tests.support.toy", "REDIS_URL": None, **dict(variables)}
    result = await asyncio.to_thread(CliRunner().invoke, main, map(str, arguments), env=given)
    assert isinstance(result.exception, SystemExit | None), result.exception
    return result
