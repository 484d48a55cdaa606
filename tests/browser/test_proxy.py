"""The links that people hand each other, through the sample nginx under its sub-path."""

import re
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.maps import picture
from tests.support.nginx import Nginx
from tests.support.packs import unzipped
from tests.support.processes import free_port
from tests.support.server import Server


@pytest.fixture
def behind(tmp_path, children):
    """The server, whose public address is the proxy's."""
    port = free_port()
    nginx = Nginx(tmp_path / "nginx", port)
    public = nginx.url.replace("127.0.0.1", "club.test") + "/"
    settings = {"port": port, "public_url": public}
    server = children.enter_context(Server(tmp_path / "behind", **settings))
    children.enter_context(nginx)
    return server


def scan(dialog, file):
    """The link in its QR code, which must be the one written beside it."""
    dialog.get_by_role("img", name="QR code").screenshot(path=file)
    with Image.open(file) as code:
        link = zxingcpp.read_barcode(code).text
    expect(dialog.get_by_role("textbox")).to_have_value(link)
    return link


def test_every_link_and_request_keeps_to_the_public_address(behind, visit, tmp_path):
    public, asked = behind.settings["public_url"], set()

    def record(page):
        page.on("request", lambda request: asked.add(request.url))
        page.on("websocket", lambda socket: asked.add(socket.url.replace("ws", "http", 1)))

    def follow(link):
        assert link.startswith(f"{public}#table=")
        return visit(link, prepare=record)

    # The host has left out the last slash, and nginx's redirect must keep the key.
    gm = visit(f"{public[:-1]}#host={behind.host_key}", prepare=record)
    gm.page.get_by_role("article", name="Luchador").get_by_text("Play the demo").click()
    expect(gm.dock).to_be_visible()
    ana = follow(scan(gm.open("Invite"), tmp_path / "code.png"))
    gm.close()
    ana.take_seat("Ana")
    ana.pick("Colibrí")
    ana.open("Journal")
    ana.press("New page")
    ana.dialog.get_by_label("Title").fill("A clue")
    seal = {"name": "seal.png", "mimeType": "image/png", "buffer": picture()}
    ana.dialog.locator(".page-writing [type=file]").set_input_files(seal)
    expect(ana.dialog.locator("textarea")).to_have_value(re.compile("picture:"))
    ana.press("Save")
    expect(ana.button("Edit")).to_be_enabled()
    ana.close()

    ana.open_people()
    again = follow(scan(ana.open("My personal link"), tmp_path / "code.png"))
    expect(again.card("Colibrí")).to_contain_text("You")
    again.open(re.compile("^Journal"))
    again.press(re.compile("^A clue"))
    expect(again.dialog.locator(".page-text img")).to_have_js_property("naturalWidth", 200)

    gm.open("GM tools")
    gm.open_with(gm.dialog.get_by_role("button", name="Packs"))
    gm.open("Export a pack")
    with gm.page.expect_download() as saved:
        gm.press("Download")
    assert "pack.yaml" in unzipped(saved.value.path().read_bytes())

    gm.page.reload()
    gm.play("start")
    gm.open("Broadcast and replays")
    overlay = follow(gm.dialog.get_by_role("textbox", name="Overlay link").input_value())
    expect(overlay.page.locator(".tracker")).to_be_visible()
    gm.page.goto(gm.dialog.locator("a[href*=replay]").first.evaluate("(a) => a.href"))
    expect(gm.page.get_by_role("slider")).to_be_visible()
    fan = follow(gm.open("Share or download").get_by_role("textbox").input_value())
    expect(fan.page.get_by_role("slider")).to_be_visible()

    fetched = {url for url in asked if urlsplit(url).scheme == "http"}
    assert {url for url in fetched if not url.startswith(public)} == {public[:-1]}
