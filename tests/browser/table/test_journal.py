from base64 import b64encode

from playwright.sync_api import expect

from tests.support.maps import picture

DROP = """(element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
FILES = {
    "note.md": "\ufeff# Ransom note\r\n\r\n**Midnight.** ![A seal](art/seal.png) <b>x</b>\r\n"
    "See [the plot](plot.md) and [[map]].".encode(),
    "plot.md": b"The referee did it.",
    "seal.png": picture(),
    "map.png": picture(colour="blue"),
    "old.txt": "señal".encode("latin-1"),
}


def text_box(person, name="Text"):
    return person.page.get_by_role("textbox", name=name, exact=True)


def test_dropped_pages_are_docked_and_shown_and_two_write_at_once(toy, enter):
    gm, ana = enter(toy, "gm"), enter(toy, "player", device="phone")
    gm.open("Journal")
    dropped = [[name, b64encode(data).decode()] for name, data in FILES.items()]
    gm.page.locator(".journal").evaluate(DROP, dropped)
    expect(gm.page.get_by_text("old.txt is not plain text in UTF-8")).to_be_visible()
    expect(gm.page.locator(".page-groups li")).to_have_text(
        ["The party's page", "map", "plot", "Ransom note"]
    )
    expect(gm.page.locator(".page-link")).to_have_text(["the plot", "map"])

    gm.press("Edit")
    gm.press("Add a secret part")
    text_box(gm, "For the GM alone").fill("It is forged.")
    gm.dialog.get_by_label("Keep beside the map of").select_option(index=1)
    assert gm.dialog_faults() == []
    gm.page.keyboard.press("Control+Enter")
    expect(gm.button("Edit")).to_be_enabled()
    gm.close()
    expect(gm.page.locator(".scene-notes")).to_contain_text("It is forged.")

    gm.open("Show…").get_by_label("Ana").check()
    gm.press("Show")
    shown = ana.page.get_by_role("dialog", name="Ransom note")
    expect(shown.get_by_role("img", name="A seal")).to_have_js_property("naturalWidth", 200)
    expect(shown.locator(".page-text")).to_have_text("Midnight. <b>x</b>See the plot and map.")
    expect(shown.locator(".page-link")).to_have_count(0)
    gm.press("Undo")
    expect(shown).to_have_count(0)
    expect(ana.page.locator(".ticker")).to_contain_text("The GM undid a step.")
    expect(ana.page.locator(".ticker")).not_to_contain_text("Ransom note")

    gm.press("Redo")
    gm.open("Journal")
    gm.press("plot")
    link = ana.page.url
    ana.page.goto("about:blank")
    gm.open("Show…").get_by_label("Ana").check()
    gm.press("Show")
    gm.close()
    ana.page.goto(link)
    expect(ana.page.get_by_role("dialog")).to_contain_text(["The referee did it."])
    ana.close()

    for person, words in ((ana, "Ask the barber."), (gm, "Rent is due.")):
        person.open("Journal")
        person.press("The party's page")
        person.press("Edit")
        text_box(person).fill(words)
    gm.press("Save")
    ana.page.reload()
    ana.page.get_by_role("button", name="Journal Unread").click()
    expect(ana.dialog).to_contain_text("This page has changed since you began.")
    assert ana.dialog_faults() == []
    ana.press("Save")
    for person in (gm, ana):
        expect(person.dialog.locator(".page-text")).to_have_text("Rent is due.Ask the barber.")
