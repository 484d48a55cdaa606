"""Play through a Cluster and through a Sentinel failover."""

import asyncio

import pytest

from tests.support.archives import export, import_
from tests.support.processes import free_port, wait_until
from tests.support.redis_server import RedisServer
from tests.support.relay import Relay
from turnbuckle_server.store.encoding.layout import read_head
from turnbuckle_server.store.redis.keys import key


@pytest.fixture
def cluster(start_redis):
    buses = [free_port() for _ in range(3)]
    nodes = [start_redis(cluster_enabled="yes", cluster_port=bus) for bus in buses]
    for index, node in enumerate(nodes):
        node.call("CLUSTER", "ADDSLOTSRANGE", 16384 * index // 3, 16384 * (index + 1) // 3 - 1)
        for other, bus in zip(nodes[:index], buses, strict=False):
            node.call("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
    return nodes


def formed(nodes):
    return all(node.call("CLUSTER INFO")["cluster_state"] == "ok" for node in nodes)


async def test_two_processes_play_through_a_three_node_cluster(cluster, start_server, join):
    wait_until(lambda: formed(cluster), "the cluster to form")
    near, far = (start_server(redis_url=node.url, heartbeat_seconds=600) for node in cluster[:2])
    tables = []
    while not all(node.call("KEYS", "*:fields") for node in cluster):
        tables.append(near.create_table())
    for table in tables:
        gm, player = await join(near, table, "gm"), await join(far, table, "player")
        for _ in range(3):
            await player.reach((await gm.auto())["seq"])
            await gm.reach((await player.act("chat", text="olé"))["seq"])
        assert player.view == await player.fresh_view(near)
    await player.send(type="signal", kind="ping", x=1, y=1)
    await gm.next_frame("signal")
    copy = import_(far, export(near, table)).json()
    assert (await join(near, copy, "spectator")).said() == ["olé"] * 3
    assert far.request("DELETE", f"/api/tables/{table['id']}", gm.key).status_code == 204
    assert await gm.ending() == 4404
    assert len(near.request("GET", "/api/tables", near.host_key).json()) == len(tables)


class Sentinel(RedisServer):
    def __init__(self, folder, primary):
        super().__init__(folder)
        self.url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{self.port}/tables"
        (self.folder / "sentinel.conf").write_text(
            f"bind 127.0.0.1\nport {self.port}\n"
            f"sentinel monitor tables 127.0.0.1 {primary.port} 1\n"
            "sentinel down-after-milliseconds tables 1000\n"
            "sentinel failover-timeout tables 3000\n"
        )

    def command(self):
        return ["redis-server", "sentinel.conf", "--sentinel"]


@pytest.fixture
def pair(start_redis):
    primary, replica = start_redis(repl_diskless_sync_delay=0), start_redis()
    replica.call("REPLICAOF", "127.0.0.1", primary.port)
    wait_until(lambda: replica.call("INFO")["master_link_status"] == "up", "the replica")
    return primary, replica


def await_replication(replica, table, seq):
    def replicated():
        head = replica.call("HGET", key(table["id"]), "head")
        return head and read_head(head).seq == seq

    wait_until(replicated, "the move to replicate")


async def test_play_follows_an_address_that_moves_to_the_replica(pair, start_server, join):
    primary, replica = pair
    async with Relay(primary) as address:
        server = await asyncio.to_thread(start_server, redis_url=address.url, heartbeat_seconds=0.1)
        gm = await join(server, await asyncio.to_thread(server.create_table), "gm")
        await_replication(replica, gm.table, gm.seq)
        replica.call("REPLICAOF", "NO", "ONE")
        address.redis = replica
        primary.call("REPLICAOF", "127.0.0.1", free_port())
        await gm.next_frame("status")
        await gm.until(lambda: gm.store == "up")
        await_replication(replica, gm.table, (await gm.auto())["seq"])
        server.kill()


async def test_play_goes_on_after_a_sentinel_failover(pair, start_server, children, join, tmp_path):
    primary, replica = pair
    sentinel = children.enter_context(Sentinel(tmp_path / "sentinel", primary))
    near, far = (start_server(redis_url=sentinel.url, heartbeat_seconds=0.1) for _ in range(2))
    table = near.create_table()
    gm, spectator = await join(near, table, "gm"), await join(far, table, "spectator")
    ack = await gm.act("chat", intent_id="before", text="before")
    await_replication(replica, table, ack["seq"])
    wait_until(lambda: sentinel.call("SENTINEL", "REPLICAS", "tables"), "Sentinel to see it")

    primary.kill()
    await gm.until(lambda: gm.store == "down")
    await gm.until(lambda: gm.store == "up")
    assert await gm.act("chat", intent_id="before", text="before") == ack
    await spectator.reach((await gm.act("chat", text="after"))["seq"])
    assert spectator.said() == ["before", "after"]
    assert replica.call("INFO")["role"] == "master"
