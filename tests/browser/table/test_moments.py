"""Entrances, cut-ins and the poster."""

import pytest
from PIL import Image
from playwright.sync_api import expect

# Moments pass quickly, so the page keeps the words of each.
RECORD = """
window.moments = {};
new MutationObserver(() => {
  const shown = document.querySelector(".big-moment");
  const words = [...shown?.querySelectorAll("text") ?? []].map((text) => text.textContent);
  if (shown) moments[shown.dataset.moment] = words;
}).observe(document, { childList: true, subtree: true });
"""


def record(page):
    page.add_init_script(RECORD)


def watching_gm(enter, director):
    gm = enter(director.table, "gm", reduced_motion="no-preference", prepare=record)
    gm.page.wait_for_function("() => performance.getEntriesByName('motion ready').length")
    return gm


def words_of(person, moment):
    return person.page.wait_for_function(f"() => moments.{moment}").json_value()


@pytest.mark.parametrize(("game", "secrets"), [("luchador", 1), ("slayer", 3)])
def test_a_fight_opens_with_the_tape_and_closes_with_a_poster(direct, enter, game, secrets):
    director = direct(game)
    director.act("set_fighters", fighters=[director.fighters[0]["id"]], secret=True)
    still = enter(director.table, "spectator", prepare=record)
    gm = watching_gm(enter, director)
    director.begin()
    assert words_of(gm, "entrance")
    assert words_of(gm, "tape").count("?") == secrets
    expect(gm.page.locator(".big-moment")).to_have_css("pointer-events", "none")

    director.ring_the_bell()
    assert director.fighters[0]["name"].upper() in " ".join(words_of(gm, "poster")).upper()
    gm.press("Poster")
    with gm.page.expect_download() as started:
        gm.press("Download as PNG")
    picture = Image.open(started.value.path())
    assert (picture.format, picture.size) == ("PNG", (1800, 2400))
    assert len(picture.reduce(8).getcolors(100_000)) > 500

    expect(still.page.get_by_role("button", name="Poster").first).to_be_visible()
    assert still.page.evaluate("moments") == {}


def test_a_false_mask_stays_false_until_it_comes_off(direct, enter):
    director = direct("luchador")
    id, name = (director.fighters[0][field] for field in ("id", "name"))
    mask = {"pattern": "skull", "base": "#123456", "trim": "#ffffff", "accent": "#654321"}
    director.act("take_alias", fighter=id, name="Nadie", mask=mask)
    director.begin()
    director.ring_the_bell()
    gm = watching_gm(enter, director)
    gm.press("Poster")
    poster = gm.page.get_by_role("dialog").get_by_role("img", name="Nadie")
    expect(poster.locator("[fill='#123456']").first).to_be_attached()
    expect(poster).not_to_contain_text(name, ignore_case=True)
    gm.close()
    director.act("unmask", fighter=id)
    assert words_of(gm, "unmasking") == ["UNMASKED!", f"NADIE IS {name.upper()}"]
