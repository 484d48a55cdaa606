"""People in the system's Chromium, against a real server on a real Redis.

Playwright's sync API keeps an event loop running, which would break the async tests that share a
worker. So it lives only as long as this package's tests do.
"""

import fcntl
import os
import runpy
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from tests.browser.director import Director
from tests.browser.person import DEVICES, Person
from tests.support.processes import PATIENCE, ROOT

# The headless shell opens a page with a third of the CPU time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
ARGUMENTS = [
    "--disable-gpu",
    # A name in .test is this computer, but the page takes it for one on the internet.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
]
MUTE = """try { localStorage[`turnbuckle:${location.pathname}:muted`] = true } catch {}"""

expect.set_options(timeout=PATIENCE * 500)


@pytest.fixture(scope="session")
def built_client(tmp_path_factory):
    """Built once for a whole run, by whichever worker gets there first."""
    folder = tmp_path_factory.getbasetemp()
    stamp = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "client-built"
    with stamp.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if stamp.stat().st_size == 0:
            runpy.run_path(str(ROOT / "client/build/bundle.py"), run_name="__main__")
            file.write("built")


@pytest.fixture(scope="package")
def browser(built_client):
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    assert chromium, "The browser tests need Chromium. On Debian: apt-get install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=ARGUMENTS)


@pytest.fixture
def visit(browser):
    """`visit(url, device="phone", color_scheme="dark")` gives a `Person` with a fresh browser.

    `prepare(page)` runs before the page loads. Sound costs CPU, so it is muted unless asked for.
    The test fails if any of them meets a script error, a missing text or a blocked resource.
    """
    people = []

    def open_page(url, device="desktop", prepare=None, sound=False, **options):
        options = {**DEVICES[device], "reduced_motion": "reduce", "locale": "en-GB", **options}
        people.append(Person(browser.new_context(**options)))
        if not sound:
            people[-1].page.context.add_init_script(MUTE)
        if prepare:
            prepare(people[-1].page)
        people[-1].page.goto(url)
        return people[-1]

    yield open_page
    errors = [error for person in people for error in person.errors]
    for person in people:
        person.page.context.close()
    assert errors == []


@pytest.fixture
def enter(visit, server):
    """`enter(table, "gm")`, or `enter(table, "player", name="Ana", fighter=0, device="phone")`.

    `fighter` is a name, or a place among the free ones; None leaves the player at the picker.
    """

    def open_table(table, role, *, name="Ana", fighter=0, **options):
        person = visit(f"{server.url}/#table={table['id']}&key={table['keys'][role]}", **options)
        if role == "player":
            person.take_seat(name)
            if fighter is not None:
                person.pick(fighter)
        expect(person.page.get_by_role("banner")).to_be_visible()
        return person

    return open_table


@pytest.fixture
def direct(server):
    with ExitStack() as stack:

        def start(game, **options):
            table = server.create_table(game, **options)
            url = server.socket_url(table["id"])
            socket = stack.enter_context(connect(url, proxy=None, max_size=None, max_queue=None))
            return Director(socket, table)

        yield start
