"""The event loop for Windows, whose usual one stops listening if a connection resets on arrival."""

import asyncio
from selectors import SelectSelector

from turnbuckle_server.transport.connection import Http

# On Windows `select` raises if it is given more than 512 sockets, and that would end the loop.
MAX_CONNECTIONS = 480
MAX_WEB_SOCKETS = 400


def select_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(SelectSelector())


class LimitedHttp(Http):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Past the limit, the connection that has been idle longest gives way, or else this one."""
        super().connection_made(transport)
        if len(self.connections) > MAX_CONNECTIONS:
            idle = {
                each: each.timeout_keep_alive_task.when()
                for each in self.connections
                if isinstance(each, Http) and each.timeout_keep_alive_task
            }
            oldest = min(idle, key=idle.__getitem__)
            self.connections.discard(oldest)
            oldest.transport.abort()
