"""A table that fills its quota stops alone, warns its GM, and can be given room."""

from itertools import count

import pytest

from tests.support.archives import export, import_
from tests.support.stores import noise


@pytest.fixture
def server(start_server):
    return start_server(table_quota_mb=0.75, max_import_mb=1)


def warnings(client):
    return [frame["percent"] for frame in client.frames if frame["type"] == "storage"]


async def fill(client, line):
    for number in count():
        if (answer := await client.attempt("chat", text=line(number)))["type"] == "reject":
            assert (answer["code"], answer["retry"]) == ("table_full", False)
            return


async def fight(gm):
    await gm.auto()
    while gm.view["fight"]["status"] == "running":
        await gm.auto()


@pytest.mark.parametrize(("what", "replays"), [("chat", ["1"]), ("oldest", [])])
async def test_the_gm_is_warned_and_makes_room(server, table, gm, player, join, what, replays):
    def request(method, path, key=gm.key, **options):
        return server.request(method, f"/api/tables/{table['id']}/{path}", key, **options)

    await fight(gm)
    assert len(request("GET", "replays").json()) == 1
    await fill(player, lambda number: noise(number, 1000).hex())
    await gm.flush()
    assert 80 <= warnings(gm)[0] < warnings(gm)[-1] == 100
    assert warnings(player) == []
    await gm.act("chat", text="the GM has a little more")
    await (await join(server, server.create_table(), "player")).act("chat", text="another table")
    latecomer = await join(server, table, "gm")
    assert (await latecomer.next_frame("storage"))["percent"] == 100

    deletion = {"json": {"what": what}}
    assert request("POST", "storage/deletions", player.seat_token, **deletion).status_code == 403
    usage = request("POST", "storage/deletions", **deletion).json()
    assert usage["used"] < 0.7 * usage["quota"]
    await gm.until(lambda: warnings(gm)[-1] is None)
    await player.act("chat", text="room again")
    assert [each["id"] for each in request("GET", "replays").json()] == replays
    assert all(request("GET", f"replays/{id}").json()["over"] for id in replays)
    assert import_(server, export(server, table)).status_code == 201


async def test_a_full_table_tells_a_short_story_and_can_be_imported(server, table, gm):
    await gm.auto()
    opening = gm.events[-1]
    await fill(gm, lambda _: "a" * 2000)
    for path in ("story", "replays/1"):
        answer = server.request("GET", f"/api/tables/{table['id']}/{path}", gm.key)
        assert opening["kind"] in answer.text
        assert len(answer.content) < 400_000
    assert import_(server, export(server, table)).status_code == 201
