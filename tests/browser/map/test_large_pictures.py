from playwright.sync_api import expect

from tests.browser.map.test_editing import choose_file
from tests.support.maps import picture, universal


def test_the_browser_shrinks_a_universal_map_that_the_server_has_no_room_for(start_server, visit):
    server = start_server(picture_memory_mb=70)
    gm = visit(server.create_table("luchador")["links"]["gm"])
    wide = universal([[(1, 1), (90, 1)]], size=(100, 10), image=picture((5000, 500), "WEBP"))
    gm.open("Scenes")
    choose_file(gm, "Import a map", "docks.dd2vtt", wide)
    expect(gm.page.locator(".map-wall")).to_have_count(1)
    expect(gm.page.locator(".pictured image")).to_be_visible()
