import json
import re

from playwright.sync_api import expect

from tests.support.processes import wait_until
from tests.support.ring import scorpion
from turnbuckle_engine.table.storage.migrations import FORMAT


def tick(person, name, role="radio"):
    person.dialog.get_by_role(role, name=name).first.check()


def fill(person, label, text):
    person.dialog.get_by_label(label, exact=True).fill(text)


def aside(person, name):
    person.page.locator(".prompt.aside").get_by_role("button", name=re.compile(f"^{name}")).click()


def figure(person, name):
    boxes = person.dialog.locator(".career-boxes > div")
    return boxes.filter(has=person.page.get_by_text(name, exact=True)).locator("dd").first


def create(player):
    player.open("Create a luchador")
    fill(player, "Ring name", "Ñandú & Co")
    tick(player, "Bruiser")
    player.press("Roll the dice")
    player.press("Roll again: Wits")
    expect(player.dialog.get_by_text("Rolled again")).to_be_visible()
    expect(player.dialog.locator(".dialog-body")).to_be_focused()
    assert player.dialog_faults() == []
    points = int(re.search(r"\d+", player.dialog.locator("p.notice").inner_text())[0])
    player.press("Next: skills")
    expect(player.dialog.locator(".dialog-body")).to_be_focused()
    player.press("Raise Strike, cost 1")
    player.press("Raise Strike, cost 2")
    fill(player, "Subject", "Japanese")
    player.press("Learn it for 3")
    player.page.reload()
    player.open("Carry on")
    expect(player.dialog.locator(".career-purse")).to_have_text(f"{points - 6} skill points left")
    assert player.violations() == []
    player.press("Next: mask")
    tick(player, "Skull")
    assert player.dialog_faults() == []
    player.dialog.get_by_role("group", name="Cloth").get_by_role(
        "radio", name="Pink", exact=True
    ).check()
    player.press("Enter the arena")
    expect(player.dock).to_be_focused()


def fight(gm, player):
    over = gm.page.get_by_role("button", name="End the night")
    gm.play("start")
    expect(over).to_have_count(0)
    for _ in range(2000):
        mover = wait_until(
            lambda: next((p for p in (player, gm) if p.prompt.count()), None), "move"
        )
        if over.count():
            return
        mover.play_for_me()
    raise AssertionError("the fight never ended")


def test_create_a_luchador_fight_a_squad_end_the_night_and_spend_the_experience(server, enter):
    table = server.create_table("luchador", demo=False)
    gm, player = enter(table, "gm"), enter(table, "player", fighter=None, device="phone")
    create(player)
    expect(gm.card("Ñandú & Co").locator('[fill="#e4007c"]').first).to_be_visible()

    gm.open("Add fighters")
    fill(gm, "How many", "2")
    gm.dialog.locator(".tile").filter(has_text=re.compile("suit", re.IGNORECASE)).first.click()
    gm.close()
    expect(gm.page.locator(".squad .pip")).to_have_count(2)
    fight(gm, player)

    expect(player.dock).to_contain_text("to design a signature move")
    gm.open("End the night")
    gm.dialog.get_by_label("Conflict 1: Last side standing, to turn").select_option("main_event")
    fill(gm, "Role-playing", "20")
    expect(gm.dialog).to_contain_text("+23 experience")
    gm.press("End the night")
    expect(gm.feed).to_contain_text("Ñandú & Co earns 23 experience.")
    expect(player.dock).to_contain_text("Training is open")

    player.open("My luchador")
    player.tab("Training")
    offer = player.dialog.get_by_role("button", name=re.compile(r"^Raise \w+, cost")).first
    stat, price = re.match(r"Raise (\w+), cost (\d+)", offer.get_attribute("aria-label")).groups()
    offer.click()
    player.tab("Masks")
    tick(player, "Flames")
    player.page.reload()
    player.open("My luchador")
    player.tab("Masks")
    expect(player.dialog.get_by_role("radio", name="Flames")).to_be_checked()
    player.tab("Training")
    rating = player.dialog.locator("[data-planned=true] > .display").inner_text()
    player.press("Spend it")
    expect(gm.feed).to_contain_text(f"Ñandú & Co improves: {stat}.")
    expect(player.dialog.locator(".career-till")).to_be_focused()
    player.tab("Sheet")
    expect(figure(player, "Experience")).to_have_text(str(23 - int(price)))
    expect(figure(player, stat)).to_have_text(rating)
    expect(player.dialog).to_contain_text("Language: Japanese")


def test_a_paper_sheet_is_sent_back_corrected_approved_and_printed_on_one_page(server, enter):
    table = server.create_table("luchador", demo=False)
    gm, player = enter(table, "gm"), enter(table, "player", fighter=None)
    player.open("Type in a sheet")
    fill(player, "Ring name", "Papelito")
    fill(player, "Agility", "30")
    expect(player.dialog).to_contain_text("Agility must be from 9 to 21 for this class.")
    fill(player, "Agility", "14")
    player.dialog.get_by_label("Expertise in Grab").select_option("3")
    player.press("Send to the GM")
    aside(gm, "Send it back")
    expect(player.dock).to_contain_text("The GM sent Papelito's sheet back")
    expect(player.dock).not_to_contain_text("Waiting for")
    player.open("Correct it")
    fill(player, "Fame", "2")
    assert player.violations() == []
    player.press("Send to the GM")
    expect(gm.dock).to_contain_text("Signature moves, with their prices: none.")
    aside(gm, "Approve")

    player.open("My luchador")
    expect(player.dialog.get_by_role("row", name="Grab")).to_have_text("Grab20+3")
    expect(figure(player, "Fame")).to_have_text("2")
    assert player.violations() == []
    (paper,) = player.print()
    assert "Grab" in paper.extract_text()
    assert "Chat" not in paper.extract_text()


def test_the_gm_calls_checks_passes_time_and_rules_on_moves_and_masks(server, enter):
    table = server.create_table("luchador")
    gm, player = enter(table, "gm"), enter(table, "player", fighter="Doctora Nudo")
    for button in ("Roll in secret", "Call for it"):
        gm.open("Call a check")
        tick(gm, "Doctora Nudo", "checkbox")
        tick(gm, "Search")
        fill(gm, "What is going on (optional)", button)
        expect(gm.dialog.locator(".career-purse")).to_contain_text("%")
        gm.press(button)
        expect(gm.feed).to_contain_text(button)
    expect(player.dock.locator("[data-option=roll]")).to_have_attribute("aria-keyshortcuts", "1")
    aside(player, "Roll")
    expect(player.feed).to_contain_text("Call for it")
    expect(player.feed).not_to_contain_text("Roll in secret")

    gm.open("Pass time")
    gm.press("A week")
    gm.press("Let it pass")
    expect(player.feed).to_contain_text("7 days later")

    player.open("My luchador")
    player.tab("Moves")
    fill(player, "Name of the move", "El Bisturí")
    player.press("Posing flourish")
    expect(player.dialog.locator(".career-purse")).to_contain_text("8 experience to buy")
    player.press("Send to the GM")
    aside(gm, "Approve")
    expect(player.dialog).to_contain_text("Land it, then buy it for 8")
    player.tab("Masks")
    player.open("Take a false mask")
    fill(player, "False name", "La Incógnita")
    player.press("Put it on")
    expect(player.dialog).to_contain_text("Worn now")
    expect(gm.card("La Incógnita")).to_contain_text("secretly Doctora Nudo")
    player.open("Reveal the truth")
    player.press("Reveal the truth")
    expect(gm.feed).to_contain_text("La Incógnita was Doctora Nudo all along!")


def test_a_test_of_strength_with_heat_a_bought_signature_and_an_unmasking(server, enter, tmp_path):
    table = server.create_table("luchador")
    gm, player = enter(table, "gm"), enter(table, "player", fighter="Rey Cempasúchil")
    gm.open("GM tools")
    gm.open("Call a check")
    tick(gm, "Rey Cempasúchil", "checkbox")
    tick(gm, "Test of strength")
    gm.dialog.get_by_role("combobox").first.select_option(label="Doctora Nudo")
    gm.press("Call for it")
    expect(gm.dialog).to_have_count(0)
    player.page.locator(".prompt.aside [data-option=impossible]").click()
    player.press("Go!")
    expect(gm.feed).to_contain_text("burns 5 heat")
    expect(gm.card("Rey Cempasúchil").locator(".lucha-heat b")).to_have_text("1")
    expect(gm.page.locator(".prompt.aside [data-option=roll]")).to_be_visible()

    move = {"name": "El Apagón", "attack": "strike", "landed": True}
    sheet = {**scorpion().sheet.model_dump(), "fame": 3, "experience": 9, "signatures": [move]}
    character = {"name": "Faro", "sheet": sheet}
    file = tmp_path / "Faro.json"
    file.write_text(json.dumps({"format": FORMAT, "game": "luchador", "character": character}))
    gm.open("Add fighters").get_by_label("Hidden from players").check()
    gm.dialog.locator("input[type=file]").set_input_files(file)
    gm.close()
    expect(gm.card("Faro")).to_contain_text("Hidden")
    gm.press("Reveal 1 hidden")
    gm.open("Faro")
    gm.tab("Training")
    tick(gm, "El Apagón, for 9 experience", "checkbox")
    gm.press("Spend it")
    expect(player.feed).to_contain_text("El Apagón is now a signature move of Faro!")
    gm.tab("Masks")
    gm.open("Unmask")
    gm.press("Unmask")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.open("Faro")
    gm.tab("Masks")
    expect(gm.dialog).to_contain_text("This luchador has been unmasked.")


def test_a_false_mask_is_staked_and_lost_and_a_battle_royale_is_awarded(server, enter):
    table = server.create_table("luchador")
    gm, player = enter(table, "gm"), enter(table, "player", fighter="Colibrí de Neón")
    player.open("My luchador")
    player.tab("Masks")
    player.open("Take a false mask")
    fill(player, "False name", "La Incógnita")
    player.press("Put it on")
    player.close()
    gm.play("masks")
    player.play("challenge")
    gm.play("accept")
    expect(gm.card("Doctora Nudo")).to_contain_text("Sitting out")

    fan = enter(table, "spectator")
    expect(fan.card("La Incógnita")).not_to_contain_text("Colibrí")
    expect(fan.page.locator(".map-token").filter(has_text="La Incógnita")).to_be_visible()
    gm.open("GM tools")
    gm.press("Win for Los Rudos")
    expect(fan.feed).to_contain_text("The mask of La Incógnita is off, and under it is Colibrí")

    gm.play("royale")
    expect(gm.prompt.locator("[data-option=royale]")).to_have_count(0)
    gm.open("GM tools")
    gm.press("Win for Doctora Nudo")
    expect(fan.feed).to_contain_text("Doctora Nudo stands alone")
