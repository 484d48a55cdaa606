from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from turnbuckle_engine.play import Id

MOST_FIGHTS = 2000
TIME_LIMIT = 20
"""Seconds after which a forecast stops early, with the fights that it has."""


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    fights: Annotated[int, Field(ge=1, le=MOST_FIGHTS)] = 300
    seed: int | None = None
    scene: Id | None = None
    """By default, the one that is shown."""
    kind: Id | None = None
    """One of a forecast's `kinds`. By default, an ordinary fight."""


class Job(BaseModel):
    documents: dict[str, bytes]
    extra_games: list[str]
    fights: int
    seed: int
    scene: str
    kind: str
