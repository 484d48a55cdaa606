"""Each workload yields rows of `(what, figure, limit, detail)`."""

import asyncio
import time
from statistics import median

from tests.bench.rig import ROUNDS, cost, memory, total
from tests.bench.tables import BenchTable, mill_one
from turnbuckle_engine.games import installed_games

GAMES = list(installed_games())
TABLES = 200


async def _seat_all(rig, game, count, fighters=12):
    return [await BenchTable.seat(rig, game, fighters) for _ in range(count)]


async def _against_floor(rig, tables, play):
    bare = [await BenchTable.bare(rig, table) for table in tables]
    await total(map(play, tables))
    return await rig.floors(lambda: total(map(play, tables)), lambda: total(map(play, bare)), 7)


async def moves(rig):
    tables = await _seat_all(rig, GAMES[0], TABLES)
    ratio, detail = await _against_floor(rig, tables, lambda table: table.mill(10))
    yield "moves and chat: floors per intent", ratio, 4, detail


def fights(game):
    async def workload(rig):
        tables = await _seat_all(rig, game, TABLES)
        await asyncio.gather(*(table.ring_bell() for table in tables))
        ratio, detail = await _against_floor(rig, tables, lambda table: table.answer(10))
        yield f"{game} fights: floors per intent", ratio, 18, detail
        bot = await rig.server_cost(lambda: total(table.fight(5) for table in tables))
        yield f"{game} fights: µs per intent when the bot chooses", bot, None, ""

    return workload


async def spectator_bytes(rig):
    for game in GAMES:
        sizes, sent = [], []
        for table in await _seat_all(rig, game, 30):
            await table.ring_bell()
            spectator = await rig.join(table.table, "spectator")
            spectator.sizes = sizes
            spectator.note_sizes_as_sent(sent)
            for _ in range(300):
                if table.gm.view["fight"]["status"] == "running":
                    await table.fight(1)
        yield f"{game}: median bytes to a spectator", median(sent), 700, f"{len(sent)} intents"
        yield f"{game}: the same, uncompressed", median(sizes), None, ""


async def _paced(table, intents=25):
    async def one():
        await asyncio.gather(table.fight(1), asyncio.sleep(0.2))

    for _ in range(intents):
        await one()
    return intents


async def _gather_crowd(size, enter):
    return [
        seat for _ in range(size // 100) for seat in await asyncio.gather(*map(enter, range(100)))
    ]


async def crowd(rig, size=2000):
    table = await BenchTable.seat(rig, GAMES[0])
    bare = await BenchTable.bare(rig, table)
    await table.ring_bell()
    before = memory(rig.server)
    await _gather_crowd(size, lambda _: rig.join(table.table, "spectator"))
    await _gather_crowd(size, lambda _: rig.connect(rig.floor, table.table["id"]))
    await _paced(table)
    ratio, detail = await rig.floors(
        lambda: _deliveries(table, size), lambda: _deliveries(bare, size)
    )
    yield f"{size} spectators: floors per message", ratio, 1, detail
    yield "kB of memory per spectator", (memory(rig.server) - before) / size / 1000, 30, ""


async def _deliveries(table, size):
    return await _paced(table) * (size + 5)


async def stadium(rig, size=10_000):
    servers = [rig.server, rig.start_server()]
    table = await BenchTable.seat(rig, GAMES[0])
    await table.ring_bell()
    before = sum(map(memory, servers))
    seats = await _gather_crowd(size, lambda n: rig.join(table.table, "spectator", servers[n % 2]))
    await _paced(table, 40)
    for seat in seats:
        seat.sizes = []
    began = time.perf_counter()
    costs = [
        await cost([*servers, rig.redis], lambda: _deliveries(table, size)) for _ in range(ROUNDS)
    ]
    rate = 25 * ROUNDS / (time.perf_counter() - began)
    await asyncio.sleep(3)
    behind = sum(len(seat.sizes) < 25 * ROUNDS for seat in seats)
    yield f"{size} spectators, two processes: µs per message", median(costs), None, f"{rate:.1f}/s"
    yield "spectators who missed a message", behind, 0, ""
    yield "kB of memory per spectator", (sum(map(memory, servers)) - before) / size / 1000, 30, ""


async def compare(measure, small, large):
    pairs = [(await measure(small), await measure(large)) for _ in range(2 * ROUNDS + 1)]
    less, more = (median(figures) for figures in zip(*pairs, strict=True))
    return more / less, f"{more:.0f} µs against {less:.0f} µs"


async def history(rig):
    """Both have more than the undo stack and the feed keep: 500 changes, and 5,000."""
    young, old = await _seat_all(rig, GAMES[0], 20), await _seat_all(rig, GAMES[0], 20)
    await total([*(table.mill(100) for table in young), *(table.mill(1000) for table in old)])
    cold = rig.start_server(idle_seconds=0.01, heartbeat_seconds=0.05)

    async def join_time(tables):
        """Into a process that must first load the table."""
        times = []
        for table in tables:
            began = time.perf_counter()
            (await rig.join(table.table, "spectator", cold)).drop()
            times.append((time.perf_counter() - began) * 1e6)
        await asyncio.sleep(0.2)
        return median(times)

    ratio, detail = await compare(join_time, young, old)
    yield "10 x the history: time to join", ratio, 1.2, detail
    cold.stop()

    def intent_cost(tables):
        return rig.server_cost(lambda: total(table.mill(20) for table in tables))

    ratio, detail = await compare(intent_cost, young, old)
    yield "10 x the history: CPU per intent", ratio, 1.2, detail


async def fighters(rig):
    def intent_cost(tables):
        return rig.server_cost(lambda: total(table.fight(15) for table in tables))

    for game in GAMES:
        few, many = await _seat_all(rig, game, 10), await _seat_all(rig, game, 10, fighters=120)
        await asyncio.gather(*(table.ring_bell() for table in few + many))
        ratio, detail = await compare(intent_cost, few, many)
        yield f"{game}: 120 fighters against 12", ratio, 10, detail


async def soak(rig, minutes=10):
    """Fifty tables play up to 200 intents a second, while spectators come and go."""
    tables = [table for game in GAMES for table in await _seat_all(rig, game, 50 // len(GAMES))]

    async def second(table):
        visitor = await rig.join(table.table, "spectator")
        await table.fight(1)
        await mill_one(table.gm, table.tokens[0], 3)
        visitor.drop()
        return 4

    sizes, intents = [], 0
    began = time.monotonic()
    for minute in range(1, minutes + 1):
        while time.monotonic() < began + 60 * minute:
            done, _ = await asyncio.gather(total(map(second, tables)), asyncio.sleep(1))
            intents += done
        sizes.append(memory(rig.server) / 1e6)
    by_minute = " ".join(f"{size:.0f}" for size in sizes)
    yield f"MB in the server after {minutes} minutes", sizes[-1], None, by_minute
    stored = rig.redis.call("INFO")["used_memory"]
    yield "bytes in Redis per intent", stored / intents, None, f"{intents} intents"
