from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.person import whose_move


def test_a_player_practises_against_the_bot_then_a_friend_and_goes_back(server, enter, visit):
    ana = enter(server.create_table("luchador"), "player", fighter="Colibrí", device="phone")
    title = ana.page.get_by_role("banner").get_by_role("heading", level=1)

    def go_back():
        ana.page.get_by_role("link", name="Back to your table").click()
        expect(title).to_have_text("Test table")
        ana.open("Practice")
        expect(ana.dialog.get_by_role("link", name="Carry on")).to_be_visible()

    ana.open("Practice")
    ana.press("Fight the bot")
    expect(title).to_have_text("Practice")
    expect(ana.dock).to_contain_text("Colibrí de Neón")
    go_back()
    assert ana.dialog_faults() == []

    ana.press("Fight a friend")
    expect(title).to_have_text("Practice")
    beto = visit(ana.open("Invite").get_by_role("textbox").input_value())
    beto.take_seat("Beto")
    beto.pick(0)
    expect(beto.card("Colibrí de Neón")).to_contain_text("Ana")
    expect(beto.button("Practice")).to_have_count(0)
    expect(ana.dialog).to_have_count(0)
    expect(ana.button("Undo")).to_have_count(0)
    ana.page.reload()
    expect(ana.button("Start the bout")).to_be_visible()
    beto.press("Start the bout")
    whose_move(ana, beto).play_for_me()

    practice = parse_qs(urlsplit(ana.page.url).fragment)
    server.request("DELETE", f"/api/tables/{practice['table'][0]}", server.host_key)
    expect(ana.page.get_by_role("alert")).to_contain_text("practice table has been deleted")
    ana.page.reload()
    ana.page.get_by_role("link", name="Back to your table").click()
    expect(title).to_have_text("Test table")
