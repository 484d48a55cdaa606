from math import prod

from playwright.sync_api import expect


def test_a_dive_shows_the_chance_of_all_its_rolls(direct, enter):
    director = direct("luchador")
    director.act("set_scene", scene=director.view["stage"]["shown"], mapless=True)
    director.begin()
    while not (dive := offered(director, "dive")):
        director.auto()
    fields = {each["id"]: each for each in dive["fields"]}
    target, perch = fields["target"]["choices"][0], fields["perch"]["choices"][0]
    last = dive["rung"] + target.get("rung", 0) + perch["rung"]
    rungs = [perch["rolls"]["1-climb"], target["rolls"]["4-leap"], last]

    def chance(*rungs):
        return round(100 * prod(min(max(each, 0), 20) / 20 for each in rungs) + 1e-9)

    gm = enter(director.table, "gm")
    move = gm.prompt.locator('[data-option="dive"]')
    expect(move.locator(".odds")).to_contain_text(f"{chance(*rungs)}%")
    expect(move).to_contain_text("3 rolls")
    move.click()
    composer = gm.prompt.locator(".composer")
    gm.press("More options")
    composer.get_by_label("Risk from a run", exact=True).fill("1")
    running = chance(*rungs[:2], fields["run"]["rolls"]["3-run"] - 1, last - 1)
    expect(composer.locator(".odds")).to_contain_text(f"{running}%")
    expect(composer).to_contain_text("4 rolls")


def offered(director, id):
    options = director.view["prompts"][0]["options"]
    return next((each for each in options if each["id"] == id and each["enabled"]), None)
