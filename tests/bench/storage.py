"""What a table's past costs: at rest, in Redis's memory, and to read back."""

import asyncio
import time
from statistics import median

import httpx

from tests.bench.tables import BenchTable
from tests.bench.workloads import GAMES, compare
from tests.support.server import NO_TLS
from turnbuckle_server.store.redis.keys import key

FIGHT_INTENTS = 100
QUICK_TO_CLOSE = {"idle_seconds": 0.05, "heartbeat_seconds": 0.05}


async def play_fights(table, fights):
    """Whole fights, or their first hundred intents. Returns the number of intents."""
    intents = 0
    for _ in range(fights):
        await table.ring_bell()
        for _ in range(FIGHT_INTENTS):
            if table.gm.view["fight"]["status"] == "running":
                intents += await table.fight(1)
        if table.gm.view["fight"]["status"] == "running":
            await table.gm.act("end_fight")
    return intents


async def _at_rest(rig, table, waiting):
    """Bytes of Redis's memory, once everyone has left and no field's name begins so."""
    id = table.table["id"]
    for seat in (table.gm, *table.players):
        seat.drop()
    while any(name.startswith(waiting) for name in rig.redis.call("HKEYS", key(id))):
        await asyncio.sleep(0.05)
    keys = rig.redis.call("KEYS", f"*{id}*")
    return sum(rig.redis.call("MEMORY USAGE", each, "SAMPLES", 0) for each in keys)


async def at_rest(rig, fights=60):
    """The whole table counts, with its documents, undo steps and receipts."""
    rig.server.stop()
    rig.server = rig.start_server(**QUICK_TO_CLOSE)
    for game in GAMES:
        intents = await play_fights(table := await BenchTable.seat(rig, game), fights)
        size = await _at_rest(rig, table, b"log:")
        yield f"{game}: bytes at rest per fight intent", size / intents, 250, f"{intents} intents"


async def idle(rig):
    rig.server.stop()
    rig.server = rig.start_server(blob_url=(rig.folder / "blobs").as_uri(), **QUICK_TO_CLOSE)
    for game in GAMES:
        for fights in (5, 200):
            intents = await play_fights(
                table := await BenchTable.seat(rig, game, fighters=0), fights
            )
            size = await _at_rest(rig, table, (b"log:", b"blob:"))
            yield f"{game}: kB in Redis when idle", size / 1000, 100, f"after {intents} intents"


async def replays(rig):
    """Ten fights against a hundred. A line of chat before each request outdates cached answers.

    Both tables get the same dice, since a longer fight has a longer replay.
    """
    rig.server.stop()
    rig.server = rig.start_server(extra_games="tests.support.seeded")
    await play_fights(few := await BenchTable.seat(rig, GAMES[0], fighters=0), 10)
    await play_fights(many := await BenchTable.seat(rig, GAMES[0], fighters=0), 100)
    cold = rig.start_server(**QUICK_TO_CLOSE)
    async with httpx.AsyncClient(verify=NO_TLS, trust_env=False) as client:

        async def timed(server, table, path):
            url = f"{server.url}/api/tables/{table.table['id']}/{path}"
            headers = {"authorization": f"Bearer {table.table['keys']['spectator']}"}
            began = time.perf_counter()
            await client.get(url, headers=headers)
            return (time.perf_counter() - began) * 1e6

        for what, paths in (
            ("one replay", [f"replays/{number}" for number in range(1, 10)]),
            ("the list", ["replays"] * 9),
            ("a 404", ["replays/0"] * 9),
        ):

            async def when_open(table, paths=paths):
                times = []
                for path in paths:
                    await table.gm.act("chat", text="Again!")
                    times.append(await timed(rig.server, table, path))
                return median(times)

            async def when_closed(table, paths=paths):
                await asyncio.sleep(0.3)
                return await timed(cold, table, paths[0])

            ratio, detail = await compare(when_open, few, many)
            yield f"10 x the fights: {what}", ratio, 1.5, detail
            ratio, detail = await compare(when_closed, few, many)
            yield f"10 x the fights: {what}, opening the table", ratio, None, detail
