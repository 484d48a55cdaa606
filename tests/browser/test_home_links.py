from playwright.sync_api import expect


def test_the_home_page_hands_out_no_link_that_has_been_replaced(server, direct, visit):
    gm = direct("luchador", name="Leaky")
    home = visit(f"{server.url}/#host={server.host_key}")
    row = home.page.get_by_role("listitem").filter(has_text="Leaky")
    expect(row).to_be_visible()
    gm.act("replace_key", role="player")
    link = home.open_with(row.get_by_role("button").first).get_by_role("textbox").input_value()
    assert link.endswith(gm.view["me"]["keys"]["player"])
    home.close()
    gm.act("replace_key", role="gm")
    row.get_by_role("link").click()
    expect(home.button("GM tools")).to_be_visible()
