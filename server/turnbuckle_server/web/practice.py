"""Opening a practice table, in the place of any that the seat had."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import Practice, Table, practice_table, start_bout
from turnbuckle_server.app_state import AppState
from turnbuckle_server.directory.owners import PracticeOf
from turnbuckle_server.engine_context import context, new_id
from turnbuckle_server.logs import log
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import Contents
from turnbuckle_server.web.access import table_for
from turnbuckle_server.web.bodies import read_json
from turnbuckle_server.web.tables import created


async def open_practice(request: Request) -> Response:
    state, (source, viewer) = AppState.of(request), await table_for(request)
    wanted = await read_json(request, Practice)
    table = practice_table(source, viewer, wanted, new_id(12), context())
    portraits = await _portraits(state.store, source, table)
    seat = PracticeOf(source.header.id, viewer.seat or "")
    async with state.store.backend.lock(f"practice:{seat.table}:{seat.seat}"):
        tables = await state.owners.all()
        earlier = [id for id, each in tables.items() if each.practice == seat]
        if len(tables) - len(earlier) >= state.settings.max_tables:
            raise Refusal("practice_full", limit=state.settings.max_tables)
        await state.store.create(table.header.id, Contents(0, table.stored, blobs=portraits))
        for id in earlier:
            await state.delete(id)
        if wanted.mode == "bot":
            await state.open_table(table.header.id).change(start_bout)
    log.info("Practice table created", extra={"table": table.header.id, "game": table.game.id})
    return created(request, table)


async def _portraits(store: Store, source: Table, table: Table) -> dict[str, bytes]:
    names = filter(None, (fighter.portrait for fighter in table.fighters.values()))
    return {name: data for name in names if (data := await store.blob(source.header.id, name))}


ROUTES = [Route("/api/tables/{table}/practice", open_practice, methods=["POST"])]
