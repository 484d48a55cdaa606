"""Flags that several commands take, and how their failures are told."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import click
from pydantic import ValidationError

from turnbuckle_engine.play import AnyGame, Refusal
from turnbuckle_server.engine_context import NoGame, load_games
from turnbuckle_server.refusals import message
from turnbuckle_server.settings import Settings
from turnbuckle_server.store.contract import StoreDamaged, StoreDown, StoreUnfit

Command = TypeVar("Command", bound=Callable[..., None])


def store_options(command: Command) -> Command:
    options = (
        click.option("--data-dir", metavar="FOLDER", help="Where tables are kept without Redis."),
        click.option("--redis-url", metavar="URL", help="Keep tables in this Redis."),
        click.option(
            "--blob-url", metavar="URL", help="Keep pictures and old history in s3:// or file://."
        ),
        click.option(
            "--disposable", is_flag=True, default=None, help="Accept a Redis that may lose tables."
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def read_settings(flags: Mapping[str, Any]) -> Settings:
    """Flags win over the environment. Values are left out of errors, as they may be secret."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problems = (f"{problem['loc'][0]}: {problem['msg']}" for problem in error.errors())
        raise click.UsageError(f"A setting is not valid. {'; '.join(problems)}") from error


def chosen_game(id: str, param_hint: str) -> AnyGame:
    with plain_failures():
        games = load_games(read_settings({}).extra_games)
    if id not in games:
        raise click.BadParameter(f"choose from {', '.join(games)}.", param_hint=param_hint)
    return games[id]


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.ClickException(message(refusal)) from refusal
    except (StoreDamaged, StoreDown, StoreUnfit, OSError, NoGame) as error:
        raise click.ClickException(str(error)) from error
