"""The host's routes for organisers, and telling a key's holder which of the two they are."""

from typing import Any

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from turnbuckle_engine.play import Name
from turnbuckle_server.app_state import AppState
from turnbuckle_server.directory.organisers import Organiser
from turnbuckle_server.web.access import host_or_organiser, require_host
from turnbuckle_server.web.bodies import read_json
from turnbuckle_server.web.tables import link_base


class NewOrganiser(BaseModel):
    name: Name


async def add(request: Request) -> Response:
    await require_host(request)
    name = (await read_json(request, NewOrganiser)).name
    return JSONResponse(_shown(request, await AppState.of(request).organisers.add(name)), 201)


async def list_all(request: Request) -> Response:
    await require_host(request)
    organisers = await AppState.of(request).organisers.all()
    return JSONResponse([_shown(request, each) for each in organisers])


async def revoke(request: Request) -> Response:
    await require_host(request)
    await AppState.of(request).organisers.revoke(request.path_params["organiser"])
    return Response(status_code=204)


async def replace_key(request: Request) -> Response:
    await require_host(request)
    organiser = await AppState.of(request).organisers.replace_key(request.path_params["organiser"])
    return JSONResponse(_shown(request, organiser))


async def me(request: Request) -> Response:
    if (organiser := await host_or_organiser(request)) is None:
        return JSONResponse({"role": "host"})
    limit = AppState.of(request).settings.max_tables_per_organiser
    return JSONResponse({"role": "organiser", "name": organiser.name, "limit": limit})


def _shown(request: Request, organiser: Organiser) -> dict[str, Any]:
    if organiser.revoked:
        return organiser.model_dump() | {"key": None, "link": None}
    return organiser.model_dump() | {"link": f"{link_base(request)}#organiser={organiser.key}"}


ROUTES = [
    Route("/api/me", me),
    Route("/api/organisers", add, methods=["POST"]),
    Route("/api/organisers", list_all),
    Route("/api/organisers/{organiser}", revoke, methods=["DELETE"]),
    Route("/api/organisers/{organiser}/key", replace_key, methods=["POST"]),
]
