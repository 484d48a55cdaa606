"""A loopback proxy that can be shut, for an outage of a server that must keep its data."""

import asyncio
import threading
from contextlib import suppress

from tests.support.processes import free_port


class Gate:
    """It has a thread of its own, so a test may make blocking requests through it.

    While `shut`, it cuts every connection. `watch` sees what is sent to the server behind it.
    """

    def __init__(self, behind):
        self.behind, self.port = behind, free_port()
        self.shut, self.watch = False, lambda data: None

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(listening)])
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self, listening):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._link, "127.0.0.1", self.port)
        listening.set()
        await self._stop.wait()
        listener.close()

    async def _link(self, from_client, to_client):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.behind.port)
            await asyncio.gather(
                self._pump(from_client, to_server, lambda data: self.watch(data)),
                self._pump(from_server, to_client, lambda data: None),
            )
        except (OSError, asyncio.CancelledError):
            to_client.close()

    async def _pump(self, reader, writer, watch):
        try:
            with suppress(OSError):
                while (data := await reader.read(65536)) and not self.shut:
                    watch(data)
                    writer.write(data)
        finally:
            writer.close()
