"""Commands and scripts, pipelined on one connection to each Redis node."""

from collections import defaultdict
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import NoScriptError, ReadOnlyError

from turnbuckle_server.store.batcher import Batcher
from turnbuckle_server.store.redis.client import FAILURES, Client, store_error

Argument = str | bytes | int
Command = tuple[Argument, ...]


class Script:
    def __init__(self, name: str) -> None:
        self.source = files(__package__).joinpath("lua", f"{name}.lua").read_bytes()
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest()


class Lane:
    """Calls in one lane wait for each other, so slow work gets a lane of its own."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._batchers: dict[str, Batcher[Command]] = defaultdict(lambda: Batcher(self._send))

    async def call(self, command: str, key: str, *arguments: Argument) -> Any:
        try:
            return await self._batcher(key).submit((command, key, *arguments))
        except FAILURES as error:
            raise store_error(error) from error

    async def run(self, script: Script, keys: list[str], *arguments: Argument) -> Any:
        rest = (len(keys), *keys, *arguments)
        try:
            batcher = self._batcher(keys[0])
            try:
                return await batcher.submit(("EVALSHA", script.sha, *rest))
            except NoScriptError:
                return await batcher.submit(("EVAL", script.source, *rest))
        except FAILURES as error:
            raise store_error(error) from error

    async def finish(self) -> None:
        for batcher in list(self._batchers.values()):
            await batcher.finish()

    def _batcher(self, key: str) -> Batcher[Command]:
        """One to a node, so that a dead node of a Cluster stops only its own tables."""
        client = self._client
        if not isinstance(client, RedisCluster):
            return self._batchers[""]
        nodes = client.nodes_manager.slots_cache.get(client.keyslot(key))
        return self._batchers[nodes[0].name if nodes else ""]

    async def _send(self, commands: list[Command]) -> list[object]:
        pipeline: Any = self._client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        replies: list[object] = await pipeline.execute(raise_on_error=False)
        # A managed host fails over by moving its name, and leaves us connected to a replica.
        if isinstance(self._client, Redis) and any(type(r) is ReadOnlyError for r in replies):
            await self._client.connection_pool.disconnect()
        return replies
