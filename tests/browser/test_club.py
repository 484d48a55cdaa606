from playwright.sync_api import expect


def test_an_organiser_runs_their_own_table_until_the_host_revokes_the_link(server, visit):
    server.create_table("luchador", name="The host's own")
    host = visit(f"{server.url}/#host={server.host_key}")
    host.open("Add an organiser").get_by_label("Their name").fill("Marta")
    host.press("Make their link")
    link = host.dialog.get_by_role("textbox", name="Organiser's link").input_value()
    host.close()

    marta = visit(link, "phone")
    expect(marta.page.get_by_text("0 of 20")).to_be_visible()
    expect(marta.page.get_by_role("listitem")).to_have_count(0)
    expect(marta.button("Share online").or_(marta.button("Add an organiser"))).to_have_count(0)
    marta.button("Play the demo").first.click()
    marta.page.get_by_role("banner").get_by_role("link").click()
    expect(marta.page.get_by_role("listitem")).to_have_count(1)

    host.page.reload()
    host.open("Revoke Marta")
    host.press("Revoke")
    expect(host.page.get_by_text("1 table · Link revoked")).to_be_visible()
    expect(host.page.get_by_role("link").filter(has_text="Marta")).to_have_count(1)
    marta.page.reload()
    expect(marta.page.get_by_role("alert")).to_contain_text("ask the host for a new link")
