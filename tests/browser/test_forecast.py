from playwright.sync_api import expect

from tests.browser.map.hands import Hands


def test_the_gm_gets_a_forecast_of_the_open_scene_with_a_progress_bar(server, enter):
    gm = enter(server.create_table("luchador"), "gm")
    Hands(gm).new_scene("Rooftop")
    gm.open("GM tools")
    dialog = gm.open("Forecast")
    expect(dialog.get_by_role("heading").first).to_contain_text("Rooftop")
    expect(dialog.get_by_role("progressbar")).to_be_visible()
    expect(dialog.get_by_text("give or take")).to_have_count(2, timeout=90_000)
    expect(dialog).to_contain_text("It should last about")
    expect(dialog.locator(".forecast-sides .chip").first).to_be_visible()
    assert gm.violations() == []
