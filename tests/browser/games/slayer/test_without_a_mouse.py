"""A whole conflict against the bot, with each of the other ways of playing."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_match import my_prompts


@pytest.fixture
def duel(direct, enter):
    def begin(**options):
        gm = direct("slayer", demo=False)
        gm.act("add_fighter", template="sparrow", offered=True)
        gm.act("spawn", foe="mob")
        player = enter(gm.table, "player", **options)
        gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="fight")
        gm.act("set_clocks", timer=None, pace=0.05)
        gm.act("autopilot", on=True)
        return player

    return begin


def test_a_conflict_by_keyboard_alone(duel):
    player = duel()
    keyboard = player.page.keyboard
    for prompt in my_prompts(player):
        keyboard.press("1")
        if prompt.locator(".composer").count():
            expect(player.button("Go!")).to_be_focused()
            keyboard.press("Enter")
    expect(player.page.locator(".result")).to_contain_text("Victory")


def test_a_conflict_by_touch_alone(duel):
    player = duel(device="phone")
    for prompt in my_prompts(player):
        player.touch(player.moves.first)
        if prompt.locator(".composer").count():
            player.touch(player.button("Go!"))
    player.touch(player.button("Developing"))
    expect(player.page.get_by_role("tooltip")).to_contain_text("until the stakes are settled")
    expect(player.page.locator(".result")).to_contain_text("Victory")
