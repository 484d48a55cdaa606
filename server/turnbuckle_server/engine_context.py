"""What the engine cannot have of its own: the clock, dice, ids, and the list of games."""

import secrets
import string
import time
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import turnbuckle_engine
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.play import AnyGame, Game
from turnbuckle_engine.table import Context

ID_LETTERS = (string.ascii_lowercase + "234567").encode() * 8
"""One for each value of a byte."""


class NoGame(Exception):
    """A module that the host named holds no game."""


def load_games(extra_modules: Iterable[str]) -> dict[str, AnyGame]:
    return installed_games() | {game.id: game for game in map(_game_in, extra_modules)}


def _game_in(module: str) -> AnyGame:
    try:
        game = getattr(import_module(module), "GAME", None)
    except ModuleNotFoundError as error:
        raise NoGame(f"TURNBUCKLE_EXTRA_GAMES names {module}. {error}.") from error
    if not isinstance(game, Game):
        raise NoGame(f"TURNBUCKLE_EXTRA_GAMES names {module}. It needs a GAME that is a Game.")
    return game


def context(now: float | None = None) -> Context:
    return Context(now=now or time.time(), roll=roll, new_id=new_id, new_key=new_key, build=build())


def roll(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def new_id(length: int = 7) -> str:
    return secrets.token_bytes(length).translate(ID_LETTERS).decode()


def new_key() -> str:
    return secrets.token_urlsafe(16)


def new_stamp() -> str:
    return secrets.token_hex(8)


@cache
def build() -> str:
    """A fingerprint of the installed rules, by which a paused action notices an upgrade."""
    digest = sha256()
    for path in sorted(Path(turnbuckle_engine.__file__).parent.rglob("*")):
        if path.is_file() and path.parent.name not in ("__pycache__", "text"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
