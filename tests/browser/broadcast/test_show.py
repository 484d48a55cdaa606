import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.table.conftest import teach_toy_words


def test_the_gm_hears_the_crowd_and_rewards_it(direct, watch, enter):
    director = direct("luchador")
    director.begin()
    name = director.fighters[0]["name"]
    gm, fan = enter(director.table, "gm"), watch(director.table, device="phone")
    fan.page.get_by_role("button", name=f"Cheer {name}").tap()
    meter = gm.page.get_by_role("region", name="The crowd")
    expect(meter).to_contain_text("1 watching")
    expect(meter.get_by_role("img", name=name)).to_have_accessible_name(re.compile("cheers [1-9]"))
    told = len(director.events)
    gm.press(f"+1 heat for {name}")
    while not director.events[told:]:
        director.read()
    award = director.events[-1]["facts"]
    assert (award["who"]["name"], award["heat"]) == (name, 1)
    assert gm.violations() == []


def test_the_gm_sets_a_delay_and_gets_a_transparent_overlay(direct, enter, visit, watch):
    director = direct("luchador")
    director.play_until("luchador.hits")
    gm, fan = enter(director.table, "gm"), watch(director.table)
    booth = gm.open("Broadcast and replays")
    booth.get_by_role("spinbutton", name="Delay in seconds").fill("600")
    gm.press("Set the delay")
    expect(fan.page.get_by_role("banner")).to_contain_text("600 s delay")
    director.ring_the_bell()

    overlay = visit(booth.get_by_role("textbox", name="Overlay link").input_value()).page
    for part in (".tracker", ".caption", "[role=meter]"):
        expect(overlay.locator(part).first).to_be_visible()
    picture = Image.open(BytesIO(overlay.screenshot(omit_background=True))).convert("RGBA")
    assert picture.getpixel((picture.width // 2, picture.height // 2))[3] == 0
    expect(overlay.locator(".result")).to_have_count(0)
    director.act("set_delay", seconds=0)
    expect(overlay.locator(".result")).to_contain_text("Victory")


def test_a_game_with_no_commentator_gets_a_plain_show(direct, watch):
    gm = direct("toy")
    fan = watch(gm.table, prepare=teach_toy_words)
    gm.play_until("hits")
    expect(fan.page.locator(".caption")).to_contain_text(gm.events[-1]["facts"]["who"]["name"])
    gm.ring_the_bell()
    expect(fan.page.get_by_role("region", name="How it went")).to_contain_text("North")


def test_those_who_watched_a_singles_match_are_not_in_its_numbers(direct, watch):
    gm = direct("luchador")
    gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="singles")
    list(gm.play(4))
    gm.ring_the_bell()
    assert len(gm.fighters) > 2
    card = watch(gm.table).page.get_by_role("region", name="After the bell")
    expect(card.get_by_role("rowheader")).to_have_count(2)


def test_a_battle_royale_is_won_by_a_fighter_and_not_a_side(direct, enter):
    gm = direct("luchador")
    gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="royale")
    list(gm.play(2000))
    (winner,) = (fighter for fighter in gm.fighters if not fighter["fallen"])
    host = enter(gm.table, "gm")
    expect(host.page.locator(".result")).to_contain_text(winner["name"])
    expect(host.open("Broadcast and replays")).to_contain_text(f"Victory for {winner['name']}!")
    names = enter(gm.table, "spectator").page.locator(".momentum-sides").first.locator("bdi")
    expect(names).to_have_count(len(gm.fighters))
    assert set(names.all_text_contents()) == {fighter["name"] for fighter in gm.fighters}
