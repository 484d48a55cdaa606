import asyncio
import time

import pytest

from tests.support.stores import opened
from turnbuckle_server.directory import expiry
from turnbuckle_server.directory.owners import Owners


def practise(server, player, **body):
    path = f"/api/tables/{player.table['id']}/practice"
    return server.request("POST", path, player.seat_token, json=body)


def exists(server, table):
    return server.request("GET", f"/api/tables/{table['id']}", table["keys"]["gm"]).is_success


@pytest.mark.parametrize("stores", ["server peer", "embedded embedded"])
async def test_a_seat_has_one_practice_table_however_many_ask_at_once(request, join, stores):
    server, other = map(request.getfixturevalue, stores.split())
    table = server.create_table()
    ana, beto = [await join(server, table, "player", name) for name in ("Ana", "Beto")]
    betos = practise(server, beto).json()
    tries = [asyncio.to_thread(practise, each, ana) for each in [server, other] * 3]
    answers = await asyncio.gather(*tries)
    assert {each.status_code for each in answers} == {201}
    [kept] = [each.json() for each in answers if exists(server, each.json())]
    assert exists(server, betos)
    assert kept["id"] not in server.request("GET", "/api/tables", server.host_key).text

    learner = await join(other, kept, "gm")
    assert learner.view["seats"][learner.view["me"]["seat"]]["name"] == "Ana"
    assert practise(server, learner).json()["code"] == "already_practising"
    await learner.act("end_fight")
    replays = server.request("GET", f"/api/tables/{kept['id']}/replays", learner.seat_token)
    assert len(replays.json()) == 1


async def test_a_practice_table_goes_a_day_after_its_last_use(
    server, redis, table, player, join, monkeypatch
):
    unused = practise(server, await join(server, table, "player", "Beto")).json()
    used = practise(server, player).json()
    between = time.time()
    await (await join(server, used, "gm")).act("chat", text="still here")
    deleted = []

    async def delete(id):
        deleted.append(id)

    async with opened(redis.url) as store:
        await expiry.delete_unused_practice(store, Owners(store), delete)
        assert deleted == []
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: between + 24 * 3600)
            await expiry.delete_unused_practice(store, Owners(store), delete)
    assert {table["id"], used["id"], unused["id"]} & {*deleted} == {unused["id"]}
