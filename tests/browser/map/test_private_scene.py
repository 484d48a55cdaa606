from playwright.sync_api import expect

from tests.browser.map.hands import Hands


def test_a_private_scene_stays_open_across_tabs_and_reloads(enter, server):
    table = server.create_table("luchador")
    hands = Hands(gm := enter(table, "gm", device="phone"))
    ana = enter(table, "player", fighter=None)
    free = ana.page.locator(".picker .tile")
    expect(free).to_have_count(4)
    hands.new_scene("Bare floor")
    expect(gm.button("Show to players")).to_be_visible()
    gm.page.reload()
    expect(gm.button("Show to players")).to_be_visible()

    hands.tokens.first.locator(".map-body").click(modifiers=["Shift"])
    gm.open("Delete")
    expect(gm.dialog).to_contain_text("behind in the scene that the players see now")
    gm.press("Cancel")

    gm.tab("Fighters")
    gm.open("Add fighters")
    gm.dialog.locator(".tile").first.click()
    gm.open("Type in a sheet")
    gm.dialog.get_by_label("Ring name").fill("El Invitado")
    gm.dialog.get_by_label("Offer to players").check()
    gm.dialog.locator(".dialog-foot").get_by_role("button").click()
    expect(gm.page.locator(".fighter")).to_have_count(6)
    gm.press("Done")
    gm.tab("Feed")
    gm.chat("ready")
    ana.press("Just watch for now")
    expect(ana.feed).to_contain_text("ready")
    expect(ana.page.locator(".fighter")).to_have_count(4)

    gm.tab("Map")
    gm.press("Show to players")
    expect(ana.page.locator(".fighter")).to_have_count(6)
    ana.page.reload()
    expect(free).to_have_count(5)
    expect(free.last).to_contain_text("El Invitado")
