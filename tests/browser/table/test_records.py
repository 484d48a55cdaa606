"""A belt is made, fought for and corrected, and the records follow."""

from playwright.sync_api import expect


def test_a_title_match_from_its_billing_to_its_correction(direct, enter):
    director = direct("luchador")
    one, other = director.fighters[0], director.fighters[-1]
    gm = enter(director.table, "gm")
    fan = enter(director.table, "spectator", device="phone", locale="es-MX")
    gm.open("Records")
    gm.dialog.get_by_role("tab", name="Belts").click()
    gm.open("New belt")
    gm.dialog.get_by_label("Name").fill("Oro & <b>")
    gm.press("Save")
    gm.open("Hand over")
    gm.dialog.get_by_label(other["name"]).check()
    gm.press("Save")
    expect(gm.dialog.locator(".belt-case")).to_contain_text(other["name"])
    gm.close()
    expect(gm.card(other["name"]).locator(".worn-belt")).to_have_text("Oro & <b>")

    gm.open("Name and stakes")
    gm.dialog.get_by_label("Name", exact=True).fill("Noche de Reyes")
    gm.dialog.get_by_label("Oro & <b>").check()
    gm.page.reload()
    gm.open("Name and stakes")
    gm.press("Save")
    expect(gm.page.locator(".billing")).to_contain_text("Noche de Reyes")
    expect(fan.page.locator(".billing")).to_have_count(0)
    duel = {"challenger": one["id"], "opponent": other["id"]}
    director.act("answer", prompt=director.view["prompts"][0]["id"], option="singles", fields=duel)
    expect(fan.page.locator(".billing")).to_contain_text("Noche de Reyes")
    director.ring_the_bell()
    expect(gm.card(one["name"]).locator(".worn-belt")).to_be_visible()

    fan.open("Repeticiones")
    fan.open("Palmarés")
    fan.open_with(fan.dialog.get_by_role("button", name=one["name"]))
    expect(fan.dialog).to_contain_text("Lo tiene")
    replay = fan.dialog.get_by_role("link", name="Repetición: Noche de Reyes")
    assert "replay=1" in replay.get_attribute("href")
    gm.open("Records")
    gm.dialog.get_by_role("tab", name="Fights").click()
    gm.open("Correct the result: Noche de Reyes")
    gm.dialog.get_by_label("How it ended").select_option("disqualified")
    gm.press("Save")
    expect(gm.dialog).to_contain_text("kept despite the loss")
    expect(fan.dialog).to_contain_text("Por descalificación")
    expect(fan.dialog).not_to_contain_text("Lo tiene")
    assert fan.dialog_faults() == []
    gm.close()
    expect(gm.card(other["name"]).locator(".worn-belt")).to_be_visible()
    gm.open("Broadcast and replays")
    expect(gm.dialog).to_contain_text("Noche de Reyes")
