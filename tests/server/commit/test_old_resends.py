"""Resends whose ids are in an object store that is down."""

import asyncio

import pytest

from turnbuckle_engine.table import SYSTEM, apply_intent, create_table
from turnbuckle_server.app_state import open_app_state
from turnbuckle_server.commit import applied_intents
from turnbuckle_server.commit.loop import Job
from turnbuckle_server.engine_context import context
from turnbuckle_server.settings import Settings
from turnbuckle_server.store.contract import BlobsDown, Contents
from turnbuckle_server.store.encoding.receipt_filter import ReceiptFilter
from turnbuckle_server.store.encoding.receipts import KEPT_SECONDS, records_from_old

CHANGES = 2000
PAUSE = {"kind": "pause", "paused": False}


def records(*ids):
    return records_from_old({id: seq for seq, id in enumerate(ids, 1)}, len(ids))


@pytest.fixture
async def cut_off(tmp_path, monkeypatch):
    """An open table that has applied `gm:1` and so on, and cannot fetch the first half."""

    async def down(table):
        raise BlobsDown

    settings = Settings(data_dir=tmp_path, redis_url=None, extra_games=["tests.support.toy"])
    async with open_app_state(settings) as state:
        id = await state.free_table_id()
        table = create_table(state.games["toy"], id, "Old", True, context()).table
        receipts = records(*(f"gm:{seq}" for seq in range(1, CHANGES + 1)))
        await state.store.create(id, Contents(CHANGES, table.stored, receipts=receipts))
        monkeypatch.setattr(applied_intents, "RETRY_SECONDS", -1)
        state.store.older_receipts = down
        await state.open_table(id).current()
        yield state.open_table(id), state.store


async def send(open_table, receipt, intent, since=0):
    def apply(table, now):
        return apply_intent(table, SYSTEM, intent, now)

    outcome = asyncio.get_running_loop().create_future()
    open_table.submit(Job(apply, outcome.set_result, receipt, since, intent))
    return await outcome


async def test_an_old_resend_is_put_off_until_its_id_can_be_looked_up(cut_off):
    table, store = cut_off
    for seq in (1, 500, 1000):
        assert isinstance(await send(table, f"gm:{seq}", PAUSE, since=seq - 1), BlobsDown)
    assert await send(table, "gm:1001", PAUSE) == 1001
    assert await send(table, "gm:new", PAUSE) == CHANGES + 1
    del store.older_receipts
    async with asyncio.timeout(60):
        while isinstance(outcome := await send(table, "gm:500", PAUSE), BlobsDown):
            pass
    assert (outcome, table.publisher.seq) == (500, CHANGES + 1)


async def test_a_new_id_that_the_filter_mistakes_does_not_stop_play(cut_off, monkeypatch):
    table, _ = cut_off
    monkeypatch.setattr(ReceiptFilter, "may_hold", lambda *_: True)
    assert await send(table, "gm:recent", PAUSE, since=CHANGES) == CHANGES + 1
    answer = {"kind": "auto", "prompt": table.publisher.table.prompts.open[0].id}
    await send(table, "gm:bell", answer, since=CHANGES)
    answer = {"kind": "auto", "prompt": table.publisher.table.prompts.open[0].id}
    assert await send(table, "gm:answer", answer) == CHANGES + 3
    assert isinstance(await send(table, "gm:stale", answer), BlobsDown)


def test_the_filter_holds_every_id_for_thirty_days_at_a_bounded_size():
    packed, day = b"", KEPT_SECONDS // 30
    for today in range(0, 120, 7):
        ids = ReceiptFilter(packed, today * day)
        ids.add(records(*(f"{today}:{n}" for n in range(500))), today * day)
        packed = ids.packed()
        for then in range(today, max(-1, today - 30), -7):
            assert all(ids.may_hold(f"{then}:{n}") for n in range(0, 500, 10))
        assert len(packed) < 33_000
    assert sum(ids.may_hold(f"0:{n}") for n in range(500)) < 5
    assert ReceiptFilter(packed, 150 * day).packed() == b""
