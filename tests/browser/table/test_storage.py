import re

import pytest
from playwright.sync_api import expect

from tests.support.stores import noise


@pytest.fixture
def server(start_server):
    return start_server(table_quota_mb=0.5)


def test_the_gm_of_a_full_table_is_told_and_makes_room(direct, enter, server):
    talker = direct("toy")
    table, usage = talker.table, {"used": 0, "quota": 1}
    gm, ana = enter(table, "gm"), enter(table, "player", device="phone")
    while usage["used"] < usage["quota"]:
        # History counts once it is sealed, which may lag: the last lines overshoot or are refused.
        talker.attempt("chat", text=noise(len(talker.events), 1000).hex())
        usage = server.request(
            "GET", f"/api/tables/{table['id']}/storage", table["keys"]["gm"]
        ).json()
    expect(gm.page.get_by_text("This table's storage is full")).to_be_visible()
    ana.tab("Feed")
    ana.chat("Hello?")
    expect(ana.page.get_by_text("Play resumes when the GM makes room.")).to_be_visible()

    gm.open("Make room")
    expect(gm.dialog).to_contain_text(re.compile(r"(0\.[5-9]|1\.\d) of 0\.5 MB"))
    gm.press("Delete older chat")
    expect(gm.page.get_by_text("This cannot be undone.")).to_be_visible()
    gm.page.get_by_role("dialog", name="Delete older chat").get_by_role(
        "button", name="Delete older chat"
    ).click()
    expect(gm.page.get_by_text(re.compile(r"Freed (0\.[1-9]|1)"))).to_be_visible()
    expect(gm.page.get_by_text("This table's storage is")).to_have_count(0)
    ana.chat("Hello again")
    expect(gm.feed).to_contain_text("Hello again")
