"""What people see when the store goes down, fills up or forgets."""

import shutil

import pytest

from tests.support.cli import turnbuckle
from tests.support.processes import wait_until
from tests.support.stores import opened
from turnbuckle_server.store.redis.keys import key


@pytest.fixture
def own_redis(start_redis):
    return start_redis()


@pytest.fixture
def server(start_server, own_redis):
    return start_server(redis_url=own_redis.url, heartbeat_seconds=0.1)


async def suffers(gm, spectator, status):
    for viewer in (gm, spectator):
        await viewer.until(lambda viewer=viewer: viewer.store == status)
    reject = await gm.attempt("chat", intent_id=status, text=status)
    assert (reject["code"], reject["retry"]) == (f"store_{status}", True)


async def recovers(gm, spectator, status):
    await spectator.until(lambda: spectator.store == "up")
    await spectator.reach((await gm.act("chat", intent_id=status, text=status))["seq"])


async def test_play_waits_for_a_full_or_absent_redis_and_resumes(own_redis, server, gm, spectator):
    own_redis.call("CONFIG", "SET", "maxmemory", 1)
    await suffers(gm, spectator, "full")
    assert await spectator.fresh_view() == spectator.view
    refused = server.request("POST", "/api/tables", server.host_key, json={"game": "toy"})
    assert (refused.status_code, refused.json()["code"]) == (503, "store_full")
    own_redis.call("CONFIG", "SET", "maxmemory", 0)
    await recovers(gm, spectator, "full")

    own_redis.kill()
    await suffers(gm, spectator, "down")
    assert server.request("GET", "/healthz").status_code == 503
    own_redis.start()
    await recovers(gm, spectator, "down")
    assert spectator.said() == ["full", "down"]
    assert not spectator.told("table.moves_lost")


async def test_a_table_whose_store_went_back_in_time_is_told(own_redis, gm, spectator, tmp_path):
    await gm.act("chat", text="kept")
    log, view = own_redis.folder / "appendonlydir", gm.view
    shutil.copytree(log, tmp_path / "replica")
    await gm.auto()
    await gm.act("chat", text="lost")
    own_redis.kill()
    shutil.copytree(tmp_path / "replica", log, dirs_exist_ok=True)
    own_redis.start()
    for viewer in (gm, spectator):
        assert len(await viewer.until(lambda viewer=viewer: viewer.told("table.moves_lost"))) == 1
        assert viewer.said() == ["kept"]
    assert gm.view == view
    await gm.auto()


async def test_a_full_redis_can_be_opened_sealed_and_emptied(own_redis, server, table, gm):
    await gm.act("chat", text="unsealed")
    server.kill()
    own_redis.call("CONFIG", "SET", "maxmemory", 1)
    server.start()
    wait_until(lambda: not own_redis.call("HEXISTS", key(table["id"]), "log:0"), "a sealing")
    assert server.request("DELETE", f"/api/tables/{table['id']}", gm.key).status_code == 204
    assert own_redis.call("KEYS", "*{*") == []


async def test_a_user_without_channels_is_refused_with_the_fix(own_redis):
    own_redis.call("ACL", "SETUSER", "host", "on", ">secret", "~turnbuckle:*", "+@all")
    url = own_redis.url.replace("//", "//host:secret@")
    refused = (await turnbuckle("serve", "--redis-url", url)).output
    own_redis.call("ACL", "SETUSER", "host", *refused.partition("<that user>")[2].split())
    async with opened(url) as store:
        assert await store.tables() == []
