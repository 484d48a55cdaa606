from playwright.sync_api import expect

DIALOGS = ("GM tools", "Invite", "People", "Options", "Add fighters", "Manage Holly")


def test_axe_finds_nothing_at_the_door_or_in_any_dialog(server, enter, visit, toy):
    ana = visit(f"{server.url}/#table={toy['id']}&key={toy['keys']['player']}", device="phone")
    expect(ana.button("Take my seat")).to_be_visible()
    found = ana.violations()
    ana.take_seat("Ana")
    expect(ana.page.get_by_role("heading", name="Pick your fighter")).to_be_visible()
    found += ana.violations()

    gm = enter(toy, "gm")
    for name in DIALOGS:
        opener = gm.page.get_by_role("button", name=name)
        opener.press("Enter")
        expect(gm.dialog).to_be_visible()
        found += gm.dialog_faults()
        gm.page.keyboard.press("Escape")
        expect(opener).to_be_focused()
    assert found == []


def test_the_feed_stays_bounded(enter, toy):
    gm = enter(toy, "gm")
    gm.page.get_by_role("textbox", name="Chat").evaluate("""box => {
        for (let count = 1; count <= 60; count++) {
            box.value = `line ${count}`;
            box.dispatchEvent(new Event("input"));
            box.form.requestSubmit();
        }
    }""")
    expect(gm.feed.get_by_text("line 60")).to_be_in_viewport()
    expect(gm.feed.locator(".entry")).to_have_count(50)
