"""The feed's history, a page at a time."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from turnbuckle_engine.play.models.record import to_json
from turnbuckle_engine.play.models.refusal import refusing_invalid
from turnbuckle_server.app_state import AppState
from turnbuckle_server.history.feed_pages import feed_page
from turnbuckle_server.history.selection import PageRequest, Selection
from turnbuckle_server.web.access import table_for


async def history(request: Request) -> Response:
    table, viewer = await table_for(request)
    with refusing_invalid():
        asked = PageRequest.model_validate({k: v for k, v in request.query_params.items() if v})
    state = AppState.of(request)
    open_table = state.open_table(table.header.id)
    delay, watching = open_table.delay, viewer.role == "spectator"
    end = (await delay.released()).seq if watching else open_table.publisher.seq

    async def body() -> bytes:
        fights = await delay.fights.until(end) if asked.filter == "fights" else {}
        selection = Selection(table, viewer, asked, fights.values())
        return to_json((await feed_page(state.store, selection, asked, end))._asdict())

    if watching:
        answer = await delay.responses.fetch((asked, end), body)
    else:
        open_table.rates[viewer.seat or viewer.role].spend()
        answer = await body()
    return Response(answer, media_type="application/json")


ROUTES = [Route("/api/tables/{table}/history", history)]
