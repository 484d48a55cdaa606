from playwright.sync_api import expect


def test_voices_hints_and_formatting(enter, toy):
    gm = enter(toy, "gm")
    ana = enter(toy, "player", name="Ana", fighter="Holly")
    box, last = ana.page.get_by_role("textbox", name="Chat"), gm.feed.locator(".line").last

    ana.page.get_by_label("Speak as").select_option(label="Holly")
    box.fill("**Look** <b>here</b>, @GM")
    box.press("Shift+Enter")
    box.press_sequentially("http://a.example")
    box.press("Enter")
    expect(last).to_have_text("Holly: Look <b>here</b>, @GMhttp://a.example")
    expect(last).to_have_attribute("data-mention", "true")
    expect(last.locator(".portrait:not(.initial), strong, br, a")).to_have_count(4)

    ana.page.get_by_label("Kind of line").select_option(label="Roll")
    ana.chat("14d1kh13 2nd try")
    expect(last).to_contain_text("Holly rolls 14d1kh13 and gets 13. 2nd try")
    expect(last.locator(".die")).to_have_count(14)
    expect(last.locator("s")).to_have_count(1)
    ana.chat("/ooc")
    expect(ana.page.get_by_label("Speak as")).to_have_value("")

    box = gm.page.get_by_role("textbox", name="Chat")
    box.fill("/em")
    expect(gm.page.locator(".chat-hints button")).to_have_count(2)
    assert gm.violations() == []
    for key in ("ArrowDown", "Enter", "f", "l", "Tab"):
        box.press(key)
    expect(box).to_have_value('/emas "Flake" ')
    box.press_sequentially("bows")
    box.press("Enter")
    expect(ana.feed.locator("[data-style=emote]")).to_have_text("Flake bows")


def test_on_a_phone_enter_starts_a_line_and_the_button_sends(enter, toy):
    ana = enter(toy, "player", device="phone")
    ana.tab("Feed")
    box = ana.page.get_by_role("textbox", name="Chat")
    box.press_sequentially("One\nTwo")
    ana.button("Send").tap()
    expect(ana.feed.locator(".line").last).to_have_text("Ana: OneTwo")
    expect(ana.feed.locator("br")).to_have_count(1)
    expect(box).to_be_focused()
