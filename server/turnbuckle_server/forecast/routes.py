"""A GM's forecast, streamed from a worker process."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from weakref import WeakKeyDictionary

from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table.stage.upkeep import scene_of
from turnbuckle_server.app_state import AppState
from turnbuckle_server.forecast.job import TIME_LIMIT, Job, Order
from turnbuckle_server.refusals import describe
from turnbuckle_server.web.access import table_for_gm
from turnbuckle_server.web.bodies import read_json
from turnbuckle_server.workers import worker

AT_ONCE = 2
WORKER = "turnbuckle_server.forecast.worker"
_slots: WeakKeyDictionary[AppState, asyncio.Semaphore] = WeakKeyDictionary()


async def post_forecast(request: Request) -> StreamingResponse:
    table, _ = await table_for_gm(request)
    order = await read_json(request, Order)
    state = AppState.of(request)
    slots = _slots.setdefault(state, asyncio.Semaphore(AT_ONCE))
    if slots.locked():
        raise Refusal("forecasts_busy")
    job = Job(
        documents={name: text for name, text in table.stored.items() if "steps/" not in name},
        extra_games=list(state.settings.extra_games),
        fights=order.fights,
        seed=secrets.randbits(32) if order.seed is None else order.seed,
        scene=scene_of(table, order.scene or table.showing.scene).id,
        kind=order.kind or "",
    )
    # nginx would otherwise hold the progress back until the end.
    headers = {"x-accel-buffering": "no"}
    return StreamingResponse(_lines(job, slots), headers=headers, media_type="application/jsonl")


async def _lines(job: Job, slots: asyncio.Semaphore) -> AsyncIterator[bytes]:
    """The worker's output. It is killed when its reader goes away."""
    with TemporaryFile() as file:
        file.write(job.model_dump_json().encode())
        file.seek(0)
        async with slots, worker(WORKER, stdin=file, seconds=3 * TIME_LIMIT) as process:
            while chunk := await process.read_some():
                yield chunk
            if await process.wait():
                yield json.dumps({"refusal": describe(Refusal("forecast_failed"))}).encode() + b"\n"


ROUTES = [Route("/api/tables/{table}/forecast", post_forecast, methods=["POST"])]
