"""Every dialog, where it is hardest to fit: on a phone, in Spanish."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def gm(server, enter):
    return enter(server.create_table("luchador"), "gm", device="phone", locale="es-MX")


def faults_behind(person, button, ready="*"):
    """`ready` picks something that is drawn only once the server has answered."""
    expect(person.open_with(button).locator(ready).first).to_be_visible()
    return person.dialog_faults()


def leave(person):
    person.press("Cerrar")


def test_the_gms_tools_fit_and_pass_axe(gm):
    gm.open("Panel del GM")
    found = []
    for name, ready in {
        "Réferi": ".move",
        "Pedir una prueba": "select",
        "Pasar el tiempo": ".empty",
        "Cerrar la función": ".career-row",
    }.items():
        found += faults_behind(gm, gm.button(name), ready)
        leave(gm)
    found += gm.dialog_faults()
    found += faults_behind(gm, gm.button("Eliminar la mesa"))
    assert found == []


def test_the_ways_to_add_fighters_fit_and_pass_axe(gm):
    gm.tab("Personajes")
    found = faults_behind(gm, gm.button("Agregar personajes"), ".tile")
    for name, ready in {
        "Crear un luchador": ".career-class",
        "Capturar una hoja": ".career-boxes",
        "Generar luchadores": ".arrival",
    }.items():
        found += faults_behind(gm, gm.button(name), ready)
        leave(gm)
    found += faults_behind(gm, gm.button("Bestiario"), ".lucha-bestiary")
    found += faults_behind(gm, gm.dialog.get_by_role("button", name="Momia Azteca Restaurada"))
    gm.press("Personalizar")
    expect(gm.dialog.get_by_role("tablist")).to_be_visible()
    assert found + gm.dialog_faults() == []


def test_sheets_options_and_the_working_fit_and_pass_axe(gm):
    gm.play("start")
    gm.tab("Crónica")
    gm.feed.locator("summary").first.click()
    expect(gm.feed.locator(".working")).to_be_visible()
    found = gm.violations()
    found += faults_behind(gm, gm.feed.locator(".working .button").first)
    leave(gm)
    found += faults_behind(gm, gm.reach("Opciones"))
    leave(gm)
    gm.tab("Personajes")
    found += faults_behind(gm, gm.card("Doctora Nudo").locator(".icon-only"))
    leave(gm)
    found += faults_behind(gm, gm.button("Doctora Nudo"), ".career-sheet")
    found += faults_behind(gm, gm.dialog.locator(".button:has(.lucide-venetian-mask)"))
    assert found == []


def test_the_question_before_freeing_pictures_fits_and_passes_axe(gm):
    room = {"used": 2**20, "unused": 2**20, "quota": 2**21}
    gm.page.route("**/pictures", lambda route: route.fulfill(json=room))
    gm.open("Escenas")
    assert faults_behind(gm, gm.dialog.get_by_role("button", name="1 MB")) == []
