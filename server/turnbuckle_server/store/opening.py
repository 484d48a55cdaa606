"""A table as it stands: its snapshot, with the log applied."""

from collections.abc import Sequence
from typing import NamedTuple

from turnbuckle_engine.table import documents_after
from turnbuckle_server.store.contract import Commit, Head, Seal, StoreDamaged
from turnbuckle_server.store.encoding.layout import RECENT_EVENTS, Snapshot, read_snapshot
from turnbuckle_server.store.encoding.receipts import records_of
from turnbuckle_server.store.log import Tail, rows_of

OPENING_FIELDS = ("snapshot", "receipts", "older_ids")


class Opened(NamedTuple):
    """`receipts` are the latest records, which end at the head. `older_ids` filters the rest."""

    head: Head
    seal: Seal
    snapshot: Snapshot
    receipts: bytes
    older_ids: bytes


def opened(tail: Tail, commits: Sequence[Commit]) -> Opened:
    changes = [change for commit in commits for change in commit.changes]
    if tail.seal.seq + len(changes) != tail.head.seq:
        raise StoreDamaged(f"its log does not lead from {tail.seal.seq} to {tail.head.seq}")
    before = read_snapshot(tail.fields["snapshot"])
    snapshot = Snapshot(
        documents=documents_after(before.documents, *(change.written for change in changes)),
        events=[*before.events, *rows_of(commits)["events"]][-RECENT_EVENTS:],
        at=changes[-1].at if changes else before.at,
    )
    receipts = tail.fields["receipts"] + records_of(commits)
    return Opened(tail.head, tail.seal, snapshot, receipts, tail.fields["older_ids"])
