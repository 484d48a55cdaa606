from playwright.sync_api import expect


def test_an_adventure_starts_from_home_and_is_offered_as_a_pack(server, visit):
    gm = visit(f"{server.url}/#host={server.host_key}", locale="es-MX")
    poster = gm.page.get_by_role("article", name="La lengua de la campana")
    poster.get_by_role("button", name="Empezar la aventura").click()
    notes = gm.page.locator(".scene-notes")
    expect(notes).to_contain_text("Empieza aquí")
    listed = server.request("GET", "/api/tables", server.host_key).json()
    table = next(each for each in listed if each["id"] in gm.page.url)

    ana = visit(table["links"]["player"], device="phone")
    ana.take_seat("Ana")
    expect(ana.page.locator(".picker .tile")).to_have_count(5)
    ana.pick("Junco Yan")
    gm.open("Elegir escenario")
    gm.press("La última barca")
    expect(notes).to_contain_text("Kuo el Risueño")
    expect(ana.page.locator(".story image")).to_be_visible()
    gm.press("Revelar a 2")
    expect(gm.card("Anguilas del Río")).to_be_visible()

    gm.open("El mapa de Mei")
    gm.open("Mostrar…")
    gm.dialog.get_by_label("Todos").check()
    gm.press("Mostrar")
    expect(ana.dialog.get_by_role("img", name="Un mapa del desfiladero")).to_be_visible()
    expect(gm.page.locator("dialog[open]")).to_have_count(1)
    gm.press("Cerrar")

    gm.open("Panel del Soberano")
    gm.open("Paquetes")
    gm.open("La lengua de la campana")
    expect(gm.dialog.locator("[data-fate=same]").first).to_be_visible()
    expect(gm.button("Importar")).to_be_disabled()


def test_the_gms_lists_keep_to_the_open_scene(server, visit):
    gm = visit(f"{server.url}/#host={server.host_key}")
    poster = gm.page.get_by_role("article", name="The Paper Devil")
    poster.get_by_role("button", name="Start the adventure").click()
    expect(gm.page.locator(".roster")).to_contain_text("Not yet picked: 4")
    expect(gm.card("Papalote")).to_be_hidden()
    who = gm.open("Call a check").locator(".lucha-who .choice")
    expect(who).to_have_count(4)
    gm.close()

    gm.page.locator(".scene-notes").get_by_text("The main event", exact=True).click()
    expect(gm.button("Show to players")).to_be_visible()
    gm.open("Ringside")
    expect(who.filter(has_text="Zopilote Mayor")).to_have_count(1)
    expect(gm.dialog).not_to_contain_text("La Brocha")
