from playwright.sync_api import expect


def test_a_player_tags_their_partner_in_and_undo_takes_it_back(direct, enter):
    director = direct("luchador")
    first, partner = (each for each in director.fighters if each["side"] == "Las Estrellas")
    gm = enter(director.table, "gm")
    ana = enter(director.table, "player", fighter=first["name"], device="phone")
    gm.choose("tag_team")
    expect(gm.prompt).to_contain_text("Our ruling, not the book's")
    gm.go()
    expect(gm.card(partner["name"])).to_contain_text("At the corner")

    director.act("chat", text="¡Relevo!")
    tag = f"tag-{partner['id']}"
    while not any(each["id"] == tag for each in director.view["prompts"][0]["options"]):
        asked = director.view["prompts"][0]
        option = "rest" if any(each["id"] == "rest" for each in asked["options"]) else "keep"
        director.act("answer", prompt=asked["id"], option=option)
    expect(ana.page.locator(".lucha-tracker [data-status=corner]")).to_have_count(2)
    ana.prompt.get_by_role("button", name=f"Tag {partner['name']}").click()
    expect(gm.card(first["name"])).to_contain_text("At the corner")
    expect(gm.card(partner["name"])).not_to_contain_text("At the corner")
    assert gm.violations() == []
    director.act("undo")
    expect(gm.card(partner["name"])).to_contain_text("At the corner")
