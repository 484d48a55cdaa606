"""A client that is light enough for one process to drive ten thousand of them."""

import asyncio
import uuid
from contextlib import suppress

import jsonpatch
import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.counted_socket import CountedSocket


class Seat:
    """Reads everything, but decodes only while it awaits an answer or `follows` its prompts."""

    def __init__(self, socket):
        self.socket, self.view, self.follows, self.sizes = socket, None, False, None
        self._awaited = self._answer = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, url):
        options = {"proxy": None, "max_size": None, "ping_interval": None, "open_timeout": 60}
        return cls(await connect(url, create_connection=CountedSocket, **options))

    def note_sizes_as_sent(self, sizes):
        [deflate] = self.socket.protocol.extensions
        inflate = deflate.decode

        def decode(frame, **options):
            inflated = inflate(frame, **options)
            if b"patch" in bytes(inflated.data[:12]):
                sizes.append(len(frame.data))
            return inflated

        deflate.decode = decode

    def drop(self):
        self.socket.transport.abort()

    async def hello(self, key):
        snapshot = await self._request(b"snapshot", {"type": "hello", "key": key, "name": "Seat"})
        self.view = snapshot["view"]

    async def attempt(self, kind, **fields):
        id = uuid.uuid4().hex
        frame = {"type": "intent", "id": id, "intent": {"kind": kind, **fields}}
        return await self._request(id.encode(), frame)

    async def act(self, kind, **fields):
        answer = await self.attempt(kind, **fields)
        assert answer["type"] == "ack", answer

    async def _request(self, mark, frame):
        self._awaited, self._answer = mark, asyncio.get_running_loop().create_future()
        await self.socket.send(msgpack.packb(frame))
        return await asyncio.wait_for(self._answer, 120)

    async def _read(self):
        with suppress(ConnectionClosed):
            async for data in self.socket:
                if self._awaited and self._awaited in data:
                    self._awaited = None
                    self._answer.set_result(msgpack.unpackb(data))
                elif (self.follows or self.sizes is not None) and b"patch" in data[:12]:
                    self._patch(data)

    def _patch(self, data):
        if self.sizes is not None:
            self.sizes.append(len(data))
        if self.follows:
            ops = msgpack.unpackb(data)["ops"]
            followed = [op for op in ops if op["path"].startswith(("/prompts", "/fight/"))]
            jsonpatch.apply_patch(self.view, followed, in_place=True)
