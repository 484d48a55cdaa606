"""A loopback relay in front of Redis that can lose the reply to a commit that has landed."""

import asyncio
from contextlib import suppress

from tests.support.processes import free_port
from turnbuckle_server.store.redis.backend import COMMIT


class Relay:
    def __init__(self, redis):
        self.redis, self.port = redis, free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        # One is hidden by the server's own retry; more reach the players as a failure.
        self.replies_to_drop = 0
        self.watch = lambda data: None
        self._links = {}

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._link, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *error):
        self._listener.close()
        for writer in self._links.values():
            writer.close()
        await asyncio.gather(*self._links)

    async def _link(self, from_server, to_server):
        self._links[asyncio.current_task()] = to_server
        committing = False

        def request(data):
            nonlocal committing
            self.watch(data)
            committing |= COMMIT.sha.encode() in data
            return True

        def reply(data):
            if not (committing and self.replies_to_drop):
                return True
            self.replies_to_drop -= 1
            return False

        with suppress(OSError):
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self.redis.port)
            await asyncio.gather(
                _pump(from_server, to_redis, request), _pump(from_redis, to_server, reply)
            )
        to_server.close()


async def _pump(reader, writer, passes):
    with suppress(OSError):
        while (data := await reader.read(65536)) and passes(data):
            writer.write(data)
    writer.close()
