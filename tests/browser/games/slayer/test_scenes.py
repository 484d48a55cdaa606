"""Slayer of Dragon, played by clicking."""

from playwright.sync_api import expect

from tests.browser.person import whose_move

MOST_TURNS = 3


def says(person, kind):
    return person.feed.locator(f'[data-kind="slayer.{kind}"]')


def pin(gm, die, *faces):
    """Overrule the dice of this name on the latest card, in the order that they were rolled."""
    for index, face in enumerate(faces):
        card = gm.feed.locator(".entry:has(details)").last
        if not card.locator("details[open]").count():
            card.locator("summary").click()
        card.get_by_role("button", name=f"Overrule {die}").nth(index).click()
        gm.dialog.get_by_role("spinbutton").fill(str(face))
        gm.dialog.get_by_role("spinbutton").press("Enter")
        expect(gm.page.get_by_role("dialog")).to_have_count(0)


def void(person, name):
    return person.card(name).locator("[data-void]")


def test_a_whole_scene(server, enter):
    table = server.create_table("slayer", demo=False)
    gm = enter(table, "gm")
    gm.open("Add fighters").get_by_label("Offer to players").check()
    for name in ("Iron Ox Bao", "Old Heron"):
        gm.dialog.locator(".tile").filter(has_text=name).click()
    gm.close()
    ox = enter(table, "player", name="Ana", fighter="Iron Ox Bao")
    heron = enter(table, "player", name="Ben", fighter="Old Heron", device="phone")
    audience = enter(table, "spectator")

    gm.open("Choose a stage").locator(".map-poster").filter(has_text="Teahouse").click()
    expect(heron.page.locator(".ticker")).to_contain_text("New location: Teahouse")
    gm.choose("opening")
    gm.prompt.get_by_label("Where, when and why").fill("A noodle shop at midnight")
    gm.page.reload()
    gm.press("Back to the moves")
    gm.play("opening")
    expect(audience.page.locator(".caption")).to_contain_text("A noodle shop at midnight")
    ox.play("detail", ["Complication"])
    expect(ox.prompt).to_contain_text("say what it is, or pass")
    ox.play("detail", [("Detail", "Steam fogs the windows")])
    heron.play("pass")
    gm.play("scene_set", [("Stakes", "The last bowl")])
    expect(heron.page.locator(".tracker")).to_contain_text("The last bowl")

    expect(heron.dock).to_contain_text("Free playStakes: The last bowl")
    ox.open("Narrate").get_by_label("What is true?").fill("Debt collectors fill the door")
    assert ox.dialog_faults() == []
    ox.press("Propose it")
    expect(ox.page.locator(".dock")).to_contain_text("Your narration awaits")
    gm.page.locator('.prompt.aside [data-option="spawn-lots"]').click()
    expect(gm.page.get_by_label("Their name")).to_have_value("Debt collectors")
    gm.page.get_by_label("Their name").fill("Hired Thugs")
    gm.press("Go!")
    expect(void(ox, "Iron Ox Bao")).to_have_text("2")
    expect(ox.card("Hired Thugs").locator(".portrait")).to_contain_text("10")
    expect(ox.page.locator(".dock")).not_to_contain_text("Your narration awaits")

    gm.play("fight", ["Old Heron"])
    heron.play("block")
    expect(says(gm, "blocks")).to_have_count(1)
    pin(gm, "Initiative die", 1, 3, 1, 3, 1, 1)
    expect(heron.moves.first).to_contain_text("Combo!")
    heron.play("striking_cobra")
    expect(says(gm, "combo")).to_have_count(1)
    pin(gm, "Initiative die", 1, 10)

    expect(ox.page.locator(".sl-stone[data-when=now]")).to_have_count(2)
    gm.play("uppercut", ["Old Heron"])
    expect(ox.page.locator(".tracker")).to_contain_text("Hired Thugs: Uppercut at Old Heron")
    expect(heron.page.locator(".sl-order")).to_contain_text("Iron Ox Bao", use_inner_text=True)
    assert heron.violations() == []
    ox.play("punch")
    expect(says(gm, "member_falls")).to_have_count(2)
    pin(gm, "First die", 1)
    expect(heron.prompt).to_contain_text("Counter-attack")
    heron.play("punch")
    expect(says(gm, "counters")).to_have_count(1)
    expect(audience.page.locator("body")).to_contain_text("7 left")

    gm.open("Overlord's tools").get_by_role("button", name="Heroes").click()
    expect(gm.prompt).to_contain_text("The dust settles")
    gm.tab("Story")
    gm.page.get_by_label("Hand out points to").select_option(label="Iron Ox Bao")
    gm.press("Grant a setback")
    gm.page.get_by_role("spinbutton", name="How many").fill("5")
    gm.press("Give Insight")
    expect(says(ox, "insight_given")).to_have_text(["The Overlord gives Iron Ox Bao 5 Insight."])
    assert gm.violations() == []
    heron.open("Narrate")
    heron.press("I said it aloud")
    expect(gm.page.locator(".prompt.aside")).to_contain_text("Old Heron: (said aloud)")
    gm.play("end_scene")
    expect(gm.prompt).to_contain_text("a narration still waits")
    gm.play("drop_narrations")
    ox.play("keep")
    heron.play("keep", ["Trade 1 Void"])
    expect(gm.prompt).to_contain_text("could only vote for each other")
    gm.prompt.get_by_role("button", name="Iron Ox Bao").click()
    expect(void(ox, "Iron Ox Bao")).to_have_text("3")
    expect(void(ox, "Old Heron")).to_have_text("0")
    expect(gm.prompt).to_contain_text("What kind of scene comes next?")
    gm.open("Opposition")
    gm.dialog.get_by_label("Bring on foes").fill("The Landlord")
    gm.press("A named character")
    gm.close()
    expect(ox.card("The Landlord")).to_be_visible()
    gm.press("Shelve the foes")
    expect(ox.card("Hired Thugs")).to_have_count(0)
    expect(gm.button("Shelve the foes")).to_have_count(0)
    expect(gm.card("Hired Thugs")).to_have_count(0)
    gm.page.get_by_text("Shelved:").click()
    expect(gm.card("Hired Thugs")).to_be_visible()
    expect(ox.card("The Landlord")).to_be_visible()
    ox.open("Train")
    ox.press("Ask for the scene")
    expect(ox.dialog).to_contain_text("You have asked")
    ox.close()
    gm.play("improvement", ["Iron Ox Bao"])
    expect(ox.prompt).to_contain_text("You set this scene")
    ox.tab("Story")
    expect(ox.page.locator(".sl-fact")).to_have_count(2)

    ox.play("describe", [("Where, when and why", "A waterfall at dawn")])
    ox.open("Train")
    ox.open_with(ox.dialog.get_by_role("button", name="Gun-Fu"))
    assert ox.dialog_faults() == []
    expect(says(gm, "improves")).to_have_count(0)
    ox.press("Spend 1 Insight")
    expect(ox.dialog.get_by_role("button", name="Gun-Fu")).to_contain_text("1 → 2")
    assert ox.violations() == []
    ox.close()
    for _ in range(MOST_TURNS):
        if (speaker := whose_move(ox, heron, gm)) is ox:
            break
        speaker.play("pass")
    ox.play("scene_set")
    ox.open("Your scene")
    assert ox.dialog_faults() == []
