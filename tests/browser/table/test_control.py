import json

from playwright.sync_api import expect


def overrule(gm, name, field, value):
    gm.feed.get_by_text("Show the working").last.click()
    gm.open(f"Overrule {name}").get_by_label(field, exact=True).fill(value)
    gm.press("Overrule")
    expect(gm.dialog).to_have_count(0)


def test_the_gm_pins_undoes_and_edits_in_plain_sight(enter, toy):
    gm = enter(toy, "gm")
    ana = enter(toy, "player", fighter="Frost")
    gm.play()
    gm.play("throw", fields=["Flake"])
    gm.play("stand")
    overrule(gm, "Chance", "The total is", "6")
    expect(ana.feed).to_contain_text("The GM overruled a die or total.")
    expect(ana.feed.get_by_text("Holly hits Flake")).to_have_count(1)
    expect(ana.feed).not_to_contain_text("misses")

    gm.press("Undo")
    expect(ana.feed).not_to_contain_text("overruled")
    gm.press("Undo")
    expect(gm.prompt).to_contain_text("Holly throws at you")
    expect(ana.feed.get_by_text("Show the working")).to_have_count(0)
    gm.press("Redo")
    expect(ana.feed.get_by_text("Show the working")).to_have_count(1)

    gm.open("Manage Sleet")
    gm.tab("Edit values")
    gm.dialog.get_by_label("Aim", exact=True).fill("6")
    gm.press("Save")
    expect(ana.feed).to_contain_text("The GM changed Aim for Sleet from 4 to 6.")
    gm.close()

    gm.press("Pause")
    expect(ana.page.get_by_text("The table is paused.")).to_be_visible()
    gm.open("GM tools")
    gm.press("Win for South")
    expect(ana.page.get_by_text("Victory for South!")).to_be_visible()


def test_the_gm_hides_previews_and_moves_fighters_between_files(enter, toy, tmp_path):
    gm = enter(toy, "gm")
    ana = enter(toy, "player", fighter="Holly")
    gm.open("Add fighters").get_by_label("Hidden from players").check()
    gm.dialog.get_by_role("button", name="Snowman").click()
    gm.press("Done")
    expect(gm.card("Snowman")).to_contain_text("Hidden")
    gm.page.get_by_role("button", name="People").click()
    gm.press("See their view")
    expect(gm.card("Snowman")).to_have_count(0)
    expect(gm.page.locator(".banners .banner")).to_be_visible()
    ana.open("Manage Holly").get_by_label("The bot plays").click()
    assert gm.violations() + ana.dialog_faults() == []
    expect(gm.card("Holly")).to_contain_text("You Bot")
    gm.press("Back to my view")

    gm.open("Manage Snowman").get_by_label("Hidden from players").click()
    expect(ana.feed).to_contain_text("Out of nowhere: Snowman!")
    with gm.page.expect_download() as download:
        gm.press("Export")
    gm.press("Remove")
    expect(ana.card("Snowman")).to_have_count(0)

    sheet = json.loads(download.value.path().read_text())
    sheet["character"]["name"] = "Muñeco ☃"
    (file := tmp_path / "sheet.json").write_text(json.dumps(sheet, ensure_ascii=False))
    gm.open("Add fighters").locator("[type=file]").set_input_files(file)
    expect(ana.card("Muñeco ☃")).to_be_visible()


def test_the_bot_takes_a_side_and_a_timer_counts_down(enter, toy):
    gm = enter(toy, "gm")
    ana = enter(toy, "player", fighter="Flake")
    gm.play()
    gm.open("GM tools")
    gm.tab("Bot and timers")
    for choice in ("A blur", "300 s"):
        gm.dialog.get_by_label(choice).click()
        expect(gm.dialog.get_by_label(choice)).to_be_checked()
    gm.press("North")
    expect(ana.prompt).to_contain_text("Holly throws at you")
    expect(ana.page.get_by_role("timer")).to_be_visible()


def test_the_gm_restarts_a_stuck_action(enter, toy):
    gm = enter(toy, "gm")
    gm.play()
    gm.play("throw", fields=["Flake"])
    gm.open("GM tools").get_by_text("Is this action stuck?").click()
    gm.press("Play it from its start")
    expect(gm.prompt).to_contain_text("What do you do?")
