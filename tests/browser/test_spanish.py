import json

from playwright.sync_api import expect


def test_a_spanish_table_beside_an_english_one(server, enter):
    table = server.create_table("luchador")
    gm, ana = enter(table, "gm", locale="es-MX"), enter(table, "player", device="phone")
    expect(gm.page.locator("html")).to_have_attribute("lang", "es")
    expect(gm.prompt).to_contain_text("Tocar la campana")
    gm.play("start")
    ana.tab("Feed")
    expect(gm.feed).to_contain_text("Ana juega con Colibrí de Neón.")
    expect(gm.feed).to_contain_text("Turno 1")
    expect(ana.feed).to_contain_text("Ana plays Colibrí de Neón.")
    expect(ana.feed).to_contain_text("Turn 1")

    for person, refusal in ((gm, "Escribe la tirada con dados"), (ana, "Write a roll as dice")):
        person.chat("/roll mucho")
        expect(person.page.get_by_text(refusal)).to_be_visible()

    character = json.dumps({"format": 1, "game": "luchador", "character": {}}).encode()
    file = {"name": "nadie.json", "mimeType": "application/json", "buffer": character}
    gm.open("Agregar personajes").locator("[type=file]").set_input_files(file)
    expect(gm.page.get_by_text("no se permite: hace falta.")).to_be_visible()

    ana.open("Options")
    ana.tab("Name, look and sound")
    expect(ana.dialog).to_contain_text("The Spanish is model-translated.")
    ana.dialog.get_by_label("Español").check()
    expect(ana.dialog).to_contain_text("traducción de un modelo")
    ana.page.reload()
    ana.tab("Crónica")
    expect(ana.feed).to_contain_text("Turno 1")
