import asyncio

from turnbuckle_engine.table import create_table
from turnbuckle_server.app_state import open_app_state
from turnbuckle_server.commit import loop
from turnbuckle_server.engine_context import context
from turnbuckle_server.settings import Settings
from turnbuckle_server.store.contract import Contents


async def test_a_table_whose_changes_are_slow_lets_others_in_between_them(tmp_path, monkeypatch):
    settings = Settings(data_dir=tmp_path, redis_url=None, extra_games=["tests.support.toy"])
    applied = []
    monkeypatch.setattr(loop, "perf_counter", lambda: applied.count("slow") * 0.006)
    async with open_app_state(settings) as state:
        tables = {}
        for name in ("slow", "quick"):
            id = await state.free_table_id()
            table = create_table(state.games["toy"], id, name, False, context()).table
            await state.store.create(id, Contents(0, table.stored))
            tables[name] = state.open_table(id)
            await tables[name].current()
        await asyncio.gather(
            *(
                tables[name].change(lambda table, _: applied.append(table.header.name))
                for name in ["slow"] * 40 + ["quick"]
            )
        )
    assert applied == ["slow"] * 2 + ["quick"] + ["slow"] * 38
