import os
import re
import signal

from playwright.sync_api import expect

from tests.support.tunnels import APPROVAL, StandIn


def test_the_host_shares_online_and_is_told_when_the_tunnel_dies(start_server, visit, tmp_path):
    server = start_server(tunnel_path=tmp_path)
    table = server.create_table(name="Far apart")
    host = visit(f"{server.url}/#host={server.host_key}")
    page = host.page
    host.press("Share online")
    expect(page.get_by_label("Install command", exact=True)).to_have_value(re.compile("install"))
    assert host.violations() == []

    cloudflared = StandIn(tmp_path, "cloudflared")
    StandIn(tmp_path, "tailscale", held=True)
    expect(page.get_by_role("alert")).to_have_count(0)
    host.press("Share online")
    expect(page.get_by_role("link", name="Allow it")).to_have_attribute("href", APPROVAL)
    host.press("Use cloudflared instead")
    expect(page.get_by_text("with no guarantee")).to_be_visible()

    def players_link():
        return f"{cloudflared.url}#table={table['id']}&key={table['keys']['player']}"

    page.get_by_role("link", name="Far apart").click()
    expect(page.get_by_label("Players' link", exact=True)).to_have_value(players_link())
    (tmp_path / "tailscale").unlink()
    os.kill(cloudflared.runs[0]["pid"], signal.SIGKILL)
    expect(host.dialog).to_contain_text("The tunnel is down")
    assert host.dialog_faults() == []
    host.press("Share again")
    expect(host.dialog).to_contain_text("Shared online at")
    host.close()

    invite = host.open("Invite")
    link = invite.get_by_label("Players' link", exact=True)
    expect(link).to_have_value(players_link())
    assert invite.get_by_role("region", name="Share online").count() == 1
    host.open("Stop sharing")
    host.press("Stop sharing")
    expect(link).to_have_value(re.compile(f"^{server.url}/#"))

    gm = visit(f"{server.url}/#table={table['id']}&key={table['keys']['gm']}")
    expect(gm.open("Invite")).to_contain_text("the host presses Share online")
    expect(gm.button("Share online")).to_have_count(0)
