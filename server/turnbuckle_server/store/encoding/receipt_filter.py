"""A Bloom filter of the ids that have left a table's latest receipts for its blobs.

It stays in the store at a fixed size, and shows that an id is new without reading those blobs.
A filter cannot forget, so each takes ids for as long as they are kept, and is then left to expire.
"""

import struct

from msgspec import Struct

from turnbuckle_server.store.encoding.packing import compress, decompress, pack, unpack
from turnbuckle_server.store.encoding.receipts import KEPT_SECONDS, RECORD_BYTES, id_of

# An id is a hash already. Each of its four words picks one bit, in its own quarter of the filter.
WORDS = struct.Struct("<4H")
QUARTER_BITS = 2**15


class _Filter(Struct, array_like=True):
    first_added: int
    last_added: int
    bits: bytearray


class ReceiptFilter:
    """Of 5,000 ids it mistakes one new id in 2,500 for an old one, and of 15,000, one in 50."""

    def __init__(self, packed: bytes, now: float) -> None:
        filters = unpack(decompress(packed), list[_Filter]) if packed else []
        self._filters = [each for each in filters if each.last_added > now - KEPT_SECONDS]

    def packed(self) -> bytes:
        return compress(pack(self._filters)) if self._filters else b""

    def add(self, records: bytes, now: int) -> None:
        if not self._filters or self._filters[-1].first_added <= now - KEPT_SECONDS:
            self._filters.append(_Filter(now, now, bytearray(4 * QUARTER_BITS // 8)))
        latest = self._filters[-1]
        latest.last_added = max(latest.last_added, now)
        for start in range(0, len(records), RECORD_BYTES):
            for bit in _bits(records, start):
                latest.bits[bit // 8] |= 1 << bit % 8

    def may_hold(self, receipt: str) -> bool:
        bits = _bits(id_of(receipt), 0)
        return any(all(f.bits[bit // 8] >> bit % 8 & 1 for bit in bits) for f in self._filters)


def _bits(records: bytes, start: int) -> list[int]:
    words = WORDS.unpack_from(records, start)
    return [n * QUARTER_BITS + word % QUARTER_BITS for n, word in enumerate(words)]
