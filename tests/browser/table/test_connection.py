"""The page's side of a bad connection. A relay between page and server injects the faults."""

import re

import msgpack
from playwright.sync_api import expect


class Relay:
    def __init__(self):
        self.deaf = self.mute = False
        self.intent_ids = []

    def __call__(self, page):
        page.route_web_socket("**/ws/*", self._connect)

    def _connect(self, browser):
        self.browser = browser
        server = browser.connect_to_server()

        def upward(message):
            if (frame := msgpack.unpackb(message))["type"] == "intent":
                self.intent_ids.append(frame["id"])
            if not self.mute:
                server.send(message)

        browser.on_message(upward)
        server.on_message(lambda message: self.deaf or browser.send(message))

    def say(self, **frame):
        self.browser.send(msgpack.packb(frame))


def test_an_unacknowledged_move_outlives_a_reload_and_applies_once(enter, toy):
    gm = enter(toy, "gm")
    ana = enter(toy, "player", prepare=(relay := Relay()))
    relay.deaf = True
    ana.chat("first")
    ana.chat("second")
    expect(gm.feed).to_contain_text("first")
    relay.deaf = False
    ana.page.reload()
    for person in (gm, ana):
        expect(person.feed.locator("[data-kind='table.chat']")).to_have_text(
            ["Ana: first", "Ana: second"]
        )
    _claim, first, resent, _second = relay.intent_ids
    assert first == resent


def test_joining_happens_once_and_a_seat_sends_only_its_own_lines(enter, visit, server, toy):
    gm, relay = enter(toy, "gm"), Relay()
    link = f"{server.url}/#table={toy['id']}&key={toy['keys']['player']}"
    ana = visit(link, prepare=relay)
    other_tab = ana.page.context.new_page()
    other_tab.goto(link)
    expect(other_tab.get_by_label("Your name")).to_be_visible()
    relay.deaf = True
    ana.take_seat("Ana")
    expect(gm.feed).to_contain_text("Ana joined")
    relay.deaf = False
    ana.page.reload()
    ana.pick("Holly")
    expect(other_tab.get_by_role("banner")).to_be_visible()
    expect(gm.feed.locator("[data-kind='table.joined']")).to_have_count(1)
    other_tab.close()

    relay.mute = True
    ana.chat("from the old seat")
    gm.open_with(gm.page.get_by_role("button", name="People"))
    gm.open("Remove seat")
    gm.press("Remove seat")
    relay.mute = False
    ana.press("Try this link again")
    ana.take_seat("Bea")
    expect(ana.page.get_by_text("came from another seat")).to_be_visible()
    ana.pick("Holly")
    expect(gm.feed).to_contain_text(re.compile("Bea.*Holly"))
    expect(gm.feed).not_to_contain_text("from the old seat")


def test_a_silent_socket_is_noticed_and_a_failing_store_is_shown(enter, toy):
    relay = Relay()
    gm = enter(toy, "gm", prepare=lambda page: (relay(page), page.clock.install()))
    alert = gm.page.get_by_role("alert")
    relay.deaf = True
    gm.chat("anyone there?")
    gm.page.clock.run_for(17_000)
    expect(alert).to_contain_text("Reconnecting… Your move is kept")
    relay.deaf = False
    gm.page.clock.run_for(17_000)
    expect(alert).to_be_empty()
    expect(gm.feed.get_by_text("anyone there?")).to_have_count(1)

    relay.say(type="status", store="down")
    expect(alert).to_contain_text("cannot reach its storage")
    relay.say(type="status", store="up")
    expect(alert).to_be_empty()


def test_a_blocked_socket_is_named(server, visit, toy):
    def block(page):
        page.route_web_socket("**/ws/*", lambda socket: socket.close(code=1006))

    gm = visit(f"{server.url}/#table={toy['id']}&key={toy['keys']['gm']}", prepare=block)
    expect(gm.page.get_by_text("its WebSocket is being blocked")).to_be_visible()


def test_what_could_not_be_fetched_says_so_and_is_fetched_at_the_next_try(enter, server):
    gm = enter(server.create_table("luchador"), "gm")
    failure = gm.page.get_by_text("Part of the page could not be loaded")
    gm.page.context.set_offline(True)
    gm.press("Options")
    expect(failure).to_be_visible()
    gm.page.context.set_offline(False)

    gm.page.route("**/assets/options-*", lambda route: route.abort())
    with gm.page.expect_event("requestfailed", lambda sent: "options-" in sent.url):
        gm.press("Options")
    gm.page.unroute("**/assets/options-*")
    gm.open("Options")
    expect(gm.page.get_by_role("dialog")).to_have_count(1)

    gm.dialog.get_by_role("tab").nth(1).click()
    gm.page.route("**/assets/luchador.es-*", lambda route: route.abort())
    with gm.page.expect_event("requestfailed", lambda sent: "luchador.es-" in sent.url):
        gm.dialog.get_by_text("Español").click()
    gm.page.unroute("**/assets/luchador.es-*")
    expect(gm.dialog.get_by_label("English")).to_be_checked()
    gm.dialog.get_by_text("Español").click()
    expect(gm.page.locator("html")).to_have_attribute("lang", "es")


def test_a_table_plays_with_site_data_blocked(enter, toy):
    block = """for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(
        window, area, {get() { throw new DOMException("Denied", "SecurityError"); }})"""
    ana = enter(toy, "player", prepare=lambda page: page.add_init_script(block))
    ana.chat("still here")
    expect(ana.feed).to_contain_text("Ana: still here")
