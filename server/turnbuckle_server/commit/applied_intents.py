"""Which intents this copy of a table holds already, so that a resend is not applied again."""

import asyncio
import time

from turnbuckle_server.logs import log
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import BlobsDown, Commit, StoreDamaged, StoreDown
from turnbuckle_server.store.opening import Opened
from turnbuckle_server.store.receipts import Receipts, records_of

PATIENCE_SECONDS, RETRY_SECONDS = 2, 5


class AppliedIntents:
    """A table opens with its latest ids. Older ones are blobs, fetched when a seat first acts."""

    def __init__(self, id: str, store: Store, opened: Opened) -> None:
        self.complete = opened.has_all_receipts
        self._id = id
        self._store = store
        self._receipts = Receipts()
        self._receipts.add(opened.receipts, opened.head.seq)
        self._fetching: asyncio.Task[StoreDown | None] | None = None
        self._retry_at = 0.0

    def add(self, commit: Commit) -> None:
        self._receipts.add(records_of([commit]), commit.head.seq)

    def seq_of(self, receipt: str) -> int | None:
        return self._receipts.seq_of(receipt)

    async def fetch_older(self) -> None:
        """Play goes on without them only if they are in an object store that does not answer."""
        if self._fetching is None:
            self._fetching = asyncio.create_task(self._fetch())
            patience = PATIENCE_SECONDS if self._store.blobs.objects else None
            done, _ = await asyncio.wait([self._fetching], timeout=patience)
            if done and (failure := self._fetching.result()):
                self._fetching = None
                raise failure
        elif self._fetching.done() and time.monotonic() > self._retry_at:
            self._fetching = asyncio.create_task(self._fetch())

    async def _fetch(self) -> StoreDown | None:
        try:
            for records, last in await self._store.older_receipts(self._id):
                self._receipts.add(records, last)
            self.complete = True
        except (BlobsDown, StoreDamaged) as error:
            about = {"table": self._id, "cause": str(error)}
            log.warning("Older intent ids are out of reach", extra=about)
            self._retry_at = time.monotonic() + RETRY_SECONDS
        except StoreDown as error:
            return error
        return None
