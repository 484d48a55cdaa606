"""Which intents this copy of a table holds already, so that a resend is not applied again."""

import asyncio
import time

from turnbuckle_server.logs import log
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import BlobsDown, Commit, StoreDamaged, StoreDown
from turnbuckle_server.store.encoding.receipt_filter import ReceiptFilter
from turnbuckle_server.store.encoding.receipts import RECORD_BYTES, Receipts, id_of
from turnbuckle_server.store.opening import Opened

PATIENCE_SECONDS, RETRY_SECONDS = 2, 5


class AppliedIntents:
    """A table opens with its latest ids. Older ones are blobs, fetched once an id is in doubt."""

    def __init__(self, id: str, store: Store, opened: Opened) -> None:
        self.complete = not opened.older_ids
        self.failure: Exception = BlobsDown("Older intent ids are still being fetched.")
        """Why an id that is in doubt cannot be looked up."""
        self._id = id
        self._store = store
        self._receipts = Receipts()
        self._receipts.add(opened.receipts, opened.head.seq)
        self._older = ReceiptFilter(opened.older_ids, time.time())
        self._known_since = opened.head.seq - len(opened.receipts) // RECORD_BYTES
        self._fetching: asyncio.Task[None] | None = None
        self._retry_at = 0.0

    def add(self, commit: Commit) -> None:
        for seq, change in enumerate(commit.changes, commit.base.seq + 1):
            self._receipts.add_id(id_of(change.receipt), seq)

    def seq_of(self, receipt: str) -> int | None:
        return self._receipts.seq_of(receipt)

    def in_doubt(self, receipt: str, since: int) -> bool:
        """Whether an intent that was made after that change may be among the ids not fetched."""
        if self.complete or since >= self._known_since:
            return False
        return self._older.may_hold(receipt) and self.seq_of(receipt) is None

    async def fetch_older(self) -> None:
        """Play waits only for the first try, and only briefly for an object store."""
        if self._fetching is None:
            self._fetching = asyncio.create_task(self._fetch())
            patience = PATIENCE_SECONDS if self._store.blobs.objects else None
            await asyncio.wait([self._fetching], timeout=patience)
        elif self._fetching.done() and time.monotonic() > self._retry_at:
            self._fetching = asyncio.create_task(self._fetch())

    async def _fetch(self) -> None:
        try:
            for records, last in await self._store.older_receipts(self._id):
                self._receipts.add(records, last)
            self.complete = True
        except (StoreDown, StoreDamaged) as error:
            about = {"table": self._id, "cause": str(error)}
            log.warning("Older intent ids are out of reach", extra=about)
            self.failure, self._retry_at = error, time.monotonic() + RETRY_SECONDS
