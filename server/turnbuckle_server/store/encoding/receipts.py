"""Which intents have been applied. Each change leaves one record, found by its position.

A record is a hash of the intent's id, then a shorter one of its commit's stamp.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2b

from turnbuckle_server.store.contract import Commit, Head

ID_BYTES, STAMP_BYTES, SEQ_BYTES = 8, 2, 6
RECORD_BYTES = ID_BYTES + STAMP_BYTES
KEPT_SECONDS = 30 * 24 * 3600
LATEST_RECEIPTS = 1000
UNKNOWN_STAMP = bytes(STAMP_BYTES)
BUCKETS = 64
OLD_CHANGES_KEPT = 200_000


def _hash(text: str, size: int) -> bytes:
    return blake2b(text.encode(), digest_size=size).digest()


@lru_cache(maxsize=4096)
def id_of(receipt: str) -> bytes:
    return _hash(receipt, ID_BYTES)


def records_of(commits: Iterable[Commit]) -> bytes:
    records = bytearray()
    for commit in commits:
        stamp = _hash(commit.stamp, STAMP_BYTES)
        for change in commit.changes:
            records += id_of(change.receipt) + stamp
    return bytes(records)


def records_from_old(seqs: Mapping[str, int], last: int) -> bytes:
    """Format 1 kept each id whole, among stamps. A seat's id has a colon."""
    ids = {
        seq: id
        for id, seq in seqs.items()
        if ":" in id and max(0, last - OLD_CHANGES_KEPT) < seq <= last
    }
    span = range(min(ids, default=last + 1), last + 1)
    return b"".join(_hash(ids.get(seq, ""), ID_BYTES) + UNKNOWN_STAMP for seq in span)


def was_lost(head: Head, records: bytes, last: int) -> bool:
    """Whether these records, which end at `last`, show that `head` is no part of this history."""
    if head.seq > last:
        return True
    end = len(records) - (last - head.seq) * RECORD_BYTES
    stamp = records[end - STAMP_BYTES : end] if end > 0 else UNKNOWN_STAMP
    return stamp not in (UNKNOWN_STAMP, _hash(head.stamp, STAMP_BYTES))


class Receipts:
    """A lookup of 14 bytes an intent, where a dict would take seven times that."""

    def __init__(self) -> None:
        self._buckets = [bytearray() for _ in range(BUCKETS)]

    def add(self, records: bytes, last: int) -> None:
        starts = range(0, len(records), RECORD_BYTES)
        for seq, start in enumerate(starts, last + 1 - len(starts)):
            self.add_id(records[start : start + ID_BYTES], seq)

    def add_id(self, id: bytes, seq: int) -> None:
        self._buckets[id[0] % BUCKETS] += id + seq.to_bytes(SEQ_BYTES)

    def seq_of(self, receipt: str) -> int | None:
        id = id_of(receipt)
        bucket = self._buckets[id[0] % BUCKETS]
        if (found := bucket.find(id)) < 0:
            return None
        return int.from_bytes(bucket[found + ID_BYTES : found + ID_BYTES + SEQ_BYTES])
