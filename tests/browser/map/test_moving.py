import pytest
from playwright.sync_api import expect

from tests.browser.map.hands import Hands
from tests.support.processes import wait_until

OVERLAPPING = """(names) => names.filter((one) => names.some((other) => {
  const [a, b] = [one, other].map((name) => name.getBoundingClientRect());
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return one !== other && across > 0 && down > a.height / 3;
})).map((name) => name.textContent)"""


@pytest.fixture
def table(server):
    return server.create_table("luchador")


def test_a_drag_and_a_ping_are_seen_as_they_happen(enter, table):
    player, gm = Hands(enter(table, "player")), Hands(enter(table, "gm"))
    mine = player.page.locator(".map-token.movable")
    name, start = player.name(mine), player.place(mine)
    player.carry(start, (13, 27))
    expect(gm.token(name)).to_contain_class("carried")
    gm.expect_at(name, *start)
    player.page.mouse.up()
    gm.expect_at(name, 13, 27)

    player.person.press("Ping")
    player.tap((20, 12))
    expect(gm.page.locator(".map-ping")).to_have_text("Ana")
    player.person.press("Ruler")
    player.drag((20, 12), (26, 20))
    expect(player.page.locator(".map-measure")).to_have_text("10 ft")


def test_a_token_moves_by_touch_and_by_keyboard_and_the_map_pinches(enter, table):
    player = Hands(enter(table, "player", device="phone"))
    mine = player.page.locator(".map-token.movable")
    name = player.name(mine)
    player.swipe((player.place(mine), (13, 25)))
    player.expect_at(name, 13, 25)
    mine.focus()
    player.keys("ArrowUp", "Shift+ArrowRight", "Enter")
    player.expect_at(name, 18, 24)

    disc = mine.locator(".map-base")
    size = disc.bounding_box()["width"]
    player.swipe(((20, 14), (20, 11)), ((20, 17), (20, 27)))
    player.pixel((0, 0))
    assert disc.bounding_box()["width"] > 1.2 * size

    player.person.press("The map as a list")
    listed = player.page.get_by_role("region", name="The map as a list")
    expect(listed).to_contain_text(f"11 feet south-west of {name}; 9 feet across and 31 down")
    assert player.person.violations() == []


def test_on_a_phone_names_stay_in_sight_and_the_toolbar_covers_no_fighter(enter, table):
    gm, phone = Hands(enter(table, "gm")), Hands(enter(table, "spectator", device="phone"))
    phone.person.close()
    for token, place in ((gm.tokens.first, (9, 20)), (gm.tokens.last, (38, 20))):
        gm.drag(gm.place(token), place)
        phone.expect_at(gm.name(token), *place)
    edge = phone.page.get_by_role("group", name="Map tools").bounding_box()["x"]
    parts = phone.page.locator(".map-name:visible, .map-base")

    def in_sight():
        boxes = parts.evaluate_all("all => all.map(one => one.getBoundingClientRect())")
        return all(box["left"] >= 0 and box["right"] <= edge for box in boxes)

    wait_until(in_sight, "every name and token to be left of the toolbar")
    expect(parts).to_have_count(8)


def test_the_fallen_lie_under_whoever_stands_over_them(enter, direct):
    gm = direct("slayer")
    fan = Hands(enter(gm.table, "spectator"))
    top = fan.name(fan.tokens.last)
    id = next(id for id, each in gm.view["fighters"].items() if each["name"] == top)
    gm.act("edit_value", fighter=id, path="fate", value="knocked_out")
    expect(fan.tokens.first).to_contain_class("fallen")


def test_no_name_covers_another_in_a_huddle(enter, direct):
    gm = direct("slayer")
    player = Hands(enter(gm.table, "player", fighter="Iron Ox Bao", device="tablet"))
    gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="fight")
    tokens = player.tokens.evaluate_all("all => all.map((one) => one.dataset.piece)")
    places = [(23.5, 22), (26.5, 22), (25, 19), (25, 25), (20.5, 22), (29.5, 22)]
    for piece, (x, y) in zip(tokens, places, strict=True):
        gm.act("move_token", piece=piece, x=x, y=y)
    expect(player.tokens.last).to_contain_text("30 feet across")
    assert player.page.locator(".map-name:visible").evaluate_all(OVERLAPPING) == []


def test_a_name_keeps_out_from_under_the_gms_buttons(enter, table):
    gm = Hands(enter(table, "gm"))
    # Once it has been zoomed by hand, the camera does not follow the token to the edge.
    gm.person.press("Zoom in")
    gm.person.press("Zoom out")
    token = gm.token("Colibrí de Neón")
    token.locator(".map-base").hover()
    bar = gm.page.locator(".map-desk .map-bar").bounding_box()
    edge, middle = bar["x"] + bar["width"], bar["y"] + bar["height"] / 2
    # Beside the buttons, and so high that a name below the token would reach under them.
    gm.page.mouse.down()
    gm.page.mouse.move(edge + 30, middle - 10, steps=3)
    gm.page.mouse.up()
    name = token.locator(".map-name")
    expect(name).to_have_text("Colibrí de Neón")
    expect(name).to_have_attribute("text-anchor", "start")
    assert name.bounding_box()["x"] > edge
