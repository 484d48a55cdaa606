import pytest
from playwright.sync_api import expect

from tests.support.maps import picture

PNG = {"name": "sketch.png", "mimeType": "image/png", "buffer": picture()}


def add_someone(gm, name):
    gm.open("Add someone")
    gm.dialog.get_by_label("Name", exact=True).fill(name)


@pytest.mark.parametrize(
    ("game", "painting", "block", "device"),
    [("luchador", "Cantina", "mercenary", "desktop"), ("slayer", "Inn", "widow", "phone")],
)
def test_a_story_is_prepared_told_and_turned_into_a_fight(
    enter, direct, game, painting, block, device
):
    director = direct(game)
    table = director.table
    gm, watcher = enter(table, "gm", device=device), enter(table, "spectator")
    gm.open("Scenes")
    gm.press(painting)
    gm.open("Write a text to read aloud")
    gm.dialog.get_by_label("Text to read aloud").fill("The music stops. <b>Everyone</b> looks up.")
    gm.press("Save")
    add_someone(gm, "Rosa")
    gm.dialog.locator("input[type=file]").set_input_files(PNG)
    expect(gm.page.locator(".story-member img")).to_be_visible()
    assert gm.dialog_faults() == []
    gm.press("Save")
    add_someone(gm, "The Stranger")
    gm.press("Face 3")
    gm.dialog.get_by_label("Comes in later").check()
    gm.press("Save")
    expect(gm.button("Bring in The Stranger")).to_be_visible()
    story = watcher.page.get_by_role("region", name=painting)
    expect(story).to_have_count(0)

    gm.press("Show to players")
    expect(story).to_contain_text("<b>Everyone</b>")
    expect(story.get_by_role("listitem")).to_have_text(["Rosa"])
    expect(story.locator("img")).to_be_visible()
    gm.press("Bring in The Stranger")
    expect(story.get_by_role("listitem")).to_have_text(["Rosa", "The Stranger"])
    for person in (gm, watcher):
        expect(person.page.get_by_role("main")).not_to_contain_text("bell")
    expect(gm.page.locator("[data-option=start], [data-option=fight]")).to_have_count(0)
    assert gm.violations() == []

    gm.open("To a fight")
    gm.dialog.get_by_label("The Stranger").select_option(block)
    gm.dialog.get_by_label("Stage").select_option("rooftop")
    gm.press("Fight!")
    expect(watcher.card("The Stranger")).to_be_visible()
    expect(watcher.card("Rosa")).to_have_count(0)
    expect(watcher.page.locator(".map-viewport")).to_be_visible()
    expect(gm.dock).to_have_attribute("data-status", "running")
    director.act("undo")
    expect(story.get_by_role("listitem")).to_have_count(2)
    expect(watcher.card("The Stranger")).to_have_count(0)
