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
