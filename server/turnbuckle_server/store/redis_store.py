"""The reference store. A table's keys share a hash tag, so its scripts run in a Cluster too."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Self

from turnbuckle_server.store.contract import (
    HEAD_MOVED,
    LAST_SEQ,
    SERIES,
    Commit,
    Contents,
    Head,
    NoSuchTable,
    Notify,
    Repeated,
    Row,
    Series,
    Stale,
    StoreDown,
    StoreUnfit,
    Visit,
)
from turnbuckle_server.store.redis_calls import Lane, Script
from turnbuckle_server.store.redis_client import (
    FAILURES,
    Client,
    connect,
    require_durable,
    store_errors,
)
from turnbuckle_server.store.redis_inbox import read_inbox
from turnbuckle_server.store.redis_packing import pack, pack_commit, stream_rows, unpack_commit

INDEX = "turnbuckle:tables"
COMMIT_PARTS = ("head", "documents", "receipts", "peers", "recent", "turn", *SERIES)
PAGE = 500
TURN_POLL_SECONDS = 0.003

APPEND, COMMIT, LOAD = Script("append"), Script("commit"), Script("load")
PUT_BLOB, VISIT = Script("put_blob"), Script("visit")


def _key(table: str, part: str) -> str:
    return f"turnbuckle:{{{table}}}:{part}"


def _keys(table: str, *parts: str) -> list[str]:
    return [_key(table, part) for part in parts]


class RedisStore:
    def __init__(self, client: Client, stack: AsyncExitStack) -> None:
        self._client = client
        self._stack = stack
        self._live = Lane(client)
        self._bulk = Lane(client)
        self._process = f"turnbuckle:process:{secrets.token_hex(8)}"
        stack.push_async_callback(self._live.finish)
        stack.push_async_callback(self._bulk.finish)

    @classmethod
    async def open(cls, url: str, *, verify_tls: bool = True, durable: bool = True) -> Self:
        async with AsyncExitStack() as stack:
            try:
                client = await connect(url, stack, verify_tls=verify_tls)
                if durable:
                    await require_durable(client)
            except ValueError as error:
                raise StoreUnfit(f"REDIS_URL is not a Redis URL: {error}") from error
            except FAILURES as error:
                raise StoreDown(f"Cannot reach the Redis in REDIS_URL: {error}") from error
            return cls(client, stack.pop_all())

    async def aclose(self) -> None:
        await self._stack.aclose()

    async def ping(self) -> None:
        await self._live.call("EXISTS", INDEX)

    async def keep(self, name: str, value: str) -> str:
        key = f"turnbuckle:kept:{name}"
        if not await self._bulk.call("EXISTS", key):
            await self._bulk.call("SETNX", key, value)
        return str(await self._bulk.call("GET", key), "utf-8")

    async def tables(self) -> list[str]:
        return [table.decode() for table in await self._bulk.call("SMEMBERS", INDEX)]

    async def create(self, table: str, stamp: str, contents: Contents) -> None:
        try:
            await self._fill(table, stamp, contents)
        except StoreDown:
            with suppress(StoreDown):
                await self.delete(table)
            raise

    async def _fill(self, table: str, stamp: str, contents: Contents) -> None:
        """The index is in another slot, so it comes first; the head, which loading needs, last."""
        await self._bulk.call("SADD", INDEX, table)
        for series, rows in contents.rows.items():
            for start in range(0, len(rows), PAGE):
                await self._bulk.run(APPEND, _keys(table, series), pack(rows[start : start + PAGE]))
        for name, data in contents.blobs.items():
            await self._put(table, "blobs", {name: data})
        await self._put(table, "receipts", {**contents.receipts, stamp: contents.seq})
        await self._put(table, "documents", contents.documents)
        await self._put(table, "head", {"seq": contents.seq, "stamp": stamp})

    async def _put(self, table: str, part: str, fields: Mapping[str, str | bytes | int]) -> None:
        flat = [item for pair in fields.items() for item in pair]
        for start in range(0, len(flat), 2 * PAGE):
            await self._bulk.call("HSET", _key(table, part), *flat[start : start + 2 * PAGE])

    async def delete(self, table: str) -> None:
        peers = await self._bulk.call("HKEYS", _key(table, "peers"))
        await self._bulk.call("UNLINK", *_keys(table, *COMMIT_PARTS, "blobs"))
        await self._bulk.call("SREM", INDEX, table)
        await self.send_to_peers([peer.decode() for peer in peers], table, HEAD_MOVED)

    async def load(self, table: str) -> tuple[Head, dict[str, bytes]]:
        reply = await self._live.run(LOAD, _keys(table, "head", "documents"))
        if reply is None:
            raise NoSuchTable(table)
        seq, stamp, flat = reply
        documents = {name.decode(): data for name, data in zip(flat[::2], flat[1::2], strict=True)}
        return Head(int(seq), stamp.decode()), documents

    async def document(self, table: str, name: str) -> bytes | None:
        data: bytes | None = await self._bulk.call("HGET", _key(table, "documents"), name)
        return data

    async def commit(
        self, table: str, commit: Commit, receipts: Sequence[str]
    ) -> Repeated | Stale | None:
        arguments = (table, self._process, pack_commit(commit), pack(receipts))
        keys = _keys(table, *COMMIT_PARTS)
        while (reply := await self._live.run(COMMIT, keys, *arguments)) == [b"wait"]:
            await asyncio.sleep(TURN_POLL_SECONDS)
        match reply:
            case [b"done"]:
                return None
            case [b"repeated", pairs]:
                return Repeated({receipt.decode(): int(seq) for receipt, seq in pairs})
            case [b"stale", entries]:
                return Stale([unpack_commit(packed) for _, (_, packed) in entries])
        raise NoSuchTable(table)

    async def receipt(self, table: str, receipt: str) -> int | None:
        seq = await self._live.call("HGET", _key(table, "receipts"), receipt)
        return None if seq is None else int(seq)

    async def receipts(self, table: str) -> dict[str, int]:
        with store_errors():
            pairs = self._client.hscan_iter(_key(table, "receipts"), count=PAGE)
            return {receipt.decode(): int(seq) async for receipt, seq in pairs}

    async def rows(
        self, table: str, series: Series, *, first: int = 0, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        key = _key(table, series)
        return stream_rows(await self._bulk.call("XRANGE", key, first, last, "COUNT", limit))

    async def latest(
        self, table: str, series: Series, *, last: int = LAST_SEQ, limit: int
    ) -> list[Row]:
        key = _key(table, series)
        return stream_rows(await self._live.call("XREVRANGE", key, last, "-", "COUNT", limit))[::-1]

    async def put_blob(self, table: str, name: str, data: bytes, *, quota: int) -> bool:
        stored = await self._bulk.run(PUT_BLOB, _keys(table, "head", "blobs"), name, data, quota)
        if stored is None:
            raise NoSuchTable(table)
        return bool(stored)

    async def blob(self, table: str, name: str) -> bytes | None:
        data: bytes | None = await self._bulk.call("HGET", _key(table, "blobs"), name)
        return data

    async def blob_sizes(self, table: str) -> dict[str, int]:
        key = _key(table, "blobs")
        names = await self._bulk.call("HKEYS", key)
        return {name.decode(): await self._bulk.call("HSTRLEN", key, name) for name in names}

    async def delete_blob(self, table: str, name: str) -> None:
        await self._bulk.call("HDEL", _key(table, "blobs"), name)

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        arguments = (table, self._process, note, round(seconds * 1000))
        reply = await self._live.run(VISIT, _keys(table, "head", "peers"), *arguments)
        if reply is None:
            raise NoSuchTable(table)
        seq, stamp, others, full = reply
        peers = {peer.decode(): said for peer, said in others}
        return Visit(Head(int(seq), stamp.decode()), peers, full=bool(full))

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        addressed = table.encode() + b" " + message
        await asyncio.gather(*(self._live.call("PUBLISH", peer, addressed) for peer in peers))

    def listen(self, notify: Notify) -> None:
        task = asyncio.create_task(read_inbox(self._client, self._process, notify))
        self._stack.push_async_callback(asyncio.wait, [task])
        self._stack.callback(task.cancel)
