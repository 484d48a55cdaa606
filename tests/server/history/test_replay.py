import jsonpatch
import pytest

SHOWN = ("fighters", "fight", "game", "stage")


@pytest.fixture
def get(server, table):
    def get(path, role="spectator"):
        return server.request("GET", f"/api/tables/{table['id']}/{path}", table["keys"][role])

    return get


def shown(view):
    return {part: view[part] for part in SHOWN}


def played(replay):
    view, views = replay["view"], {}
    for frame in replay["frames"]:
        view = jsonpatch.apply_patch(view, frame["ops"])
        views[frame["seq"]] = shown(view)
    return views


def kinds(replay):
    return [event["kind"] for frame in replay["frames"] for event in frame["events"]]


async def fight(gm):
    await gm.auto()
    while gm.view["fight"]["status"] == "running":
        await gm.auto()


async def test_a_replay_shows_each_state_that_was_shown_live(get, gm, spectator):
    live = {}
    while gm.view["fight"]["status"] != "over":
        await gm.auto()
        await spectator.reach(gm.seq)
        live[gm.seq] = shown(spectator.view)
    replay = get("replays/1").json()
    assert played(replay) == live
    assert [event for frame in replay["frames"] for event in frame["events"]] == spectator.events
    assert get("story").json() == spectator.events


async def test_every_fight_is_kept_for_any_key(server, table, get, gm):
    await fight(gm)
    await gm.auto()
    for role in ("gm", "player", "spectator"):
        listed = [(each["id"], each["title"], each["over"]) for each in get("replays", role).json()]
        title = "Holly & Sleet vs Flake & Frost"
        assert listed == [("1", title, True), ("2", title, False)]
    assert kinds(get("replays/1").json())[-1] == "ends"
    assert kinds(get("replays/2").json()) == ["begins"]
    assert get("replays/3").json()["code"] == "no_such_replay"
    assert server.request("GET", f"/api/tables/{table['id']}/replays", "wrong").status_code == 403


async def test_a_title_gains_whoever_had_joined_by_the_bell(get, gm):
    await gm.auto()
    await gm.act("add_fighter", template="kid", side="Gatecrashers")
    await gm.act("end_fight")
    newcomer = max(gm.view["fighters"].values(), key=lambda each: each["rank"])
    assert get("replays").json()[0]["sides"][2:] == [[newcomer["name"]]]


async def test_a_foe_whose_reveal_was_undone_after_the_bell_is_in_no_title(get, gm):
    await gm.auto()
    await gm.act("add_fighter", template="kid", side="Gatecrashers", hidden=True)
    foe = max(gm.view["fighters"].values(), key=lambda each: each["rank"])
    await gm.act("set_fighters", fighters=[foe["id"]], hidden=False)
    await gm.act("end_fight")
    assert "Snowman" in get("replays").text
    for kind in ("undo", "undo", "end_fight"):
        await gm.act(kind)
        assert "Snowman" not in get("replays").text
    assert "Snowman" not in get("replays/1").text
    assert get("replays").json()[0]["result"] == gm.view["fight"]["result"]


@pytest.mark.parametrize(
    ("match", "sizes"), [("start", [2, 2]), ("singles", [1, 1]), ("royale", [1, 1, 1, 1])]
)
async def test_a_title_says_who_fought_whom(server, join, match, sizes):
    table = server.create_table("luchador")
    gm = await join(server, table, "gm")
    await gm.act("answer", prompt=gm.view["prompts"][0]["id"], option=match)
    await gm.act("end_fight")
    (listed,) = server.request(
        "GET", f"/api/tables/{table['id']}/replays", table["keys"]["gm"]
    ).json()
    assert [len(side) for side in listed["sides"]] == sizes


async def test_even_the_gms_replay_holds_no_secret(get, gm):
    await gm.auto()
    await gm.act("add_fighter", template="kid", hidden=True)
    await gm.act("chat", text="a whisper", to="gm")
    await gm.auto()
    text = get("replays/1", "gm").text
    assert not any(secret in text for secret in ("Snowman", "a whisper", gm.key, gm.seat_token))


async def test_what_was_undone_is_left_out(get, gm):
    await gm.auto()
    before = played(get("replays/1").json())
    token = next(id for id, piece in gm.view["stage"]["pieces"].items() if "fighter" in piece)
    await gm.act("move_token", piece=token, x=3.5, y=3.5)
    await gm.act("add_fighter", template="kid")
    await gm.act("chat", text="oops")
    await gm.act("undo")
    await gm.act("undo")
    replay = get("replays/1")
    assert "Snowman" not in replay.text
    assert kinds(replay.json()) == ["begins", "table.chat"]
    assert list(played(replay.json()).values()) == [*before.values()] * 2

    await gm.act("redo")
    assert list(played(get("replays/1").json()).values())[-1]["stage"]["pieces"][token]["x"] == 3.5


async def test_a_declaration_that_was_taken_back_is_left_out(get, gm):
    await gm.auto()
    await gm.auto()
    await gm.act("take_back")
    assert kinds(get("replays/1").json()) == ["begins"]


async def test_a_pinned_last_blow_is_told_once(get, gm, spectator):
    await fight(gm)
    hit = gm.told("hits")[-1]
    await gm.act("pin", action=hit["action"], key=hit["working"][-1]["key"], value=1)
    await spectator.reach(gm.seq)
    replay = get("replays/1").json()
    assert kinds(replay).count("ends") == 1
    assert played(replay)[gm.seq] == shown(spectator.view)


async def test_undoing_the_bell_or_the_start_makes_no_second_fight(get, gm):
    await gm.auto()
    await gm.act("undo")
    assert get("replays").json() == []
    await gm.act("redo")
    await gm.act("end_fight", winner="North")
    await gm.act("undo")
    await gm.act("end_fight", winner="South")
    assert [(each["id"], each["winner"]) for each in get("replays").json()] == [("1", "South")]
    assert kinds(get("replays/1").json()) == ["begins", "table.stopped", "ends"]


async def test_a_shared_link_gets_no_key_that_gives_a_seat(table, get):
    keys = [get("pass", role).json()["key"] for role in ("gm", "player", "spectator")]
    assert keys == [table["keys"]["spectator"], None, table["keys"]["spectator"]]


async def test_a_replay_outlives_the_rules_that_made_it(start_server, join):
    server = start_server(redis_url=None)
    table = server.create_table()
    await fight(await join(server, table, "gm"))
    request = ("GET", f"/api/tables/{table['id']}/replays/1", table["keys"]["spectator"])
    before = server.request(*request).json()
    server.settings["extra_games"] = "tests.server.history.rewritten"
    server.restart()
    watcher = await join(server, table, "spectator")
    assert watcher.view["game"] == {"rules": "second edition"}
    assert server.request(*request).json() == before
