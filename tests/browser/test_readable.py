"""The table is measured at the sizes that leave it least room."""

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.person import whose_move
from tests.support.processes import PATIENCE, ROOT

MEASURE = (ROOT / "tests/browser/measure.js").read_text()
PHONE = (390, 664)
LEAST_MAP = {(1366, 768): 384, (844, 390): 200, PHONE: 200}
# The map's names are sized again once its camera has come to rest.
SETTLED = f"least => ({MEASURE})(least).length === 0"


def faults(person, sizes=LEAST_MAP):
    """It leaves the page at the last of the sizes."""
    found = []
    for width, height in sizes:
        person.page.set_viewport_size({"width": width, "height": height})
        least = LEAST_MAP[width, height]
        try:
            person.page.wait_for_function(SETTLED, arg=least, polling=150, timeout=PATIENCE * 500)
        except PlaywrightTimeout:
            found.append((width, height, person.page.evaluate(MEASURE, least)))
    return found


def play_to_a_move(director):
    director.begin()
    while True:
        prompt = director.view["prompts"][0]
        if len(prompt["options"]) > 6 and prompt["who"] == director.fighters[0]["id"]:
            return prompt["who"]
        director.auto()


@pytest.mark.parametrize("game", ["luchador", "slayer"])
def test_a_fight_is_readable_for_the_gm_and_a_spectator(direct, enter, visit, server, game):
    director = direct(game, name="Saturday night at the Coliseo")
    hero = play_to_a_move(director)
    gm = enter(director.table, "gm", device="phone")
    expect(gm.page.locator(".map-name").first).to_be_attached()
    assert faults(gm) == []

    if game == "slayer":
        director.act("narrate", fighter=hero, sort="colour", text="The lanterns gutter")
        waiting = gm.page.get_by_role("button", name="1 question waits")
        expect(waiting).to_contain_text("The lanterns gutter")
        assert faults(gm) == []
        waiting.click()
        gm.page.locator('.prompt.aside [data-option="yes"]').click()
        expect(gm.page.locator(".prompt.aside, .folded-asides")).to_have_count(0)

    for pane in ("Fighters", "Feed"):
        gm.tab(pane)
        assert faults(gm, [PHONE]) == []
    gm.press("Menu")
    assert faults(gm, [PHONE]) + gm.violations() == []
    gm.open("Options")
    assert faults(gm, [PHONE]) == []
    gm.close()
    expect(gm.button("Menu")).to_be_focused()

    table = director.table
    fan = visit(f"{server.url}/#table={table['id']}&key={table['keys']['spectator']}", "phone")
    expect(fan.page.locator(".stands")).to_be_visible()
    assert faults(fan) == []


def test_the_lesson_leaves_room_for_the_map_and_the_move(visit, server):
    learner = visit(f"{server.url}/#host={server.host_key}", "phone")
    poster = learner.page.get_by_role("article", name="Slayer of Dragon")
    poster.get_by_role("button", name="Learn to play").click()
    learner.page.get_by_label("Your name").fill("Inés")
    learner.press("Begin the lesson")
    expect(learner.page.locator(".coach")).to_contain_text("You are")
    whose_move(learner)
    assert faults(learner) == []
