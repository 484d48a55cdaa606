"""A change to a fighter or the state is written as `{"changed fields": {...}}`, not whole."""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw, json

from turnbuckle_engine.play import Entity
from turnbuckle_engine.play.models.record import to_json

OPENING, CLOSING = b'{"changed fields":', b"}"
_FIELDS = json.Decoder(dict[str, Raw])


def encode_change(old: Any, new: Any) -> bytes | None:
    """What turns the one document into the other. None stands for no document."""
    if isinstance(new, Entity) and type(old) is type(new):
        return OPENING + to_json(new.differences(old)) + CLOSING
    return None if new is None else to_json(new)


def changed_fields(text: bytes) -> bytes | None:
    """Their JSON, unless this is a whole document."""
    return text[len(OPENING) : -len(CLOSING)] if text.startswith(OPENING) else None


def combined(first: bytes | None, then: bytes | None) -> bytes | None:
    """One text that does what these two do in turn."""
    if first is None or then is None or (later := changed_fields(then)) is None:
        return then
    earlier = changed_fields(first)
    fields = json.encode(_FIELDS.decode(earlier or first) | _FIELDS.decode(later))
    return OPENING + fields + CLOSING if earlier else fields


def documents_after(
    documents: Mapping[str, bytes], *changes: Mapping[str, bytes | None]
) -> dict[str, bytes]:
    after: dict[str, bytes | None] = {**documents}
    for written in changes:
        for name, text in written.items():
            after[name] = combined(after.get(name), text)
    return {name: text for name, text in after.items() if text is not None}
