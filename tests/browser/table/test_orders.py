from playwright.sync_api import expect


def test_the_gm_orders_a_squad_steps_in_and_splits_it(direct, enter):
    director = direct("luchador")
    rudos = [each["id"] for each in director.fighters if each["side"] == "Los Rudos"]
    director.act("remove_fighters", fighters=rudos)
    director.act("add_fighter", template="ganger_hardened", count=8)
    director.act("set_clocks", timer=None, pace=0.05)
    gm = enter(director.table, "gm")
    ana = enter(director.table, "player", fighter="Colibrí", device="phone")
    squad = gm.page.locator(".squad")
    expect(squad.locator(".pip")).to_have_count(8)
    expect(gm.page.locator(".fighter")).to_have_count(2)

    gm.open_with(squad.get_by_role("button", name="Order", exact=True))
    gm.dialog.get_by_role("radio", name="Doctora Nudo").check()
    gm.page.reload()
    gm.open_with(squad.get_by_role("button", name="Order", exact=True))
    expect(gm.dialog.get_by_role("radio", name="Doctora Nudo")).to_be_checked()
    assert gm.dialog_faults() == []
    gm.press("Order 8 fighters")
    expect(squad).to_contain_text("Attack Doctora Nudo")
    expect(gm.page.locator(".order-arrow")).to_have_count(8)

    expect(gm.page.locator(".map-name").get_by_text("Ganger", exact=True)).to_be_attached()

    squad.get_by_role("button", name="Members of").click()
    gm.card("Hardened Ganger 8").get_by_role("button", name="Step in").click()
    expect(gm.page.locator(".order-arrow")).to_have_count(7)
    gm.card("Hardened Ganger 8").get_by_role("button", name="Back to orders").click()
    gm.open_with(squad.get_by_role("button", name="Order", exact=True))
    for name in ("Ganger", "Ganger 2", "Ganger 3", "Ganger 4", "Ganger 5", "Ganger 6"):
        gm.dialog.get_by_role("checkbox", name=name, exact=True).uncheck()
    gm.press("Make a squad")
    expect(squad).to_have_count(2)
    gm.press("Undo")
    expect(squad).to_have_count(1)

    director.begin()
    expect(gm.page.locator(".lucha-tracker")).to_contain_text("Ganger 3")
    director.act("autopilot", on=True)
    director.act("autopilot", on=True, fighter=director.fighters[0]["id"])
    run = gm.feed.locator(".run").filter(has_text="On Doctora Nudo").first
    while sum(each["kind"] == "luchador.turn" for each in director.events) < 2:
        director.read()
    director.act("pause", paused=True)
    run.get_by_text("Each move and die").click()
    expect(run.locator("details .entry .dice").first).to_be_visible()
    ana.tab("Fighters")
    expect(ana.page.locator(".squad .pip")).to_have_count(8)
    expect(ana.page.locator(".order, .order-mark")).to_have_count(0)
