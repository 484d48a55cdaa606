"""Two processes and a Redis are killed at random while tables of every game are played.

History is sealed every few changes and moved to an object store, and some kills are aimed at that.

FAULTS=200 FAULT_SEED=7 pytest tests/server/faults
"""

import asyncio
import os
import random
from dataclasses import dataclass
from itertools import count, islice

import msgpack
from websockets.exceptions import WebSocketException

from tests.support.gate import Gate
from tests.support.object_store import variables
from tests.support.processes import PATIENCE
from tests.support.relay import Relay
from tests.support.stores import head_of, opened, rows_of, sweep
from turnbuckle_engine.games import installed_games

FAULTS = int(os.environ.get("FAULTS", 10))
SEED = int(os.environ.get("FAULT_SEED", 1))
MOVES_PER_FAULT = 8
BACKOFF = 0.05
SEALING = b"$4\r\nHSET\r\n$1\r\n1\r\n$1\r\n2\r\n$4\r\nseal"
"""How the write that seals a log begins."""


class Player:
    """Sends each intent until it has a definite answer, as the browser does."""

    def __init__(self, client, servers, rng):
        self.client, self.servers, self.rng = client, servers, rng
        self.acks, self.lines = [], []
        self.moved, self._numbers = asyncio.Event(), count()

    async def play(self):
        for number in islice(self._numbers, MOVES_PER_FAULT):
            prompts, intent = self.client.view["prompts"], {"kind": "chat"}
            if prompts and self.rng.random() < 0.7:
                intent = {"kind": "auto", "prompt": prompts[0]["id"]}
            else:
                intent["text"] = f"{self.client.seat} {number} {self.rng.randbytes(900).hex()}"
            answer = await self.insist(intent, str(number))
            self.moved.set()
            if answer["type"] == "ack":
                self.acks.append(answer["seq"])
                self.lines += [intent["text"]] if "text" in intent else []
            else:
                assert answer["code"] == "stale_prompt", answer

    async def insist(self, intent, id):
        async with asyncio.timeout(PATIENCE):
            while True:
                try:
                    await self.connect()
                    if not (answer := await self.client.ask("intent", intent, id)).get("retry"):
                        return answer
                except (ConnectionError, WebSocketException):
                    pass
                await asyncio.sleep(BACKOFF)

    async def connect(self):
        if self.client.closed:
            await self.client.open(self.rng.choice(self.servers))
            if (answer := await self.client.hello())["type"] == "reject":
                assert answer["retry"], answer
                await self.client.close()
                raise ConnectionError


@dataclass
class Stack:
    servers: list
    redis: object
    relay: Relay
    objects: Gate


def moment_for(fault, rng, stack, players):
    """An event that is set when the fault is due."""
    if "while" not in fault:
        (moved := rng.choice(players).moved).clear()
        return moved
    loop, due = asyncio.get_running_loop(), asyncio.Event()
    gate, mark = (stack.relay, SEALING) if "sealing" in fault else (stack.objects, b"PUT /")
    gate.watch = lambda data: mark in data and loop.call_soon_threadsafe(due.set)
    return due


async def play_until(due, players):
    while not due.is_set():
        await asyncio.gather(*(player.play() for player in players))


async def inflict(fault, rng, stack, players):
    servers, redis, server = stack.servers, stack.redis, rng.choice(stack.servers)
    if fault == "kill a server":
        await asyncio.to_thread(server.restart)
    elif fault == "stop a server":
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(server.start)
    elif fault.startswith("kill Redis"):
        await asyncio.to_thread(redis.restart)
    elif fault == "drop Redis's replies":
        stack.relay.replies_to_drop = rng.randint(1, 6)
    elif fault.startswith("cut off the object store"):
        stack.objects.shut = True
    elif fault == "drop the players' replies":
        for player in players:
            player.client.socket.transport.abort()
    else:
        for server in servers:
            server.kill()
        await asyncio.to_thread(redis.restart)
        await asyncio.gather(*(asyncio.to_thread(each.start) for each in servers))


def schedule(rng):
    kinds = ["kill a server", "stop a server", "kill Redis", "kill everything"]
    kinds += ["drop Redis's replies", "drop the players' replies"]
    kinds += ["kill Redis while sealing", "kill everything while sealing"]
    kinds += ["cut off the object store while moving", "kill everything while moving"]
    return [kind for _ in range(FAULTS) for kind in rng.sample(kinds, len(kinds))][:FAULTS]


async def test_every_acknowledged_intent_is_there_once(
    start_redis, start_server, children, object_store, bucket, join, monkeypatch
):
    rng, redis = random.Random(SEED), start_redis()
    objects = children.enter_context(Gate(object_store))
    for name, value in variables(objects.port).items():
        monkeypatch.setenv(name, value)
    async with Relay(redis) as relay:
        settings = {
            "redis_url": relay.url,
            "blob_url": bucket,
            "variables": variables(objects.port),
        }
        settings |= {"heartbeat_seconds": 0.2, "seal_changes": 5}
        servers = [await asyncio.to_thread(start_server, **settings) for _ in range(2)]
        stack = Stack(servers, redis, relay, objects)
        tables = {}
        for game in installed_games() or ["toy"]:
            table = await asyncio.to_thread(servers[0].create_table, game)
            clients = [await join(rng.choice(servers), table, r) for r in ("gm", "gm", "player")]
            seated = [Player(client, servers, random.Random(rng.random())) for client in clients]
            tables[table["id"]] = (clients[-1].seq, seated)
        players = [player for _, seated in tables.values() for player in seated]

        for fault in schedule(rng):
            due = moment_for(fault, rng, stack, players)
            async with asyncio.TaskGroup() as group:
                group.create_task(play_until(due, players))
                await asyncio.wait_for(due.wait(), PATIENCE)
                await inflict(fault, rng, stack, players)
            relay.replies_to_drop, objects.shut = 0, False

        # A last round without a fault reconnects everyone, and leaves them following patches.
        await asyncio.gather(*(player.play() for player in players))
        async with opened(redis.url, blob_url=bucket) as store:
            await sweep(store)
            for start, seated in tables.values():
                await check(start, seated, servers, store)
        assert object_store.sizes(bucket)
        assert not any("Traceback" in server.output for server in servers)


async def check(start, players, servers, store):
    """Every change since the start is one acknowledged intent, and each of those is one change."""
    id = players[0].client.table["id"]
    head, rows = (await head_of(store, id)).seq, await rows_of(store, id, "events")
    assert sorted(seq for each in players for seq in each.acks) == list(range(start + 1, head + 1))
    events = [event for row in rows for event in msgpack.unpackb(row.data)["events"]]
    lines = [event["facts"]["text"] for event in events if event["kind"] == "table.chat"]
    assert sorted(lines) == sorted(line for each in players for line in each.lines)
    for player in players:
        await player.client.reach(head)
        for server in servers:
            assert player.client.view == await player.client.fresh_view(server)
