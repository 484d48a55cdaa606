"""What comes out on paper. Luchador's sheet is printed in the tests of its campaign."""

from playwright.sync_api import expect

from tests.support.maps import picture


def words_on(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_a_long_page_prints_whole_with_its_picture_and_without_its_secret(server, direct, enter):
    director = direct("luchador")
    path, key = f"/api/tables/{director.table['id']}/pictures", director.table["keys"]["gm"]
    seal = server.request("POST", path, key, content=picture()).json()["id"]
    clues = [f"Clue number {number} leads to the docks." for number in range(60)]
    text = "\n\n".join([f"![A seal](picture:{seal})", *clues])
    director.act("write_page", title="Ransom note", text=text, secret="It is forged.")
    gm = enter(director.table, "gm", device="phone", color_scheme="dark")
    gm.open("Journal")
    gm.press("Ransom note")
    expect(gm.dialog.get_by_role("img", name="A seal")).to_have_js_property("naturalWidth", 200)
    expect(gm.dialog).to_contain_text("It is forged.")
    gm.page.evaluate("() => void (window.print = () => window.asked = true)")
    gm.press("Print")
    assert gm.page.evaluate("asked")

    pages = gm.print()
    assert len(pages) > 1
    assert words_on(pages) == " ".join(["Ransom note", *clues])
    assert [each.image.size for each in pages[0].images] == [(200, 100)]
    expect(gm.page.locator(".printout")).to_have_count(0)


def test_a_slayer_sheet_prints_its_moves_and_none_of_its_controls(direct, enter):
    gm = enter(direct("slayer").table, "gm", device="phone")
    gm.tab("Fighters")
    expect(gm.open("Sparrow Lin")).to_contain_text("Roundhouse Kick")
    expect(gm.button("Print")).to_be_visible()
    words = words_on(gm.print())
    assert words.startswith("Sparrow Lin")
    assert "Roundhouse Kick" in words
    assert "mark or clear" not in words.lower()
    gm.tab("Training")
    expect(gm.button("Print")).to_have_count(0)
