import asyncio
import re

import pytest

from tests.support.processes import wait_until


@pytest.mark.parametrize("store", [{}, {"redis_url": None}], ids=["redis", "embedded"])
async def test_a_killed_server_resumes_on_the_same_prompt(start_server, join, store):
    server = start_server(**store)
    gm = await join(server, server.create_table(), "gm")
    await gm.auto()
    prompt = gm.view["prompts"][0]["id"]
    ack = await gm.act("auto", intent_id="throw", prompt=prompt)
    view, events = gm.view, gm.events[:]
    server.restart()
    await gm.join()
    assert (gm.view, gm.events, gm.seq) == (view, events, ack["seq"])
    assert await gm.act("auto", intent_id="throw", prompt=prompt) == ack
    await gm.auto()


async def test_sigterm_answers_what_it_has_taken_then_says_to_reconnect(start_server, redis, join):
    server = start_server()
    gm = await join(server, server.create_table(), "gm")
    redis.call("CLIENT", "PAUSE", 500, "WRITE")
    await gm.send(type="intent", id="last", intent={"kind": "chat", "text": "last words"})
    await gm.flush()
    stopped = asyncio.to_thread(server.stop)
    assert (await asyncio.gather(gm.ending(), stopped))[0] == 1012
    assert gm.answers["last"]["type"] == "ack"
    assert gm.answers[None]["retry"]
    assert "Traceback" not in server.output


async def test_an_idle_table_leaves_memory_and_comes_back(start_server, join):
    server = start_server(idle_seconds=0.05, heartbeat_seconds=0.05)

    def open_tables():
        text = server.request("GET", "/metrics", server.host_key).text
        return float(re.search(r"^turnbuckle_open_tables (.+)", text, re.M)[1])

    gm = await join(server, server.create_table(), "gm")
    await gm.auto()
    assert open_tables() == 1
    await gm.close()
    wait_until(lambda: open_tables() == 0, "the table to be put away")
    assert await gm.fresh_view() == gm.view
