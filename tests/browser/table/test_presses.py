from playwright.sync_api import expect

from tests.browser.map.hands import Hands
from tests.browser.table.test_connection import Relay

DOUBLE_CLICK = """button => [1, 2].forEach(detail =>
    button.dispatchEvent(new MouseEvent("click", { detail, bubbles: true, cancelable: true })))"""


def tile(gm):
    return gm.dialog.locator(".tile").first


def fighters_at_last(gm):
    """Counted after a line of chat, which waits behind whatever was sent before it."""
    gm.press("Done")
    gm.chat("counted")
    expect(gm.feed).to_contain_text("counted")
    return gm.page.locator(".fighter").count()


def test_one_press_has_one_effect(enter, toy):
    gm = enter(toy, "gm", prepare=(relay := Relay()))
    gm.open("Add fighters")
    tile(gm).dblclick()
    expect(gm.page.locator(".fighter")).to_have_count(5)

    # The first half of a double click is acknowledged before the second lands.
    tile(gm).click()
    expect(gm.page.locator(".fighter")).to_have_count(6)
    expect(tile(gm)).not_to_have_attribute("aria-busy", "true")
    gm.page.mouse.down(click_count=2)
    gm.page.mouse.up(click_count=2)

    # Nothing answers, so the GM presses again.
    relay.deaf = True
    tile(gm).press("Enter")
    tile(gm).press("Enter")
    expect(tile(gm)).to_have_attribute("aria-busy", "true")
    relay.deaf = False
    relay.browser.close()
    assert fighters_at_last(gm) == 7


def test_a_double_click_on_the_map_puts_down_one_thing(enter, toy):
    hands = Hands(gm := enter(toy, "gm"))
    hands.new_scene("Bare floor")
    gm.press("Edit")
    gm.press("Platform")
    gm.page.mouse.dblclick(*hands.pixel((30, 12)))
    gm.chat("counted")
    expect(gm.feed).to_contain_text("counted")
    expect(gm.page.locator(".map-platform")).to_have_count(1)


def test_a_double_click_makes_one_table(server, visit):
    host = visit(f"{server.url}/#host={server.host_key}")
    posted = []
    host.page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    host.page.get_by_role("button", name="Play the demo").first.dblclick()
    expect(host.button("GM tools")).to_be_visible()
    assert len(posted) == 1


def test_a_late_answer_closes_only_the_dialog_that_asked(direct, enter):
    director = direct("luchador")
    gm = enter(director.table, "gm", prepare=(relay := Relay()))
    gm.open("Name and stakes")
    gm.dialog.get_by_label("Name", exact=True).fill("Noche de Reyes")
    relay.mute = True
    gm.press("Save")
    gm.close()
    gm.open("GM tools")
    relay.mute = False
    relay.browser.close()
    expect(gm.page.locator(".billing")).to_contain_text("Noche de Reyes")
    gm.open("Packs")
    expect(gm.page.locator("dialog[open]")).to_have_count(2)


def test_a_double_click_opens_one_dialog_though_it_is_slow_to_come(enter, toy):
    ana = enter(toy, "player")
    ana.open_people()
    # Both halves land before the server can answer.
    ana.button("My personal link").evaluate(DOUBLE_CLICK)
    expect(ana.dialog.get_by_role("textbox")).to_be_visible()
    ana.close()
    expect(ana.page.locator("dialog[open]")).to_have_count(1)
