"""One evening, in Firefox and in WebKit, with full motion."""

from tests.support.maps import picture
from tests.support.processes import wait_until

# How far the worst letter of the map's names is from the width that the font gives it, in ems.
WORST_LETTER = """
const canvas = document.createElement("canvas").getContext("2d");
return Math.max(...[...document.querySelectorAll(".map-name")].flatMap((label) => {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(label);
  canvas.font = `${fontWeight} 100px ${fontFamily}`;
  return [...label.textContent].map((letter, at) => Math.abs(
    label.getSubStringLength(at, 1) / parseFloat(fontSize) - canvas.measureText(letter).width / 100
  ));
}));"""
PICTURE_WIDTH = "document.querySelector('dialog .page-text img')?.naturalWidth"


def join(ana, link, fighter):
    ana.driver.get(link)
    ana.type("form input", "Ana")
    ana.press("Take my seat")
    ana.press(fighter["name"], ".picker .tile")
    ana.until("performance.getEntriesByName('motion ready').length")


def fight(ana, gm, fighter):
    """She strikes whenever she may, and the bot plays the other side."""
    gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="singles")
    wait_until(lambda: gm.status == "running" or gm.auto(), "the bell")
    wait_until(lambda: ana.noted("moments"), "the entrances")
    while gm.status == "running":
        prompt = gm.view["prompts"][0]
        if prompt["who"] != fighter["id"]:
            gm.auto()
            continue
        asked = f'[data-prompt="{prompt["id"]}"]'
        ana.find(asked)
        strike = f'{asked} [data-option="strike"][aria-disabled=false]'
        if ana.run("return !!document.querySelector(arguments[0])", strike):
            ana.press("", strike)
            ana.press("Go!")
        else:
            ana.press("Play it for me")
        while prompt["id"] in [each["id"] for each in gm.view["prompts"]]:
            gm.read()


def write_a_page(ana, file):
    ana.press("Journal")
    ana.press("New page")
    ana.type("input.page-title", "A clue")
    ana.type(".page-writing textarea", "The **referee** did it.")
    ana.upload(".page-writing [type=file]", file)
    ana.until("document.querySelector('.page-writing textarea').value.includes('picture:')")
    ana.press("Save")


def test_a_player_fights_to_the_result_and_keeps_a_journal(visitor, site, direct, tmp_path):
    ana, gm = visitor, direct("luchador")
    fighter = gm.fighters[0]
    join(ana, f"{site.url}/#table={gm.table['id']}&key={gm.table['keys']['player']}", fighter)
    ana.until("document.querySelector('.map-name') && document.fonts.status === 'loaded'")
    # Rounding to whole pixels makes 0.08, and the jumble that WebKit can draw makes 0.5.
    wait_until(lambda: ana.run(WORST_LETTER) < 0.25, "the map's names to be legible")

    fight(ana, gm, fighter)
    winner = gm.view["fighters"][gm.view["fight"]["result"]["winners"][0]]["name"]
    ana.find(".result", "Victory")
    assert "map-body" in ana.noted("animated")
    ana.press("Poster")
    ana.find("svg[role=img]", winner)
    ana.press("Close")

    (tmp_path / "seal.png").write_bytes(picture())
    write_a_page(ana, tmp_path / "seal.png")
    assert ana.until(PICTURE_WIDTH) == 200

    ana.driver.refresh()
    ana.find(".result", "Victory")
    ana.press("Journal")
    ana.press("A clue")
    ana.find(".page-text strong", "referee")
    assert ana.until(PICTURE_WIDTH) == 200
