"""The shape of each series' rows, checked before a file's history is believed."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, Field

from turnbuckle_engine.play import Event, Refusal
from turnbuckle_server.archive.value_limits import unpack_bounded
from turnbuckle_server.archive.zips import damaged
from turnbuckle_server.store.contract import Series
from turnbuckle_server.transport.frames import require_plain

MAX_DEPTH = 64


class Timed(BaseModel):
    at: int


class Events(Timed):
    events: list[Event] = Field(fail_fast=True)


class Operation(BaseModel):
    op: Literal["add", "remove", "replace"]
    path: str


class Patch(Timed):
    ops: list[Operation] = Field(fail_fast=True)
    step: int | None = None


class Checkpoint(Timed):
    view: dict[str, Any]


class Fight(Timed):
    status: Literal["idle", "running", "over"]


SHAPES: Mapping[Series, type[Timed]] = {
    "events": Events,
    "patches": Patch,
    "checkpoints": Checkpoint,
    "fights": Fight,
}


def check_row(series: Series, row: bytes) -> None:
    SHAPES[series].model_validate(read_plain(series, row))


def read_plain(part: str, packed: bytes) -> object:
    """What a file holds will be sent to browsers, so it must be what a frame may hold."""
    value = unpack_bounded(packed)
    try:
        require_plain(value, MAX_DEPTH)
    except Refusal as refusal:
        raise damaged(f"in its {part}, {refusal.params['problem']}") from refusal
    return value
