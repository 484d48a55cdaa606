from playwright.sync_api import expect


def test_the_gm_finds_a_block_varies_it_and_runs_it_from_ringside(server, enter):
    table = server.create_table("luchador")
    gm = enter(table, "gm")
    gm.open("Add fighters")
    gm.open("Bestiary")
    gm.dialog.get_by_label("Search").fill("FLAMMABLE awake")
    found = gm.dialog.locator(".lucha-bestiary button")
    expect(found).to_have_count(1)
    found.click()
    gm.press("Customise")
    gm.dialog.get_by_label("Name", exact=True).fill("Tío Vendas")
    gm.dialog.get_by_label("How many", exact=True).fill("2")
    gm.dialog.get_by_label("Wits", exact=True).fill("18")
    expect(gm.dialog.locator(".career-boxes dd").first).to_have_text("18")
    gm.tab("Powers")
    gm.press("Add a strange power")
    gm.dialog.get_by_label("Its name").fill("Dust breath")
    assert gm.violations() == []
    gm.press("Bring in 2")
    expect(gm.page.get_by_role("dialog")).to_have_count(2)
    gm.close()
    gm.close()

    gm.press("Members of Tío Vendas \N{MULTIPLICATION SIGN}2")
    gm.open("Ringside")
    gm.dialog.get_by_role("radio", name="Tío Vendas 2").check()
    gm.dialog.get_by_role("button", name="Set alight").click()
    expect(gm.card("Tío Vendas 2")).to_contain_text("Burning")
    expect(gm.feed).to_contain_text("Tío Vendas 2 catches fire!")
    gm.open("Ringside")
    gm.dialog.get_by_role("button", name="Improvised weapon").click()
    gm.dialog.get_by_label("Name", exact=True).fill("<b>Guitar</b>")
    gm.press("Go!")
    expect(gm.card("Colibrí de Neón")).to_contain_text("<b>Guitar</b>")

    gm.open("Tío Vendas 2")
    expect(gm.dialog).to_contain_text("Dust breath")
    gm.open("Edit the stat block")
    gm.dialog.get_by_label("Conditioning", exact=True).fill("30")
    assert gm.violations() == []
    gm.press("Save")
    for name, most in {"Fatigue": "15", "Injury": "30"}.items():
        meter = gm.card("Tío Vendas 2").get_by_role("meter", name=name)
        expect(meter).to_have_attribute("aria-valuemax", most)


def test_the_tracker_keeps_whoever_is_up_in_sight_among_a_squad(server, enter):
    gm = enter(server.create_table("luchador"), "gm", viewport={"width": 1120, "height": 800})
    gm.open("Add fighters")
    gm.open("Bestiary").get_by_role("button", name="Umbral Soldier").click()
    gm.press("Bring in 5")
    expect(gm.page.get_by_role("dialog")).to_have_count(2)
    gm.close()
    gm.close()
    gm.play("start")
    while gm.page.locator(".lucha-tracker [data-status=done]").count() < 5:
        gm.play_for_me()
    expect(gm.page.locator(".lucha-tracker [data-status=now]")).to_be_in_viewport(ratio=0.9)


def bring_in(gm, block):
    gm.open("Bestiary")
    gm.open_with(gm.dialog.get_by_role("button", name=block))
    gm.dialog.get_by_role("button", name="Bring in").click()
    expect(gm.dialog.get_by_label("Search")).to_be_visible()
    gm.close()


def test_a_lone_fighter_is_led_to_an_opponent_and_later_ones_join_that_side(server, enter):
    gm = enter(server.create_table("luchador", demo=False), "gm")
    gm.open("Choose fighters").get_by_role("button", name="Doctora Nudo").click()
    gm.close()
    expect(gm.prompt).to_contain_text("Everyone here is on one side.")
    gm.open("Add an opponent")
    gm.open("Generate luchadors").get_by_label("Side").fill("Los Feos")
    gm.press("Bring them out")
    bring_in(gm, "Orangutan")
    gm.close()
    expect(gm.page.locator(".side h2")).to_have_text(["Las Estrellas", "Los Feos"])
    expect(gm.prompt.locator(".notice")).to_have_count(0)
    gm.open("Orangutan")
    assert gm.dialog_faults() == []


def test_ready_made_names_are_translated_for_each_viewer_and_typed_ones_are_not(server, enter):
    table = server.create_table("luchador")
    gm, otro = enter(table, "gm"), enter(table, "gm", locale="es-MX")
    gm.open("Add fighters")
    bring_in(gm, "Umbral Soldier")
    gm.close()
    otro.page.get_by_role("button", name="Miembros de Soldado Umbrío").click()
    expect(otro.card("Soldado Umbrío 2")).to_be_visible()
    expect(otro.feed).to_contain_text("Soldado Umbrío \N{MULTIPLICATION SIGN}5")

    otro.open_with(otro.card("Soldado Umbrío 2").locator(".icon-only").last)
    otro.tab("Nombre y bando")
    otro.dialog.get_by_label("Bando", exact=True).fill("Dog")
    otro.press("Guardar")
    expect(gm.page.locator(".side", has_text="Dog")).to_contain_text("Umbral Soldier 2")

    gm.press("Members of Umbral Soldier \N{MULTIPLICATION SIGN}4")
    gm.open("Manage Umbral Soldier 3")
    gm.tab("Name and side")
    gm.dialog.get_by_label("Name", exact=True).fill("Referee")
    gm.press("Save")
    expect(otro.card("Referee")).to_be_visible()
