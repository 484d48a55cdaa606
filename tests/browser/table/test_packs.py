from playwright.sync_api import expect

from tests.support.packs import CRYPT, edition, unzipped, zipped


def open_packs(gm):
    gm.open("GM tools")
    gm.open_with(gm.dialog.get_by_role("button", name="Packs"))


def pick(gm, data):
    file = {"name": "crypt.zip", "mimeType": "application/zip", "buffer": data}
    gm.dialog.locator("input[type=file]").set_input_files(file)


def test_a_gm_imports_exports_and_copies_a_pack(server, enter):
    first, second = (server.create_table("luchador", name, demo=False) for name in ("One", "Two"))
    gm = enter(first, "gm", device="phone")
    open_packs(gm)
    pick(gm, zipped(edition(CRYPT, 3)))
    expect(gm.dialog.locator("[data-fate=new]")).to_have_count(8)
    expect(gm.dialog).to_contain_text("Edition 3")
    assert gm.dialog_faults() == []
    gm.press("Import")
    expect(gm.page.get_by_text("“The crypt” is at the table")).to_be_visible()

    open_packs(gm)
    gm.open("Export a pack")
    gm.dialog.get_by_label("Everything").uncheck()
    expect(gm.button("Download")).to_be_disabled()
    gm.dialog.get_by_label("The lair").check()
    gm.dialog.get_by_label("Goon 2").uncheck()
    assert gm.dialog_faults() == []
    with gm.page.expect_download() as saved:
        gm.press("Download")
    assert saved.value.suggested_filename == "One.pack.zip"
    names = {path.split(".")[0] for path in unzipped(saved.value.path().read_bytes())}
    assert names == {"pack", "scenes/01-the-lair", "fighters/01-el-jefe", "fighters/02-goon"}

    other = enter(second, "gm")
    open_packs(other)
    other.open("Copy from another table")
    other.dialog.get_by_label("The other table's GM link").fill(first["links"]["gm"])
    other.open("Next")
    other.press("Next")
    other.press("Import")
    expect(other.feed).to_contain_text("“One” has arrived")
    open_packs(other)
    pick(other, saved.value.path().read_bytes())
    expect(other.dialog.locator("[data-fate=same]")).to_have_count(3)
    expect(other.button("Import")).to_be_disabled()
