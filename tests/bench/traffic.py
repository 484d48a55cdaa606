"""Bytes on the wire: to Redis, to the GM and to a browser that opens a table."""

import asyncio
import runpy
import shutil

from playwright.sync_api import sync_playwright

from tests.bench.rig import total
from tests.bench.tables import BenchTable
from tests.bench.workloads import GAMES
from tests.browser.conftest import CHROMIUMS
from tests.support.first_load import MOST_BYTES, MOST_REQUESTS, first_load
from tests.support.processes import ROOT


async def fight_bytes(rig):
    """Long enough for each table to be sealed, so that those writes count too."""

    def counts(tables):
        to_redis = rig.redis.call("INFO")["total_net_input_bytes"]
        return to_redis, sum(table.gm.socket.received for table in tables)

    for game in GAMES:
        tables = [await BenchTable.seat(rig, game) for _ in range(5)]
        sizes = []
        for table in tables:
            await table.ring_bell()
            table.gm.sizes = sizes
        before = counts(tables)
        intents = await total(table.fight(600) for table in tables)
        redis, gm = ((now - was) / intents for now, was in zip(counts(tables), before, strict=True))
        inflated = f"{sum(sizes) / intents:.0f} without compression"
        yield f"{game}: bytes written to Redis per intent", redis, 5000, f"{intents} intents"
        yield f"{game}: bytes sent to the GM per intent", gm, 3000, inflated


def _first_loads(links):
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, CHROMIUMS)))
        browser = playwright.chromium.launch(executable_path=path)
        return {role: first_load(browser, links[role], "es-MX") for role in ("gm", "spectator")}


async def opening(rig):
    """In mid-fight, and in Spanish, whose words are the longer."""
    runpy.run_path(str(ROOT / "client/build/bundle.py"), run_name="__main__")
    for game in GAMES:
        table = await BenchTable.seat(rig, game)
        await table.ring_bell()
        await table.fight(60)
        for role, fetched in (await asyncio.to_thread(_first_loads, table.table["links"])).items():
            size = sum(size for _, size in fetched)
            yield f"{game}, {role}: requests in a first load", len(fetched), MOST_REQUESTS, ""
            yield f"{game}, {role}: kB in a first load", size / 1000, MOST_BYTES // 1000, ""
