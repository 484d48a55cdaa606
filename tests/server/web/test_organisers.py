import asyncio

import pytest

from tests.support.archives import export, members
from tests.support.cli import turnbuckle
from tests.support.stores import opened
from turnbuckle_server.directory.organisers import Organisers
from turnbuckle_server.directory.owners import Owners
from turnbuckle_server.settings import Settings

LIMIT = Settings().max_tables_per_organiser


def add(server, name):
    response = server.request("POST", "/api/organisers", server.host_key, json={"name": name})
    assert response.status_code == 201
    return response.json()


def create(server, organiser):
    return server.request("POST", "/api/tables", organiser["key"], json={"game": "toy"})


def listed(server, key):
    return {each["id"]: each for each in server.request("GET", "/api/tables", key).json()}


def code(response):
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize("store", ["server", "embedded"])
def test_an_organiser_has_their_own_tables_and_no_other_power(request, store):
    server = request.getfixturevalue(store)
    ana, beto, hosts = add(server, "Ana"), add(server, "Beto"), server.create_table()
    table = create(server, ana).json()
    file = export(server, table)
    assert ana["id"].encode() not in members(file)["documents.json"]
    for _ in range(2):
        server.request("POST", "/api/tables/import", beto["key"], content=file)
    assert listed(server, ana["key"]) == {table["id"]: table}
    assert {each["name"] for each in listed(server, beto["key"]).values()} == {"Table", "Table 2"}
    assert listed(server, server.host_key)[table["id"]]["organiser"] == ana["id"]

    for other in (table, hosts):
        path = f"/api/tables/{other['id']}"
        assert code(server.request("DELETE", path, beto["key"])) == (404, "no_such_table")
        for read in (path, f"{path}/export"):
            assert code(server.request("GET", read, beto["key"])) == (403, "wrong_key")
    own = f"/api/organisers/{ana['id']}"
    calls = ["POST /api/share", "GET /metrics", "GET /api/organisers", "POST /api/organisers"]
    for call in (*calls, f"DELETE {own}", f"POST {own}/key"):
        assert code(server.request(*call.split(), ana["key"])) == (403, "host_only")

    assert server.request("DELETE", own, server.host_key).status_code == 204
    assert code(create(server, ana)) == (403, "organiser_revoked")
    renewed = server.request("POST", f"{own}/key", server.host_key).json()
    assert code(create(server, ana)) == (403, "wrong_host_key")
    assert listed(server, renewed["key"]) == {table["id"]: table}
    assert server.request("DELETE", f"/api/tables/{table['id']}", renewed["key"]).is_success
    assert listed(server, renewed["key"]) == {}


async def test_the_limit_and_a_revocation_hold_across_processes(server, peer):
    ana = add(server, "Ana")
    tries = [asyncio.to_thread(create, each, ana) for each in [server, peer] * LIMIT]
    refused = [code(each) for each in await asyncio.gather(*tries) if not each.is_success]
    assert refused == [(409, "organiser_full")] * LIMIT
    assert len(listed(peer, ana["key"])) == LIMIT
    server.request("DELETE", f"/api/organisers/{ana['id']}", server.host_key)
    assert code(peer.request("GET", "/api/tables", ana["key"])) == (403, "organiser_revoked")


async def test_a_backup_keeps_organisers_and_owners_but_revives_no_link(
    start_server, start_redis, tmp_path
):
    old, file, redis = start_server(redis_url=None), tmp_path / "club.backup", start_redis()
    ana, beto = add(old, "Ana"), add(old, "Beto")
    table = create(old, ana).json()
    old.create_table()
    old.request("DELETE", f"/api/organisers/{beto['id']}", old.host_key)
    await turnbuckle("backup", file, "--data-dir", old.settings["data_dir"])
    await turnbuckle("restore", file, "--redis-url", redis.url)
    async with opened(redis.url) as store:
        organisers = Organisers(store)
        assert [(each.key, each.revoked) for each in await organisers.all()] == [
            (ana["key"], False),
            (beto["key"], True),
        ]
        assert await Owners(store).managed_by(ana["id"]) == [table["id"]]
        await organisers.revoke(ana["id"])
        assert (
            await turnbuckle("restore", file, "--redis-url", redis.url, "--replace")
        ).exit_code == 0
        assert (await organisers.with_key(ana["key"])).revoked
