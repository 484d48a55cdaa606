"""A server with `--blob-url`, over HTTP against moto's S3."""

import asyncio
from io import BytesIO

import pytest
from PIL import Image

from tests.support.archives import export, import_, members
from tests.support.cli import turnbuckle
from tests.support.gate import Gate
from tests.support.object_store import variables
from tests.support.processes import wait_until
from tests.support.stores import noise, opened, sweep
from turnbuckle_server.store.redis.keys import key


@pytest.fixture
def gate(object_store, children, monkeypatch):
    gate = children.enter_context(Gate(object_store))
    for name, value in variables(gate.port).items():
        monkeypatch.setenv(name, value)
    return gate


@pytest.fixture
def own_redis(start_redis):
    return start_redis()


@pytest.fixture
def server(start_server, own_redis, bucket, gate):
    settings = {"redis_url": own_redis.url, "blob_url": bucket, "seal_changes": 20}
    return start_server(variables=variables(gate.port), **settings)


def get(gm, path):
    return gm.server.request("GET", f"/api/tables/{gm.table['id']}/{path}", gm.key)


def upload(gm):
    Image.linear_gradient("L").save(picture := BytesIO(), "PNG")
    path = f"/api/tables/{gm.table['id']}/maps"
    return gm.server.request("POST", path, gm.key, content=picture.getvalue())


async def fight_and_talk(gm):
    await gm.auto()
    while gm.view["fight"]["status"] == "running":
        await gm.auto()
    for number in range(60):
        await gm.act("chat", text=noise(gm.seq + number, 1000).hex())


def blobs_in(redis, table):
    return [name for name in redis.call("HKEYS", key(table["id"])) if name.startswith(b"blob:")]


async def test_pictures_and_history_are_exported_restored_and_deleted_with_their_table(
    server, own_redis, object_store, bucket, table, gm, start_redis, tmp_path
):
    assert upload(gm).status_code == 201
    await fight_and_talk(gm)
    wait_until(lambda: len(object_store.sizes(bucket)) > 1, "history to be moved")
    wait_until(lambda: not blobs_in(own_redis, table), "Redis to let it go")
    file, replay = export(server, table), get(gm, "replays/1").json()
    [picture] = [name for name in members(file) if name.startswith("blobs/")]
    assert get(gm, picture.replace("blobs", "pictures")).content == members(file)[picture]
    copy = import_(server, file).json()
    assert blobs_in(own_redis, copy) == []
    assert (
        members(export(server, copy))["history/events.msgpack"]
        == members(file)["history/events.msgpack"]
    )

    place = ("--redis-url", own_redis.url, "--blob-url", bucket)
    assert "--blob-url" in (await turnbuckle("backup", tmp_path / "b", *place[:2])).output
    assert (await turnbuckle("backup", tmp_path / "b", *place)).exit_code == 0
    folders = {name.rpartition("/")[0] for name in object_store.sizes(bucket)}
    assert (await turnbuckle("restore", tmp_path / "b", "--replace", *place)).exit_code == 0
    assert not folders & {name.rpartition("/")[0] for name in object_store.sizes(bucket)}
    assert get(gm, "replays/1").json() == replay

    for each in (table, copy):
        server.request("DELETE", f"/api/tables/{each['id']}", server.host_key).raise_for_status()
    assert object_store.sizes(bucket) == {}


async def test_a_fight_goes_on_while_the_object_store_is_down(server, own_redis, gate, table, gm):
    first = await gm.act("chat", intent_id="long ago", text="once")
    for _ in range(16):
        await asyncio.gather(*(gm.act("chat", text="again") for _ in range(100)))
    await fight_and_talk(gm)
    wait_until(lambda: not blobs_in(own_redis, table), "history to be moved")
    gate.shut = True
    await gm.join(server.restart())
    seq, resent = gm.seq, await gm.attempt("chat", intent_id="long ago", text="once")
    assert (resent["code"], resent["retry"], gm.seq) == ("blobs_down", True, seq)
    await fight_and_talk(gm)
    assert [frame for frame in gm.frames if frame["type"] == "status"] == []
    assert blobs_in(own_redis, table)
    for refused in (upload(gm), get(gm, "replays/1"), get(gm, "export")):
        assert (refused.status_code, refused.json()["code"]) == (503, "blobs_down")

    gate.shut = False
    wait_until(lambda: not blobs_in(own_redis, table), "what waited to be moved")
    assert [get(gm, f"replays/{id}").json()["over"] for id in "12"] == [True, True]
    await gm.join(server.restart())
    assert await gm.act("chat", intent_id="long ago", text="once") == first


async def test_only_this_stores_old_orphans_are_collected(
    server, own_redis, object_store, bucket, gate, gm, join
):
    gone = await join(server, server.create_table(), "gm")
    assert upload(gm).status_code == 201
    name = bucket.removeprefix("s3://")
    object_store.request("PUT", f"{name}/another-store/table/folder/picture").raise_for_status()
    kept = object_store.sizes(bucket)
    assert upload(gone).status_code == 201
    gate.shut = True
    server.request("DELETE", f"/api/tables/{gone.table['id']}", gone.key).raise_for_status()
    gate.shut = False
    async with opened(own_redis.url, blob_url=bucket) as store:
        await store.upkeep.collect_orphans()
        assert len(object_store.sizes(bucket)) == 3
        await sweep(store)
    assert object_store.sizes(bucket) == kept


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("ftp://127.0.0.1/x", "must be s3://"),
        ("file://folder", "whole"),
        ("s3://b", "AWS_ACCESS_KEY_ID"),
    ],
)
async def test_an_unusable_url_is_refused_with_its_cause(url, cause, gate, tmp_path):
    arguments = ("serve", "--blob-url", url, "--data-dir", tmp_path)
    assert cause in (await turnbuckle(*arguments, variables={"AWS_ACCESS_KEY_ID": None})).output
