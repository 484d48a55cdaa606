import re

from playwright.sync_api import expect


def test_a_seat_is_kept_moved_promoted_and_removed(enter, visit, toy):
    name = "李小龍 👩🏽‍🎤"
    gm = enter(toy, "gm")
    player = enter(toy, "player", name=name, fighter="Holly")
    gm.open("Invite")
    gm.open("Leaked? Replace this link")
    gm.press("Replace the link")
    link = gm.dialog.get_by_role("textbox")
    expect(link).not_to_have_value(f"{gm.page.url.split('&')[0]}&key={toy['keys']['player']}")
    gm.close()
    gm.play()
    player.page.reload()
    expect(player.card("Holly")).to_contain_text("You")

    gm.open_people()
    seat = gm.dialog.get_by_role("listitem").filter(has_text=name)
    expect(seat).to_contain_text("Connected")
    seat.get_by_label("Hand over a fighter").select_option(label="Frost")
    expect(player.card("Frost")).to_contain_text("You")
    expect(player.page).to_have_title(re.compile("Your move!"))
    gm.open("Revoke their link")
    gm.press("Revoke their link")
    expect(player.page.get_by_role("alert")).to_contain_text("revoked this seat's link")
    expect(player.page).to_have_title("The door is shut · Turnbuckle")
    moved = visit(seat.get_by_role("textbox").input_value())
    expect(moved.card("Holly")).to_contain_text("You")
    assert gm.dialog_faults() == []
    moved.page.reload()

    gm.open("Co-GM")
    gm.press("Make a co-GM")
    moved.open("GM tools")
    gm.press("Co-GM")
    expect(moved.page.locator("dialog[open]")).to_have_count(0)
    gm.open("Remove seat")
    gm.press("Remove seat")
    expect(moved.page.get_by_role("alert")).to_contain_text("removed this seat")


def test_chat_whispers_and_rolls(enter, toy):
    gm = enter(toy, "gm")
    ana = enter(toy, "player", name="Ana", fighter="Holly")
    beto = enter(toy, "player", name="Beto", fighter=None)
    expect(beto.page.locator(".tile")).to_have_count(3)
    beto.press("Just watch for now")

    ana.page.get_by_label("Who hears it").select_option(label="To GM")
    ana.page.reload()
    ana.chat("a secret")
    ana.page.get_by_label("Who hears it").select_option(label="To all")
    ana.chat("<img src=x> {name} ¡olé!")
    ana.chat("/roll 2d1+1")
    expect(gm.feed).to_contain_text("Whisper to the GMAna: a secret")
    expect(beto.feed).to_contain_text("Ana rolls 2d1+1 and gets 3.")
    expect(beto.feed).to_contain_text("Ana: <img src=x> {name} ¡olé!")
    expect(beto.feed).not_to_contain_text("a secret")

    gm.chat("/reply kept secret")
    expect(ana.feed).to_contain_text("Whisper to AnaGM: kept secret")
    gm.chat("/w Beto for Beto")
    expect(beto.feed).to_contain_text("for Beto")
    expect(beto.feed).not_to_contain_text("kept secret")
    gm.open_people()
    seat = gm.dialog.get_by_role("listitem").filter(has_text="Ana")
    seat.get_by_role("button", name="See their view").click()
    expect(gm.feed).not_to_contain_text("for Beto")
    expect(gm.feed).to_contain_text("kept secret")

    box = ana.page.get_by_role("textbox", name="Chat")
    ana.chat("/wisper gm hello")
    expect(ana.page.get_by_text("/wisper is not a command")).to_be_visible()
    expect(box).to_have_value("/wisper gm hello")
    ana.chat("/roll banana")
    expect(box).to_have_value("/roll banana")
    # The Enter that confirms an input method's composition must not send the line.
    confirms = """box => box.dispatchEvent(new KeyboardEvent(
        "keydown", {key: "Enter", isComposing: true, bubbles: true, cancelable: true}))"""
    assert box.evaluate(confirms) is False


def test_a_gm_with_two_devices_can_tell_their_seats_apart(enter, toy):
    for gm, chips in (
        (enter(toy, "gm"), ["This device", "Connected"]),
        (enter(toy, "gm", device="phone"), ["Connected", "This device"]),
    ):
        gm.open_people()
        expect(gm.dialog.locator(".seat .chip")).to_have_text(chips)
