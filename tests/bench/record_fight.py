"""Records the README's picture, docs/fight.webp: `python -m tests.bench.record_fight`.

The dice are seeded. The page's clock and animations are stepped, so a busy machine drops no frames.
"""

import runpy
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.browser.conftest import CHROMIUMS
from tests.browser.director import Director
from tests.browser.person import Person
from tests.support.processes import ROOT
from tests.support.server import Server

WINDOW, PICTURE = {"width": 1344, "height": 840}, (1024, 640)
FRAME_MS, ARRIVAL_MS = 40, 500
HERO, MOVE, TARGET = "Don Molcajete", "signature-0", "Colibrí de Neón"
ANSWERS_BEFORE = 17
STEP = """(ms) => document.getAnimations().forEach((each) => {
  if (each.playState === "running") {
    each.pause();
    each.currentTime = 0;
  } else if (each.currentTime + ms < each.effect.getComputedTiming().endTime) {
    each.currentTime += ms;
  } else each.finish();
})"""


def run(page, ms):
    """Yields after each frame."""
    for _ in range(ms // FRAME_MS):
        page.clock.run_for(FRAME_MS)
        page.evaluate(STEP, FRAME_MS)
        yield


def signature_move(player, gm):
    page = player.page

    def send(button):
        asked = gm.view["prompts"][0]["id"]
        button.click()
        page.mouse.move(0, 0)
        while gm.view["prompts"][0]["id"] == asked:
            gm.read()
        page.wait_for_timeout(ARRIVAL_MS)

    def opponent_answers():
        gm.auto()
        page.wait_for_timeout(ARRIVAL_MS)

    yield from run(page, 1000)
    player.choose(MOVE)
    yield from run(page, 200)
    player.prompt.get_by_label(TARGET).check()
    yield from run(page, 600)
    send(player.button("Go!"))
    yield from run(page, 400)
    opponent_answers()
    yield from run(page, 2120)
    send(player.prompt.locator('[data-option="excel"]'))
    yield from run(page, 3200)
    opponent_answers()
    yield from run(page, 1800)


def record(browser, socket, table):
    gm = Director(socket, table)
    player = Person(browser.new_context(viewport=WINDOW, locale="en-GB"))
    page = player.page
    page.clock.install()
    page.goto(table["links"]["player"])
    player.take_seat("Ana")
    player.pick(HERO)
    player.press("No, thanks")
    gm.begin()
    list(gm.play(ANSWERS_BEFORE))
    page.wait_for_timeout(8000)
    player.press("Zoom in")
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    shots = [page.screenshot(type="jpeg", quality=98) for _ in signature_move(player, gm)]
    return [Image.open(BytesIO(shot)).resize(PICTURE, Image.LANCZOS) for shot in shots]


def main():
    runpy.run_path(str(ROOT / "client/build/bundle.py"), run_name="__main__")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        table = server.create_table("luchador", name="Friday night lucha")
        chromium = next(filter(None, map(shutil.which, CHROMIUMS)))
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        with connect(server.socket_url(table["id"]), proxy=None, max_queue=None) as socket:
            first, *rest = record(browser, socket, table)
    path = ROOT / "docs/fight.webp"
    first.save(
        path, save_all=True, append_images=rest, duration=FRAME_MS, quality=66, minimize_size=True
    )
    print(f"{path.stat().st_size // 1000} kB  {path}")


if __name__ == "__main__":
    main()
