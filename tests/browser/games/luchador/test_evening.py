from playwright.sync_api import expect

from tests.browser.map.hands import Hands


def test_a_phone_shows_its_own_meters_and_the_result_keeps_off_the_map(enter, server):
    table = server.create_table("luchador")
    gm, ana = enter(table, "gm"), enter(table, "player", device="phone")
    gm.play("start")
    expect(ana.dock.get_by_role("meter", name="Fatigue")).to_be_visible()

    gm.open("GM tools")
    gm.press("No winner")
    expect(ana.button("After the bell")).to_be_visible()
    result, scene = (ana.page.locator(part).bounding_box() for part in (".result", ".map"))
    assert result["y"] + result["height"] <= scene["y"]


def test_the_public_view_shows_a_secret_fighters_dice_and_not_its_totals(enter, server):
    gm = enter(server.create_table("luchador"), "gm")
    gm.open("Manage Don Molcajete").get_by_label("Secret numbers").click()
    expect(gm.card("Don Molcajete")).to_contain_text("Secret")
    gm.close()
    gm.play("start")
    gm.feed.locator(".entry", has_text="Turn 1").get_by_text("Show the working").click()
    initiative = gm.feed.locator(".steps", has_text="Don Molcajete").first
    expect(initiative).to_contain_text("Chance")

    gm.open("GM tools")
    gm.press("See the public view")
    expect(initiative).not_to_contain_text("Chance")
    expect(initiative).to_contain_text("Die")


def test_a_player_on_a_new_device_is_told_how_to_get_their_luchadors_back(enter, server):
    table = server.create_table("luchador")
    gm, old = enter(table, "gm", device="phone"), enter(table, "player", fighter="Doctora Nudo")
    old.page.close()
    new = enter(table, "player", fighter=None)
    expect(new.page.get_by_role("main")).to_contain_text("their players just now: Doctora Nudo.")

    gm.open_people()
    seat = gm.dialog.get_by_role("listitem").filter(has_text="Ana 2")
    for name in ("Doctora Nudo", "Colibrí de Neón"):
        seat.get_by_label("Hand over a fighter").select_option(label=name)
        expect(new.card(name)).to_contain_text("You")
    expect(new.open("My luchador").locator(".tile")).to_have_count(2)
    assert new.dialog_faults() == []


def test_a_phone_keeps_its_map_while_the_gm_is_reminded_to_invite(enter, server):
    gm = enter(server.create_table("luchador", demo=False), "gm", device="phone")
    expect(gm.button("Invite your players")).to_be_visible()
    assert gm.page.locator(".nudge").bounding_box()["height"] < 60
    expect(gm.open("Invite your players")).to_contain_text("only works on this computer")


def edit(gm, name, values):
    gm.open(f"Manage {name}")
    gm.tab("Edit values")
    for label, value in values.items():
        field = gm.dialog.get_by_label(label, exact=True)
        if value is True:
            field.check()
        else:
            field.fill(str(value))
    gm.dialog.locator(".save-row button").click()
    expect(gm.dialog.locator(".save-row button")).to_be_disabled()
    gm.close()


def test_the_exhausted_are_warned_and_the_pinned_see_the_count(enter, server):
    gm = enter(server.create_table("luchador"), "gm")
    edit(gm, "Colibrí de Neón", {"Agility": 40, "Wits": 40})
    gm.play("singles")
    expect(gm.page.locator(".map-token.sidelined")).to_contain_text(["Doctora Nudo", "Rey"])
    expect(gm.prompt.get_by_role("heading")).to_have_text("Colibrí de Neón")
    expect(gm.prompt).not_to_contain_text("Out of fatigue")
    edit(gm, "Colibrí de Neón", {"Fatigue spent": 40})
    expect(gm.prompt).to_contain_text("Out of fatigue")
    expect(gm.moves.first).to_have_attribute("data-option", "rest")
    expect(gm.prompt.locator('[data-option="strike"]')).to_contain_text("Costs 2 vitality")

    edit(gm, "Don Molcajete", {"Vitality lost": 55, "Down": True})
    gm.play("cover")
    expect(gm.card("Don Molcajete")).to_contain_text("Shoulders down: 0 of 3")


def test_the_gm_is_told_that_the_opponents_are_in_the_private_scene(enter, server):
    gm = enter(server.create_table("luchador", demo=False), "gm")
    gm.open("Add fighters").get_by_role("button", name="Colibrí de Neón").click()
    gm.close()
    expect(gm.dock).to_contain_text("Everyone here is on one side")
    gm.open("Scenes")
    gm.press("Warehouse")
    gm.open("Add fighters here").get_by_role("button", name="Citizen").click()
    expect(gm.dock).to_contain_text("The opponents are in a scene that the players do not see")


def test_a_phone_marks_each_fall_and_says_who_won_it(enter, server):
    gm = enter(server.create_table("luchador"), "gm", device="phone")
    gm.play("falls")
    for name in ("Don Molcajete", "Rey Cempasúchil"):
        gm.open("Ringside").get_by_role("radio", name=name).check()
        gm.dialog.get_by_role("button", name="Count out").click()
        expect(gm.page.get_by_role("dialog")).to_have_count(0)
    marker = gm.page.locator(".lucha-tracker > p").get_by_role("button", name="Las Estrellas")
    expect(marker.get_by_text("★")).to_have_count(1)
    marker.tap()
    expect(gm.page.get_by_role("tooltip")).to_contain_text("Las Estrellas")


def test_without_a_map_a_phone_sees_both_sides(enter, server):
    table = server.create_table("luchador")
    gm, ana = Hands(enter(table, "gm")), enter(table, "player", device="phone")
    gm.new_scene("No map")
    gm.person.press("Show to players")
    gm.person.play("start")
    expect(ana.dock).to_have_attribute("data-status", "running")
    expect(ana.page.locator(".map-lineup button").last).to_be_in_viewport(ratio=1)


def test_neither_the_dead_nor_the_injured_are_called_unharmed(direct, enter):
    director = direct("luchador")
    dead, injured, whole = director.fighters[:3]
    director.act("edit_value", fighter=dead["id"], path="out", value="dead")
    director.act("edit_value", fighter=injured["id"], path="injury", value=2)
    fan = enter(director.table, "spectator")
    for fighter, words in ((dead, "Dead"), (injured, "Vitality")):
        expect(fan.card(fighter["name"])).to_contain_text(words)
        expect(fan.card(fighter["name"])).not_to_contain_text("Unharmed")
    expect(fan.card(whole["name"])).to_contain_text("Unharmed")
