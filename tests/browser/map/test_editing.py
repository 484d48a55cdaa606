import pytest
from playwright.sync_api import expect

from tests.browser.map.hands import Hands
from tests.support.maps import picture

LINES_OF_FIRST_WORD = """(button) => {
  const name = new Range();
  name.setStart(button.lastChild, 0);
  name.setEnd(button.lastChild, button.lastChild.data.indexOf(" "));
  return name.getClientRects().length;
}"""


@pytest.fixture
def table(server):
    return server.create_table("slayer")


def choose_file(person, button, name, content):
    with person.page.expect_file_chooser() as chooser:
        person.press(button)
    chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": content})


def test_the_gm_draws_selects_copies_and_deletes(enter, table):
    gm = Hands(enter(table, "gm"))
    props, walls = gm.page.locator(".map-prop"), gm.page.locator(".map-wall")
    gm.new_scene("Bare floor")
    for button in ("Edit", "Snap to the grid", "Prop"):
        gm.person.press(button)
    assert gm.person.violations() == []
    gm.tap((10.6, 14.4))
    expect(props).to_have_text("Crate, 10 feet across and 15 down, 4 feet up")
    gm.person.press("Wall")
    gm.keys("Enter", "Shift+ArrowDown", "Enter")
    expect(walls).to_have_count(1)

    gm.person.press("Select several")
    gm.drag((5, 11), (14, 19))
    gm.keys("Control+d")
    expect(props).to_have_count(2)
    gm.person.press("Move and resize")
    gm.drag((14, 19), (11, 26))
    expect(props.last).to_contain_text("10 feet across and 25 down")
    gm.drag((12, 27), (15, 30))
    gm.person.open("Details")
    expect(gm.page.get_by_label("Width in feet", exact=True)).to_have_value("7")
    assert gm.person.dialog_faults() == []
    gm.page.get_by_label("Private note").fill("Full of fireworks")
    gm.person.press("Save")
    expect(gm.page.get_by_role("group", name="Selection")).to_contain_text("Full of fireworks")
    assert gm.person.violations() == []
    gm.person.press("Delete")
    expect(props).to_have_count(1)
    gm.person.press("Undo")
    expect(props).to_have_count(2)


def test_a_picture_is_fitted_and_shown_with_a_portrait_on_it(enter, table):
    gm, player = Hands(enter(table, "gm")), Hands(enter(table, "player"))
    gm.person.open("Scenes")
    assert gm.person.violations() == []
    choose_file(gm.person, "Import a map", "notes.png", b"Dear GM")
    expect(gm.page.get_by_text("That file is not a picture")).to_be_visible()
    gm.person.open("Scenes")
    choose_file(gm.person, "Import a map", "Old mill.png", picture((300, 200)))
    gm.page.get_by_label("Squares across", exact=True).fill("12")
    expect(gm.page.get_by_label("Squares down", exact=True)).to_have_value("8")
    gm.page.get_by_label("Squares down", exact=True).fill("9")
    expect(gm.page.get_by_label("Squares across", exact=True)).to_have_value("12")
    assert gm.person.dialog_faults() == []
    gm.person.press("Save")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.person.press("Show to players")
    expect(player.viewport).to_have_accessible_name("Map: Old mill")
    expect(player.page.locator(".map-floor image")).to_have_attribute("width", "60")
    expect(player.page.locator(".map-floor image")).to_have_attribute("height", "45")

    gm.person.press("Edit")
    gm.tokens.first.locator(".map-body").click()
    gm.person.open("Details")
    assert gm.person.dialog_faults() == []
    uploads = []
    gm.page.route("**/portrait", lambda upload: uploads.append(upload))
    with gm.page.expect_request("**/portrait"):
        choose_file(gm.person, "Choose a portrait", "face.png", picture())
    expect(gm.person.dialog).to_contain_text("face.png")
    assert gm.person.dialog_faults() == []
    uploads[0].continue_()
    expect(player.page.locator(".map-portrait")).to_have_count(1)


def test_a_player_brings_a_portrait_that_the_browser_must_shrink(enter, table):
    player = enter(table, "player")
    player.open_with(player.page.locator(".fighter-head > button"))
    huge = picture((9984, 9984), mode="1", colour=0)
    choose_file(player, "Choose a portrait", "me.png", huge)
    expect(player.page.locator(".map-portrait")).to_have_count(1, timeout=60_000)
    assert player.dialog_faults() == []
    player.press("Remove the portrait")
    expect(player.page.locator(".map-portrait")).to_have_count(0)


def test_without_a_map_the_sides_line_up(enter, table):
    gm = Hands(enter(table, "gm"))
    expect(gm.tokens.first).to_be_visible()
    count = gm.tokens.count()
    gm.new_scene("No map")
    expect(gm.page.locator(".map-lineup").get_by_role("button")).to_have_count(count)
    assert gm.person.violations() == []
    gm.page.set_viewport_size({"width": 1440, "height": 850})
    member = gm.page.locator(".map-lineup").get_by_role("button", name="Magistrate Gao")
    assert member.evaluate(LINES_OF_FIRST_WORD) == 1


def test_a_phone_has_every_tool_and_keeps_its_private_scene(enter, table):
    gm = Hands(enter(table, "gm", device="phone"))
    gm.new_scene("Temple")
    gm.person.tab("Fighters")
    gm.person.tab("Map")
    expect(gm.viewport).to_have_accessible_name("Map: Temple")
    gm.person.open("Scene settings and notes")
    found = gm.person.dialog_faults()
    gm.person.close()
    gm.person.press("Edit")
    for tool in ("Platform", "Wall", "Zone", "Freehand"):
        gm.person.press(tool)
        found += gm.person.violations()
    expect(gm.person.button("Draw things hidden")).to_be_in_viewport(ratio=1)
    assert found == []


def test_a_line_up_with_nobody_in_it_says_so_accessibly(enter, server):
    gm = Hands(enter(server.create_table("slayer", demo=False), "gm", device="phone"))
    gm.new_scene("No map")
    expect(gm.page.locator(".map-lineup .empty")).to_be_visible()
    assert gm.person.violations() == []
