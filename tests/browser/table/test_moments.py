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


def words_of(person, moment):
    return person.page.wait_for_function(f"() => moments.{moment}").json_value()


@pytest.mark.parametrize(("game", "secrets"), [("luchador", 1), ("slayer", 3)])
def test_a_fight_opens_with_the_tape_and_closes_with_a_poster(direct, enter, game, secrets):
    director = direct(game)
    director.act("set_fighters", fighters=[director.fighters[0]["id"]], secret=True)
    still = enter(director.table, "spectator", prepare=lambda page: page.add_init_script(RECORD))
    gm = enter(
        director.table,
        "gm",
        reduced_motion="no-preference",
        prepare=lambda page: page.add_init_script(RECORD),
    )
    gm.page.wait_for_function("() => performance.getEntriesByName('motion ready').length")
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

    if game == "luchador":
        gm.close()
        director.act("unmask", fighter=director.fighters[1]["id"])
        assert words_of(gm, "unmasking") == ["UNMASKED!", director.fighters[1]["name"].upper()]

    expect(still.page.get_by_role("button", name="Poster").first).to_be_visible()
    assert still.page.evaluate("moments") == {}
