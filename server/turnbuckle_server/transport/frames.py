"""The frames that a client may send, and the encoding of those that the server sends."""

from typing import Annotated, Any, Literal

import msgpack
import msgspec
from pydantic import BaseModel, Field, StringConstraints, TypeAdapter, ValidationError

from turnbuckle_engine.play import Refusal
from turnbuckle_server.transport.connection import frame

MAX_FRAME_BYTES = 256 * 1024
MAX_DEPTH = 24
MAX_ID_LENGTH = 128
# The browser cannot hold a larger integer, and its decoder throws on this key.
MAX_NUMBER = 2**53
POISON_KEY = "__proto__"
_TEXT, _NUMBERS = {str}, {int, float, bool}

FrameId = Annotated[str, StringConstraints(min_length=1, max_length=MAX_ID_LENGTH)]
Key = Annotated[str, StringConstraints(max_length=200)]
Device = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{20,200}$")]


class Hello(BaseModel):
    type: Literal["hello"]
    key: Key
    name: str | None = None
    seat_token: Key | None = None
    device: Device | None = None
    since: int | None = Field(None, ge=0)


class Intent(BaseModel):
    type: Literal["intent"]
    id: FrameId
    intent: dict[str, Any]
    since: int = Field(0, ge=0)


class Query(BaseModel):
    type: Literal["query"]
    id: FrameId
    query: dict[str, Any]


class Ping(BaseModel):
    type: Literal["ping"]


class Signal(BaseModel):
    type: Literal["signal"]
    kind: Literal["drag", "ping"]
    piece: Key | None = None
    scene: Key | None = None
    x: float
    y: float


class Cheer(BaseModel):
    type: Literal["cheer"]
    fighter: Key
    mood: Literal["cheer", "boo"]


ClientFrame = Hello | Intent | Query | Ping | Signal | Cheer
_CLIENT_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(
    Annotated[ClientFrame, Field(discriminator="type")]
)
pack = msgspec.msgpack.Encoder(enc_hook=vars).encode
"""Views and events, with the records and models in them."""


def encode(**fields: object) -> bytes:
    """A whole WebSocket frame, ready for any number of sockets."""
    return frame(pack(fields))


def unpack(message: bytes) -> dict[str, Any]:
    """Browsers encode half an emoji as bytes that are not UTF-8; it is no reason to lose a move."""
    try:
        fields = msgpack.unpackb(message, unicode_errors="replace")
    except (ValueError, TypeError, OverflowError) as error:
        raise _bad("it is not one msgpack value") from error
    if not isinstance(fields, dict):
        raise _bad("it is not a msgpack map")
    return fields


def frame_id(fields: dict[str, Any]) -> str | None:
    """The id to answer with, even when the rest is refused."""
    found = fields.get("id")
    return found if isinstance(found, str) and len(found) <= MAX_ID_LENGTH else None


def parse(fields: dict[str, Any]) -> ClientFrame:
    require_plain(fields)
    try:
        return _CLIENT_FRAME.validate_python(fields, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        where = first["loc"][-1] if first["loc"] else "type"
        raise _bad(f"{where}: {first['msg']}"[:200]) from error


def require_plain(value: Any, depth: int = MAX_DEPTH) -> None:
    """Let through only what JSON can hold and every browser can read back."""
    kind = type(value)
    if kind is dict or kind is list:
        if depth == 0:
            raise _bad(f"it is nested more than {MAX_DEPTH} deep")
        if kind is dict:
            if POISON_KEY in value or not _TEXT.issuperset(map(type, value)):
                raise _bad(f"map keys must be text other than {POISON_KEY}")
            value = value.values()
        for item in value:
            if type(item) is not str:
                require_plain(item, depth - 1)
    elif kind in _NUMBERS:
        if not -MAX_NUMBER <= value <= MAX_NUMBER:
            raise _bad("a number is too large, or is not a number")
    elif value is not None and kind is not str:
        raise _bad("it holds binary data or an extension type")


def _bad(problem: str) -> Refusal:
    return Refusal("bad_frame", problem=problem)
