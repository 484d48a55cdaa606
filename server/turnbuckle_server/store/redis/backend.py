"""A table is one hash, and every logged change to it is a single command."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from itertools import chain
from typing import Self

from turnbuckle_server.store.backend import Fields
from turnbuckle_server.store.contract import (
    HEAD_MOVED,
    NoSuchTable,
    Notify,
    StoreDown,
    StoreUnfit,
    Visit,
)
from turnbuckle_server.store.encoding.layout import read_head, read_seal
from turnbuckle_server.store.redis.calls import Argument, Lane, Script
from turnbuckle_server.store.redis.client import FAILURES, Client, connect, require_durable
from turnbuckle_server.store.redis.format1 import OldRedisTables
from turnbuckle_server.store.redis.inbox import read_inbox, require_channels
from turnbuckle_server.store.redis.keys import DRAFTS, INDEX, draft_key, key, record_key
from turnbuckle_server.store.redis.lock import lock

# Lua cannot pass on many more arguments than this.
MOST_NAMES = 4000
TURN_POLL_SECONDS = 0.003

CHANGE, COMMIT, NOTE, PUBLISH, VISIT = map(Script, ("change", "commit", "note", "publish", "visit"))


def _flat(fields: Fields) -> list[Argument]:
    return list(chain.from_iterable(fields.items()))


class RedisBackend:
    def __init__(self, client: Client, stack: AsyncExitStack) -> None:
        self._client = client
        self._stack = stack
        self._live = Lane(client)
        self._bulk = Lane(client)
        self._process = _new_channel()
        self.old = OldRedisTables(self._bulk, self.relist)
        stack.push_async_callback(self._live.finish)
        stack.push_async_callback(self._bulk.finish)

    @classmethod
    async def open(
        cls, url: str, *, verify_tls: bool = True, durable: bool = True, channels: bool = True
    ) -> Self:
        async with AsyncExitStack() as stack:
            try:
                client = await connect(url, stack, verify_tls=verify_tls)
                if durable:
                    await require_durable(client)
                if channels:
                    await require_channels(client, _new_channel())
            except ValueError as error:
                raise StoreUnfit(f"REDIS_URL is not a Redis URL: {error}") from error
            except FAILURES as error:
                raise StoreDown(f"Cannot reach the Redis in REDIS_URL: {error}") from error
            return cls(client, stack.pop_all())

    async def aclose(self) -> None:
        await self._stack.aclose()

    async def ping(self) -> None:
        await self._live.call("EXISTS", INDEX)

    async def record(self, name: str) -> str | None:
        value: bytes | None = await self._bulk.call("GET", record_key(name))
        return None if value is None else value.decode()

    async def keep(self, name: str, value: str) -> str:
        while (kept := await self.record(name)) is None:
            await self._bulk.run(NOTE, [record_key(name)], "SETNX", value)
        return kept

    async def group(self, group: str) -> dict[str, str]:
        found = await self._bulk.call("HGETALL", record_key(group))
        return {name.decode(): value.decode() for name, value in found.items()}

    async def put_in_group(self, group: str, name: str, value: str) -> None:
        await self._change(record_key(group), "HSET", [name, value], {}, makes_room=True)

    def lock(self, name: str) -> AbstractAsyncContextManager[object]:
        return lock(self._live, name)

    async def tables(self) -> list[str]:
        return [table.decode() for table in await self._bulk.call("SMEMBERS", INDEX)]

    async def relist(self, table: str) -> None:
        """The index is in another slot. Looking again covers a restore that came in between."""
        if not await self._bulk.call("EXISTS", key(table)):
            await self._bulk.call("SREM", INDEX, table)
        if await self._bulk.call("EXISTS", key(table)):
            await self._bulk.run(NOTE, [INDEX], "SADD", table)

    async def read(self, table: str, *names: str, bulk: bool = False) -> list[bytes | None]:
        lane = self._bulk if bulk else self._live
        values: list[bytes | None] = await lane.call("HMGET", key(table), *names)
        return values

    async def names(self, table: str) -> list[str]:
        return [name.decode() for name in await self._bulk.call("HKEYS", key(table))]

    async def commit(
        self, table: str, base: bytes, fields: Fields, *, waiting: bool
    ) -> bytes | None:
        keys = [key(table), key(table, "peers")]
        arguments = (table, self._process, base, int(waiting), *_flat(fields))
        while (reply := await self._live.run(COMMIT, keys, *arguments)) == [b"wait"]:
            await asyncio.sleep(TURN_POLL_SECONDS)
        match reply:
            case [b"done"]:
                return None
            case [b"stale", bytes(head)]:
                return head
        raise NoSuchTable(table)

    async def write(
        self, table: str, fields: Fields, *, expect: Fields, makes_room: bool = False
    ) -> bool:
        return await self._change(key(table), "HSET", _flat(fields), expect, makes_room)

    async def remove(self, table: str, names: Sequence[str], *, expect: Fields) -> None:
        for start in range(0, len(names), MOST_NAMES):
            await self._change(key(table), "HDEL", names[start : start + MOST_NAMES], expect, False)

    async def _change(
        self, key: str, command: str, rest: Sequence[Argument], expect: Fields, makes_room: bool
    ) -> bool:
        arguments = (command, int(makes_room), len(expect), *_flat(expect), *rest)
        return bool(await self._bulk.run(CHANGE, [key], *arguments))

    async def delete(self, table: str) -> None:
        peers = await self._peers(table)
        await self._bulk.call("UNLINK", key(table), key(table, "peers"))
        await self.relist(table)
        await self.send_to_peers(peers, table, HEAD_MOVED)

    async def renew_draft(self, table: str, draft: str, *, makes_room: bool = False) -> None:
        await self._change(DRAFTS, "HSET", [f"{table} {draft}", str(time.time())], {}, makes_room)

    async def fill_draft(
        self, table: str, draft: str, fields: Fields, *, makes_room: bool = False
    ) -> None:
        await self._change(draft_key(table, draft), "HSET", _flat(fields), {}, makes_room)

    async def publish_draft(self, table: str, draft: str, count: int, *, replace: bool) -> None:
        await self._bulk.run(PUBLISH, [draft_key(table, draft), key(table)], count, int(replace))
        await self.send_to_peers(await self._peers(table), table, HEAD_MOVED)

    async def discard_draft(self, table: str, draft: str) -> None:
        """The draft is remembered until its table is listed, in case of a crash before that."""
        await self._bulk.call("UNLINK", draft_key(table, draft))
        if await self._bulk.call("EXISTS", key(table)):
            await self._bulk.run(NOTE, [INDEX], "SADD", table)
        await self._bulk.call("HDEL", DRAFTS, f"{table} {draft}")

    async def drafts(self) -> dict[tuple[str, str], float]:
        found = await self._bulk.call("HGETALL", DRAFTS)
        return {tuple(name.decode().split()): float(renewed) for name, renewed in found.items()}

    async def visit(self, table: str, note: bytes, seconds: float) -> Visit:
        return await self._visit(table, self._process, note, round(seconds * 1000))

    async def is_open(self, table: str) -> bool:
        with suppress(NoSuchTable):
            return bool((await self._visit(table, "nobody", b"", 0)).peers)
        return False

    async def _visit(self, table: str, process: str, note: bytes, milliseconds: int) -> Visit:
        keys = [key(table), key(table, "peers")]
        if (reply := await self._live.run(VISIT, keys, table, process, note, milliseconds)) is None:
            raise NoSuchTable(table)
        head, seal, others, full = reply
        peers = {peer.decode(): said for peer, said in others}
        return Visit(read_head(head), read_seal(seal), peers, full=bool(full))

    async def _peers(self, table: str) -> list[str]:
        names = await self._bulk.call("HKEYS", key(table, "peers"))
        return [name.decode() for name in names if name != b"turn"]

    async def send_to_peers(self, peers: Sequence[str], table: str, message: bytes) -> None:
        addressed = table.encode() + b" " + message
        await asyncio.gather(*(self._live.call("PUBLISH", peer, addressed) for peer in peers))

    def listen(self, notify: Notify) -> None:
        task = asyncio.create_task(read_inbox(self._client, self._process, notify))
        self._stack.push_async_callback(asyncio.wait, [task])
        self._stack.callback(task.cancel)


def _new_channel() -> str:
    return f"turnbuckle:process:{secrets.token_hex(8)}"
