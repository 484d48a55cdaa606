"""Heroes, villains and mobs, on a phone."""

import pytest
from playwright.sync_api import expect


def test_an_illegal_build_is_refused_and_keeps_what_was_typed(server, enter):
    player = enter(server.create_table("slayer"), "player", fighter=None, device="phone")
    builder = player.open("Build a hero")
    player.tab("Techniques")
    builder.get_by_role("radiogroup", name="Kick").get_by_label("3").check()
    expect(builder.get_by_role("status").first).to_contain_text("11 left of 20")
    designer = player.open("Design a move or technique")
    assert player.dialog_faults() == []
    player.tab("New move")
    designer.get_by_label("Name of the design").fill("Twin Cranes")
    designer.get_by_label("Kick").check()
    designer.get_by_label("Two attacks").check()
    expect(designer.locator(".sl-index")).to_contain_text("Skill +0 · Power +0 · 1 Energy")
    expect(designer.locator(".sl-index")).to_be_in_viewport()
    player.press("Add the move")
    player.tab("Combos")
    builder.get_by_label("Next move of combo 1").select_option(label="Twin Cranes")
    for number in (1, 1, 2, 2, 3, 3):
        player.press(f"Add it to combo {number}")
    player.tab("Role")
    typed = {
        "Name": "Wen",
        "Trait 1": "Shy",
        "Trait 2": "Tall",
        "Trait 3": "Wet",
        "Signature": "Hums",
    }
    for label, text in typed.items():
        builder.get_by_label(label, exact=True).fill(text)
    player.press("Join the cast")
    expect(builder.locator(".dialog-foot")).to_contain_text("they add up to 6")
    player.tab("Actor")
    builder.get_by_role("radiogroup", name="Chi").get_by_label("3").check()
    assert player.dialog_faults() == []
    player.press("Join the cast")
    player.tab("Fighters")
    expect(player.card("Wen")).to_contain_text("Insight11")
    expect(player.open("Wen")).to_contain_text("Twin Cranes")
    assert player.dialog_faults() == []
    player.tab("Style")
    player.dialog.get_by_label("Your name for Twin Cranes").fill("Last Dance")
    player.press("Save")
    player.tab("Sheet")
    expect(player.dialog).to_contain_text("Last Dance")


def test_the_overlord_marshals_mobs_and_keeps_a_villain_for_later(server, enter):
    table = server.create_table("slayer")
    gm, player = enter(table, "gm", device="phone"), enter(table, "player")
    gm.play("fight")
    gm.open("Opposition").locator("summary").filter(has_text="Hatchet Men").click()
    gm.press("Split off")
    expect(gm.dialog).to_contain_text("3 heroes · 4 opposing units")
    merges = gm.dialog.get_by_role("button", name="Merge into")
    expect(merges).to_have_text(["Merge into Hatchet Men 2"])
    gm.dialog.locator("summary").filter(has_text="Magistrate Gao").click()
    gm.press("Lead Jade Guards")
    expect(player.card("Magistrate Gao").locator(".portrait")).to_contain_text("5")
    assert gm.dialog_faults() == []
    gm.open("Open the sheet")
    gm.open("Rewrite the sheet")
    assert gm.dialog_faults() == []
    gm.close()
    assert gm.violations() == []
    gm.close()
    gm.open("Write a villain").get_by_label("Name", exact=True).fill("Master Ko")
    gm.page.reload()
    gm.open("Opposition")
    gm.open("Write a villain")
    gm.dialog.get_by_label("Keep in the roster").check()
    gm.press("Save")
    gm.page.locator("summary").filter(has_text="Master Ko").click()
    expect(player.card("Master Ko")).to_have_count(0)
    gm.press("Bring into the scene")
    expect(player.page.locator(".tracker")).to_contain_text("Master Ko")
    player.open("Magistrate Gao")
    assert player.dialog_faults() == []


def test_ready_made_text_is_in_each_viewers_language_and_typed_text_is_not(server, enter):
    table = server.create_table("slayer")
    gm, fan = enter(table, "gm", locale="es-MX"), enter(table, "spectator")
    expect(gm.page.locator(".tracker")).to_contain_text("La Casa de Té de las Nueve Grullas")
    expect(gm.page.locator(".map-token").last).to_contain_text("Guardias de Jade, Villanos")
    expect(gm.open("Viejo Garza")).to_contain_text("Le enseñó todo al villano")
    expect(gm.dialog).to_contain_text("La Garza Arponea la Carpa")
    gm.press("Cerrar")
    gm.open("Oposición")
    gm.press("Una turba de 5")
    expect(gm.dialog).to_contain_text("Matones a Sueldo")
    expect(fan.card("Hired Thugs")).to_be_visible()
    gm.dialog.get_by_label("Traer enemigos").fill("Heroes")
    gm.press("Una turba de 5")
    expect(gm.dialog.locator("summary").last).to_contain_text("Heroes")


@pytest.mark.parametrize("spring", ["Spring the ambush", "Reveal 1 hidden"])
def test_shelved_foes_stay_out_of_a_later_ambush(server, enter, spring):
    table = server.create_table("slayer")
    gm, fan = enter(table, "gm"), enter(table, "spectator")
    opposition = gm.open("Opposition")
    gm.press("Send them all to the roster")
    expect(opposition).to_contain_text("Nobody opposes the heroes")
    opposition.get_by_label("Hidden, for an ambush").check()
    gm.press("A mob of 5")
    expect(opposition).to_contain_text("3 heroes · 1 opposing unit")
    expect(gm.page.locator(".map-token.ghost")).to_have_count(1)
    if spring.startswith("Reveal"):
        gm.close()
    gm.press(spring)
    expect(fan.card("Hired Thugs")).to_be_visible()
    expect(fan.page.locator(".fighter")).to_have_count(4)


def test_a_hero_in_the_making_survives_a_reload_and_needs_no_combos_picked(server, enter):
    player = enter(server.create_table("slayer"), "player", fighter=None, device="phone")
    builder = player.open("Build a hero")
    builder.get_by_role("radiogroup", name="Quickness").get_by_label("3").check()
    player.page.reload()
    player.open("Build a hero")
    player.tab("Combos")
    expect(builder).to_contain_text("yours are for style")
    player.tab("Techniques")
    name = player.open("Design a move or technique").get_by_label("Name of the design")
    name.fill(" ")
    player.press("Add the move")
    expect(player.dialog).to_contain_text("The design needs a name")
    name.fill("Far Fist")
    player.press("Add the move")
    expect(builder.locator(".sl-designs")).to_contain_text("Needs Punch 2")
    for art in ("Fan", "Flute", "Rope", "Spoon"):
        player.open("Design a move or technique")
        player.tab("New technique")
        name.fill(art)
        player.press("Add the technique")
        expect(builder.get_by_role("radiogroup", name=art)).to_be_visible()
    player.open("Design a move or technique")
    player.tab("New technique")
    expect(player.dialog).to_contain_text("at most 4 new techniques")
    player.page.reload()
    player.open("Build a hero")
    player.press("Discard Spoon")
    player.tab("Role")
    for label in ("Name", "Trait 1", "Trait 2", "Trait 3", "Signature"):
        builder.get_by_label(label, exact=True).fill(f"My {label}")
    player.press("Join the cast")
    player.tab("Fighters")
    expect(player.card("My Name")).to_contain_text("Quick 3")
    designs = player.open("My Name").locator(".sl-designs .display")
    expect(designs).to_have_text(["Fan", "Flute", "Rope", "Far Fist"])
    player.open("Discard Far Fist")
    player.press("Discard Far Fist")
    expect(designs).to_have_count(3)
    player.tab("Style")
    player.dialog.get_by_label("Your name for Kick", exact=True).fill("Mule")
    player.page.reload()
    player.tab("Fighters")
    player.open("My Name")
    player.tab("Style")
    expect(player.dialog.get_by_label("Your name for Kick", exact=True)).to_have_value("Mule")
