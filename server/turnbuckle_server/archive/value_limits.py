"""How many values a file may hold, counted before they are parsed.

A value that packs into a fraction of a byte can take a hundred once parsed, and more as an error.
The limits are above anything that play can make: undoing the largest map is 260,000 values.
"""

import re
from collections.abc import Collection, Sized
from itertools import islice

import msgpack

from turnbuckle_engine.play import Refusal

PART_VALUES = 400_000
TABLE_VALUES = 3_000_000
STRING_OR_MARK = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[,\[{]')


def bounded_json(text: bytes) -> bytes:
    """The text, if it is safe to parse. Its strings may be of any length."""
    _count(text, PART_VALUES)
    return text


def require_bounded_documents(documents: Collection[bytes]) -> None:
    """Each one's strings count too, for an undo step's are documents that will be parsed."""
    left = TABLE_VALUES
    for text in documents:
        _require_within(sum(map(text.count, b",[{")), PART_VALUES)
        left -= _count(text, left)


def unpack_bounded(packed: bytes) -> object:
    values = 0

    def counted(container: Sized) -> Sized:
        nonlocal values
        values += len(container) + 1
        _require_within(values, 2 * PART_VALUES)
        return container

    lengths = {"max_array_len": PART_VALUES, "max_map_len": PART_VALUES}
    return msgpack.unpackb(packed, list_hook=counted, object_hook=counted, **lengths)


def _count(text: bytes, limit: int) -> int:
    values = sum(1 for _ in islice(STRING_OR_MARK.finditer(text), limit + 1))
    _require_within(values, limit)
    return values


def _require_within(values: int, limit: int) -> None:
    if values > limit:
        raise Refusal("archive_too_dense")
