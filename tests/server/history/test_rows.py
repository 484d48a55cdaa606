import asyncio

import jsonpatch
import msgpack

from tests.support.stores import opened, rows_of
from turnbuckle_server.fanout.publisher import FRESH_EVENTS
from turnbuckle_server.history.rows import CHECKPOINT_EVERY


async def stored(redis, table, series):
    async with opened(redis.url) as store:
        rows = await rows_of(store, table["id"], series)
    return {seq: msgpack.unpackb(data) for seq, data in rows}


async def test_the_stored_stream_replays_what_spectators_saw(redis, table, gm, spectator):
    await gm.act("chat", text="before the bell")
    bell = (await gm.auto())["seq"]
    while gm.view["fight"]["status"] == "running":
        await gm.auto()
    await spectator.reach(gm.seq)
    fights = await stored(redis, table, "fights")
    assert {seq: row["status"] for seq, row in fights.items()} == {bell: "running", gm.seq: "over"}
    view = (await stored(redis, table, "checkpoints"))[bell]["view"]
    for seq, row in (await stored(redis, table, "patches")).items():
        view = jsonpatch.apply_patch(view, row["ops"]) if seq > bell else view
    assert view == spectator.view


async def test_a_long_history_has_checkpoints_and_a_bounded_snapshot(redis, peer, table, gm, join):
    await asyncio.gather(*(gm.act("chat", text=str(n)) for n in range(CHECKPOINT_EVERY + 20)))
    assert list(await stored(redis, table, "checkpoints")) == [1, CHECKPOINT_EVERY]
    assert (await join(peer, table, "spectator")).said() == gm.said()[-FRESH_EVENTS:]
