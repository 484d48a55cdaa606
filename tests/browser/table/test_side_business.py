from playwright.sync_api import expect

from tests.browser.map.hands import Hands


def test_a_walk_goes_back_with_its_strike_and_a_count_out_ends_the_go(direct, enter):
    director = direct("luchador")
    director.begin()
    while not any(each["id"] == "strike" for each in director.view["prompts"][0]["options"]):
        director.auto()
    name = director.view["fighters"][director.view["prompts"][0]["who"]]["name"]
    gm, ana = enter(director.table, "gm"), enter(director.table, "player", fighter=name)
    hands = Hands(ana)
    token = hands.token(name)
    x, y = hands.place(token)

    ana.play("strike")
    expect(ana.button("Take it back")).to_be_visible()
    hands.drag(hands.place(token), (x, y + 2))
    while director.read() and director.view["history"]["undo"] != "move_token":
        pass
    ana.press("Take it back")
    expect(ana.prompt).to_be_visible()
    hands.expect_at(name, x, y)

    gm.open("Ringside").get_by_role("radio", name=name).check()
    gm.dialog.get_by_role("button", name="Count out").click()
    expect(ana.prompt).to_have_count(0)
    expect(gm.prompt).to_be_visible()
