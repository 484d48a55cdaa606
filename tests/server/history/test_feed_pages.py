import pytest

from tests.support.client import Client


def ask(viewer, **query):
    path = f"/api/tables/{viewer.table['id']}/history"
    return viewer.server.request("GET", path, viewer.seat_token or viewer.key, params=query)


def page(viewer, **query):
    response = ask(viewer, **query)
    assert response.status_code == 200, response.text
    return response.json()


def everything(viewer, **query):
    latest = page(viewer, before="", **query)
    events = latest["events"]
    while latest["before"] is not None:
        latest = page(viewer, before=latest["before"], **query)
        assert latest["events"]
        events = latest["events"] + events
    return events


def texts(viewer, **query):
    return [
        each["facts"]["text"] for each in everything(viewer, **query) if "text" in each["facts"]
    ]


def kinds(viewer, **query):
    return [each["kind"] for each in everything(viewer, **query)]


async def test_search_and_filters_find_only_what_each_could_hear(gm, player, spectator):
    await player.act("chat", text="El ÁRBITRO hid the **silver** key")
    await player.act("chat", text="the key is mine", to="gm")
    await gm.auto()
    await gm.act("chat", text="师父的秘密 Straße", to=player.seat)
    await gm.act("sum_up", text="A key was lost.")
    assert (await player.attempt("sum_up", text="I won"))["code"] == "gm_only"
    assert len(texts(player, q="KEY")) == 3
    assert texts(spectator, q="arbitro") == texts(spectator, q="silver  key") != []
    assert texts(player, q="秘密") == texts(gm, q="strasse") == ["师父的秘密 Straße"]
    assert page(spectator, q="秘密") == page(spectator, q="absent") == page(gm, q="*")
    assert texts(player, filter="whispers") == ["the key is mine", "师父的秘密 Straße"]
    assert texts(spectator, filter="whispers") == []
    assert kinds(spectator, filter="talk") == ["table.chat", "table.summed_up"]
    assert kinds(gm, kinds="table.summed_up,begins") == ["begins", "table.summed_up"]
    assert "begins" in (fought := kinds(gm, filter="fights"))
    assert {"table.chat", "table.joined"}.isdisjoint(fought)


async def test_delayed_spectators_get_only_what_has_aired(gm, spectator):
    await gm.auto()
    await gm.act("chat", text="aired")
    await spectator.reach((await gm.act("set_delay", seconds=600))["seq"])
    aired = page(spectator)
    await gm.act("chat", text="spoiler")
    await gm.act("undo")
    assert page(spectator) == aired
    assert "begins" in kinds(spectator)
    assert page(spectator, after=aired["seq"])["events"] == texts(spectator, q="spoiler") == []


async def test_a_new_player_or_co_gm_gains_no_earlier_secret(server, table, gm, player, join):
    late = await join(server, table, "player", "Bo")
    fighter = next(iter(gm.view["fighters"]))
    await gm.act("assign", fighter=fighter, seat=player.seat)
    await gm.act("set_fighters", fighters=[fighter], hidden=True)
    await gm.act("set_fighters", fighters=[fighter], side="Secret side")
    await player.act("chat", text="secret whisper", to="gm")
    heard = ["table.switched", "table.chat"]
    assert kinds(player, q="secret") == kinds(gm, q="secret") == heard
    await gm.act("assign", fighter=fighter, seat=late.seat)
    assert kinds(late, q="secret") == []
    await gm.act("promote", seat=late.seat, gm=True)
    assert kinds(late, q="secret") == []
    assert kinds(player, q="secret") == heard


@pytest.mark.parametrize("query", [{"before": "x"}, {"after": -1}, {"filter": "x"}, {"limit": 0}])
async def test_a_bad_request_names_its_field(gm, query):
    response = ask(gm, **query)
    assert (response.status_code, response.json()["params"]["field"]) == (400, *query)


async def test_pages_join_up_without_what_was_undone_when_sealed_or_imported(start_server, join):
    server = start_server(seal_changes=7)
    table = server.create_table()
    gm = await join(server, table, "gm")
    await gm.auto()
    await gm.auto()
    kept = list(gm.events)
    await gm.auto()
    struck = gm.events[len(kept) :]
    for number in range(30):
        await gm.act("chat", text=f"line {number}")
    for kind in ("undo", "undo", "redo"):
        await gm.act(kind)
    for number in range(10):
        await gm.act("chat", text=f"later {number}")
    standing = [each for each in gm.events if each not in struck]
    assert struck
    assert everything(gm, limit=3) == everything(gm) == standing
    forwards = page(gm, after=kept[0]["seq"], limit=5)
    rest = page(gm, after=forwards["after"])
    assert page(gm, before=forwards["before"])["events"] + forwards["events"] + rest["events"] == (
        standing
    )
    assert rest["after"] is None

    file = server.request("GET", f"/api/tables/{table['id']}/export", gm.key).content
    copy = server.request("POST", "/api/tables/import", server.host_key, content=file).json()
    assert everything(Client(server, copy, "gm"), limit=3) == standing
    assert texts(Client(server, copy, "spectator"), q="LINE 29") == ["line 29"]
