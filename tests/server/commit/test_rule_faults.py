import json

import pytest


@pytest.fixture
async def gm(embedded, join):
    return await join(embedded, embedded.create_table("faulty"), "gm")


@pytest.mark.parametrize("raises", [True, False], ids=["in the rule", "in a view"])
async def test_a_fault_commits_nothing_and_the_gm_goes_on(embedded, gm, raises):
    view, seq = await gm.fresh_view(), gm.seq
    reject = await gm.attempt("slip", raises=raises)
    assert (reject["code"], reject["retry"]) == ("server_fault", False)
    assert await gm.fresh_view() == view
    ack = await gm.act("answer", prompt=view["prompts"][0]["id"], option="start")
    assert ack["seq"] == seq + 1
    lines = [json.loads(line) for line in embedded.output.splitlines() if gm.table["id"] in line]
    [logged] = [line for line in lines if line["level"] == "error"]
    assert "planted" in logged["traceback"]


async def test_a_bot_that_raises_pauses_the_table(gm):
    await gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="start")
    await gm.act("set_clocks", timer=None, pace=0.05)
    await gm.act("autopilot", on=True)
    await gm.until(lambda: gm.told("table.halted"))
    assert gm.view["control"]["paused"]
    await gm.act("answer", prompt=gm.view["prompts"][0]["id"], option="wait")
