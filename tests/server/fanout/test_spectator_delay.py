from io import BytesIO

from PIL import Image

from tests.support.archives import export, import_

LONG = 600


def get(server, table, role, path):
    return server.request("GET", f"/api/tables/{table['id']}/{path}", table["keys"][role])


async def hold(gm, spectator):
    ack = await gm.act("set_delay", seconds=LONG)
    await spectator.reach(ack["seq"])
    return ack["seq"]


async def test_spectators_lag_until_the_gm_lifts_the_delay(gm, spectator):
    held_at = await hold(gm, spectator)
    assert spectator.view["control"]["delay"] == LONG
    await gm.auto()
    await gm.act("chat", text="spoiler")
    await gm.act("chat", text="whisper", to="gm")
    await gm.act("set_habit", subject="react", value="duck")
    await spectator.flush()
    assert spectator.seq == held_at
    assert b"spoiler" not in spectator.raw

    await gm.act("set_delay", seconds=0)
    await gm.auto()
    await spectator.reach(gm.seq)
    assert spectator.said() == ["spoiler"]
    assert spectator.view == await spectator.fresh_view()


async def test_a_change_airs_when_its_delay_has_passed(gm, spectator):
    await gm.act("set_delay", seconds=1)
    await gm.auto()
    await spectator.reach(gm.seq)
    await gm.act("chat", text="later")
    assert spectator.view["fight"]["status"] == "running"
    assert gm.told("table.chat")[0]["at"] - gm.told("begins")[0]["at"] >= 1000


async def test_a_longer_delay_takes_back_nothing_that_has_aired(gm, spectator):
    await gm.auto()
    await hold(gm, spectator)
    assert (await spectator.fresh_view())["fight"]["status"] == "running"


async def test_another_process_that_opens_the_table_holds_the_same_line(
    peer, table, gm, spectator, join
):
    await gm.act("chat", text="aired")
    held_at = await hold(gm, spectator)
    await gm.auto()
    await gm.act("chat", text="spoiler")
    assert get(peer, table, "spectator", "replays").json() == []
    late = await join(peer, table, "spectator")
    assert (late.seq, late.view, late.said()) == (held_at, spectator.view, ["aired"])
    await late.join(since=gm.seq)
    assert late.seq == held_at
    assert b"spoiler" not in late.raw
    await gm.act("set_delay", seconds=0)
    await late.reach(gm.seq)
    assert late.said() == ["aired", "spoiler"]


async def test_a_moved_table_airs_its_past_under_its_new_id(server, table, gm, spectator, join):
    await hold(gm, spectator)
    await gm.auto()
    for _ in range(2):
        table = import_(server, export(server, table)).json()
        await (await join(server, table, "gm")).act("chat", text="moved")
    late = await join(server, table, "spectator")
    assert late.view["table"]["id"] == table["id"]

    gm = await join(server, table, "gm")
    await gm.act("set_delay", seconds=0)
    await late.reach(gm.seq)
    assert late.view == await late.fresh_view()
    assert b"/table/id" not in late.raw


async def test_no_side_door_shows_what_has_not_aired(server, table, gm, player, spectator):
    await hold(gm, spectator)
    await gm.auto()
    picture = BytesIO()
    Image.new("RGB", (64, 64), "red").save(picture, "PNG")
    holly = gm.fighter("Holly")
    path = f"/api/tables/{table['id']}/fighters/{holly}/portrait"
    server.request("POST", path, table["keys"]["gm"], content=picture.getvalue())
    portrait = await gm.until(lambda: gm.view["fighters"][holly]["portrait"])
    await gm.send(type="signal", kind="ping", x=1.0, y=1.0)
    await player.next_frame("signal")

    answer = await spectator.ask("query", {"kind": "export_character", "fighter": holly})
    assert answer["code"] == "delayed"
    assert "signal" not in {frame["type"] for frame in spectator.frames}
    for path in ("replays", "story"):
        assert get(server, table, "spectator", path).json() == []
        assert get(server, table, "player", path).json() != []
    for path in ("replays/1", f"pictures/{portrait}"):
        assert get(server, table, "spectator", path).status_code == 404
        assert get(server, table, "player", path).status_code == 200


async def test_a_replaced_link_closes_delayed_sockets_at_once(gm, spectator):
    await hold(gm, spectator)
    await gm.act("replace_key", role="spectator")
    assert await spectator.ending() == 4403
