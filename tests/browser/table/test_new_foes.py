from playwright.sync_api import expect


def test_a_squad_of_new_foes_gets_one_line_and_ends_the_last_result(direct, enter):
    gm = direct("luchador")
    ana = enter(gm.table, "player", fighter=0)
    gm.act("set_fighters", fighters=[gm.fighters[-1]["id"]], scene=gm.view["stage"]["shown"])
    gm.begin()
    gm.ring_the_bell()
    gm.act("add_scene", id="next", name="The alley")
    gm.act("show_scene", scene="next")
    expect(ana.feed).to_contain_text("The alley")
    expect(ana.page.locator(".result")).to_be_visible()
    gm.act("add_fighter", template="dog", count=8, side="Strays")
    expect(ana.feed.locator('[data-kind="table.added"]')).to_contain_text(
        "\N{MULTIPLICATION SIGN}8"
    )
    expect(ana.feed.locator('[data-kind="table.added"]')).to_have_count(1)
    expect(ana.page.locator(".result")).to_have_count(0)
