from playwright.sync_api import expect

from tests.support.tunnels import StandIn

LONG_NAME = "Maximiliano" * 5


def test_two_players_come_back_under_a_new_address(start_server, visit, tmp_path):
    """The stand-in carries no traffic, so each night's address is played by a port of its own."""
    tunnel = StandIn(tmp_path, "cloudflared")

    def share(server, host):
        host.page.goto(f"{server.url}/#host={server.host_key}")
        host.press("Share online")
        expect(host.page.get_by_text("Shared online at")).to_be_visible()
        host.page.get_by_role("link", name="Saturdays").click()
        expect(host.dock).to_be_visible()
        link = host.open("Invite").get_by_label("Players' link", exact=True).input_value()
        assert link.startswith(tunnel.url)
        return link.replace(tunnel.url, f"{server.url}/")

    def pick_name(player, name):
        player.page.get_by_role("button", name=name).click()
        expect(player.page.get_by_role("status").first).to_contain_text("Waiting for the GM")

    def show_page(title):
        gm.open("Journal")
        gm.press("New page")
        gm.page.get_by_role("textbox", name="Title").fill(title)
        gm.press("Save")
        gm.open("Show…").get_by_label("Ana").check()
        gm.press("Show")
        expect(ana.page.locator("dialog[open]")).to_contain_text([title])
        expect(ana.page.locator("dialog[open]")).to_have_count(1)
        ana.close()
        expect(gm.page.locator("dialog[open]")).to_have_count(1)
        gm.close()

    settings = {"tunnel_path": tmp_path, "redis_url": None, "data_dir": tmp_path / "data"}
    first = start_server(**settings)
    table = first.create_table(name="Saturdays")
    gm = visit("about:blank")
    link = share(first, gm)
    gm.close()
    ana, maxi = visit(link), visit(link, device="phone")
    for player, name, fighter in ((ana, "Ana", "Holly"), (maxi, LONG_NAME, "Flake")):
        player.take_seat(name)
        player.pick(fighter)
    gm.chat("/w Ana the key is under the mat")
    expect(ana.feed).to_contain_text("under the mat")
    show_page("Last week's clue")
    first.stop()

    second = start_server(**settings)
    link = share(second, gm)
    for player in (ana, maxi):
        player.page.goto(link)
    expect(maxi.page.get_by_role("listitem")).to_have_text(["Ana Holly", f"{LONG_NAME} Flake"])
    assert maxi.violations() == []
    pick_name(ana, "Ana")
    expect(gm.dialog).to_contain_text(ana.page.locator(".return-code").inner_text())
    gm.press("Let in: Ana")
    expect(ana.card("Holly")).to_contain_text("You")
    expect(ana.feed).to_contain_text("under the mat")
    gm.close()
    show_page("Tonight's clue")
    pick_name(maxi, LONG_NAME)
    maxi.page.reload()
    expect(gm.button(f"Let in: {LONG_NAME}")).to_be_visible()
    assert gm.violations() == []
    gm.press(f"Let in: {LONG_NAME}")
    maxi.tab("Feed")
    expect(maxi.feed).to_contain_text("Ana is back")
    expect(maxi.feed).not_to_contain_text("under the mat")

    maxi.open_people()
    expect(maxi.dialog.locator(".seat", has_text="This device")).to_contain_text("Flake")
    assert maxi.dialog_faults() == []
    personal = maxi.open("My personal link").get_by_role("textbox").input_value()
    assert personal.startswith(tunnel.url)
    laptop = visit(f"{second.url}/#table={table['id']}&key={table['keys']['player']}")
    laptop.press("I have played here before")
    laptop.page.get_by_text("I am the GM, or have a personal link").click()
    laptop.page.get_by_label("Your earlier link").fill(personal)
    laptop.press("Open it here")
    expect(laptop.card("Flake")).to_contain_text("You")
