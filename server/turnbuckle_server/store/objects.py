"""An object store: a bucket, or a folder that stands in for one."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from obstore.exceptions import BaseError
from obstore.store import LocalStore, S3Store

from turnbuckle_server.store.contract import BlobsDown, StoreUnfit

CREDENTIALS = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
CONNECT_SECONDS, REQUEST_SECONDS = 3, 30


class Objects:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._root: Path | None = None
        self._store: LocalStore | S3Store
        try:
            if parts.scheme == "s3" and parts.netloc:
                self._store = _bucket(url)
            elif parts.scheme == "file" and parts.path and not parts.netloc:
                self._root = Path(url2pathname(parts.path))
                self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._store = LocalStore(self._root, automatic_cleanup=True)
            else:
                raise ValueError("it must be s3://bucket/prefix or file:///a/whole/path")
        except (BaseError, OSError, ValueError) as error:
            raise StoreUnfit(f"--blob-url cannot be used: {_cause(error)}") from error

    async def put(self, key: str, data: bytes) -> None:
        with _failures():
            await self._store.put_async(key, data, use_multipart=False)
            if self._root is not None:
                await asyncio.to_thread(_flush, self._root, key)

    async def get(self, key: str) -> bytes | None:
        with _failures(), suppress(FileNotFoundError):
            return bytes(await (await self._store.get_async(key)).bytes_async())
        return None

    async def delete(self, key: str) -> None:
        with _failures(), suppress(FileNotFoundError):
            await self._store.delete_async(key)

    async def delete_folder(self, folder: str) -> None:
        for key in [key async for key, _ in self.list(folder)]:
            await self.delete(key)

    async def list(self, folder: str) -> AsyncIterator[tuple[str, float]]:
        """Each key, with the time when it was written."""
        with _failures():
            async for page in self._store.list(folder):
                for each in page:
                    yield each["path"], each["last_modified"].timestamp()


def _bucket(url: str) -> S3Store:
    """Without keys, the library would go looking for a cloud instance's own."""
    if not all(map(os.environ.get, CREDENTIALS)):
        raise ValueError(f"set {' and '.join(CREDENTIALS)}")
    endpoint = os.environ.get("AWS_ENDPOINT_URL") or os.environ.get("AWS_ENDPOINT", "")
    return S3Store.from_url(
        url,
        client_options={
            "allow_http": endpoint.startswith("http://"),
            "connect_timeout": timedelta(seconds=CONNECT_SECONDS),
            "timeout": timedelta(seconds=REQUEST_SECONDS),
        },
        retry_config={"max_retries": 2, "retry_timeout": timedelta(seconds=CONNECT_SECONDS)},
    )


def _flush(root: Path, key: str) -> None:
    """The library leaves a file in the system's cache, and the store's copy is about to go."""
    with (root / key).open("rb+") as file:
        os.fsync(file.fileno())
    if sys.platform != "win32":
        for folder in Path(key).parents:
            descriptor = os.open(root / folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except (BaseError, OSError) as error:
        raise BlobsDown(f"The object store failed: {_cause(error)}") from error
