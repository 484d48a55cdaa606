"""The processes under test, and their CPU time and memory."""

import asyncio
import sys
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.bench.seats import Seat
from tests.support.redis_server import RedisServer
from tests.support.server import Server

ROUNDS = 3


class Floor(Server):
    def command(self):
        return [sys.executable, "-m", "tests.bench.floor", str(self.port)]

    def ready(self):
        return "listening" in self.output


class Rig(AsyncExitStack):
    """A new Redis with `appendfsync always`, a server on it, and a floor."""

    async def __aenter__(self):
        self.folder = Path(self.enter_context(TemporaryDirectory()))
        self._numbers, self._seats = count(), []
        self.redis = self.enter_context(RedisServer(self.folder / "redis"))
        self.floor = self.enter_context(Floor(self.folder / "floor"))
        self.server = self.start_server()
        return self

    async def __aexit__(self, *error):
        for seat in self._seats:
            seat.drop()
        await asyncio.sleep(0)
        return await super().__aexit__(*error)

    def start_server(self, **settings):
        folder = self.folder / f"server-{next(self._numbers)}"
        settings = {"redis_url": self.redis.url, "extra_games": None, **settings}
        return self.enter_context(Server(folder, **settings))

    async def connect(self, server, table_id):
        self._seats.append(seat := await Seat.connect(server.socket_url(table_id)))
        return seat

    async def join(self, table, role, server=None):
        seat = await self.connect(server or self.server, table["id"])
        await seat.hello(table["keys"][role])
        return seat

    async def server_cost(self, work):
        return await cost([self.server, self.redis], work)

    async def floors(self, work, bare_work, rounds=ROUNDS):
        """Medians of rounds that alternate between the server and the floor."""
        pairs = [
            (await self.server_cost(work), await cost([self.floor], bare_work))
            for _ in range(rounds)
        ]
        server, floor = (median(costs) for costs in zip(*pairs, strict=True))
        return server / floor, f"{server:.1f} µs against {floor:.1f} µs"


async def cost(children, work):
    """Microseconds of CPU for each thing done. `work` returns how many things it did."""
    before = cpu_seconds(children)
    done = await work()
    return (cpu_seconds(children) - before) / done * 1e6


def cpu_seconds(children):
    return sum(sum(psutil.Process(child.process.pid).cpu_times()[:2]) for child in children)


def memory(child):
    return psutil.Process(child.process.pid).memory_info().rss


async def total(works):
    return sum(await asyncio.gather(*works))
