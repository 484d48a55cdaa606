"""The client on a CPU slowed four times: dragging among 120 tokens, and a fight in motion."""

import asyncio
import runpy
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.bench.tables import BenchTable
from tests.bench.workloads import GAMES
from tests.browser.conftest import CHROMIUMS
from tests.support.processes import ROOT

DRAGS, STEPS, ANSWERS = 8, 30, 30
# Chromium reports only the tasks that take over 50 ms.
WATCH = """() => {
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((t) => t.duration)))
        .observe({ entryTypes: ["longtask"] });
}"""
COUNT_ANIMATIONS = """() => {
    window.animations = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        animations++;
        return animate.apply(this, given);
    };
}"""


async def _drag(page, token):
    box = await page.locator(f'[data-piece="{token["id"]}"]').bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.mouse.move(x, y)
    await page.mouse.down()
    for step in range(STEPS):
        await page.mouse.move(x + step * 2, y + step)
    await page.mouse.up()
    await asyncio.sleep(0.5)


async def _nodes_after_chat(page, table, lines):
    for number in range(lines):
        await table.gm.act("chat", text=f"Line {number}")
    await table.gm.act("chat", text=(last := f"That makes {lines}."))
    await page.get_by_text(last).first.wait_for(timeout=120_000)
    # The fight's closing poster may still be up.
    return await page.locator("*:not(.big-moment *)").count()


@asynccontextmanager
async def _chromium():
    runpy.run_path(str(ROOT / "client/build/bundle.py"), run_name="__main__")
    async with async_playwright() as playwright:
        path = next(filter(None, map(shutil.which, CHROMIUMS)))
        yield await playwright.chromium.launch(executable_path=path)


async def _gm_page(browser, table):
    page = await browser.new_page(viewport={"width": 1440, "height": 900})
    await page.goto(table.table["links"]["gm"])
    await page.locator(f'[data-piece="{table.tokens[0]["id"]}"]').wait_for()
    await asyncio.sleep(3)
    return page


async def _slow_down(page, rate):
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return session


def _listed(durations):
    return " ".join(f"{duration:.0f}" for duration in durations)


async def client(rig):
    async with _chromium() as browser:
        for game in GAMES:
            table = await BenchTable.seat(rig, game, fighters=120)
            await table.ring_bell()
            page = await _gm_page(browser, table)
            session = await _slow_down(page, 4)
            await page.evaluate(WATCH)
            table.gm.sizes = []
            for number in range(DRAGS):
                await _drag(page, table.tokens[number % len(table.tokens)])
            long = await page.evaluate("longTasks")
            assert len(table.gm.sizes) >= DRAGS / 2, "the drags moved nothing"
            yield f"{game}: tasks over 50 ms while dragging", len(long), 0, _listed(long)
            await session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            await table.gm.act("end_fight")
            early, late = [await _nodes_after_chat(page, table, lines) for lines in (100, 400)]
            yield f"{game}: DOM after 500 lines against 100", late / early, 1.05, f"{late} nodes"
            await page.close()


async def motion(rig):
    """A GM watches twelve fighters with full motion, an answer every 0.7 seconds."""
    async with _chromium() as browser:
        for game in GAMES:
            table = await BenchTable.seat(rig, game)
            await table.ring_bell()
            page = await _gm_page(browser, table)
            await _slow_down(page, 4)
            await page.evaluate(WATCH)
            await page.evaluate(COUNT_ANIMATIONS)
            for _ in range(ANSWERS):
                await table.fight(1)
                await asyncio.sleep(0.7)
            long, animations = await page.evaluate("[longTasks, animations]")
            assert animations >= ANSWERS, "nothing moved"
            yield f"{game}: tasks over 50 ms in a fight with motion", len(long), 0, _listed(long)
            await page.close()
