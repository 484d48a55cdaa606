"""Who a request is from, by its bearer key."""

from secrets import compare_digest
from urllib.parse import unquote_to_bytes

from starlette.requests import Request

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import Table, Viewer, identify
from turnbuckle_server.app_state import AppState
from turnbuckle_server.directory.organisers import Organiser


def bearer_key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def is_host(request: Request) -> bool:
    given, key = bearer_key(request).encode("latin-1"), AppState.of(request).host_key.encode()
    return bool(given) and compare_digest(_unescaped(given), _unescaped(key))


def _unescaped(key: bytes) -> bytes:
    """A host may choose any key. A link turns its plus into a space, and a browser escapes it."""
    return unquote_to_bytes(key).replace(b"+", b" ").strip()


async def organiser_of(request: Request) -> Organiser | None:
    """The organiser whose key this is, if any."""
    organiser = await AppState.of(request).organisers.with_key(bearer_key(request))
    if organiser and organiser.revoked:
        raise Refusal("organiser_revoked")
    return organiser


async def host_or_organiser(request: Request) -> Organiser | None:
    """None is the host. Anyone else is refused."""
    if not bearer_key(request):
        raise Refusal("need_host_key")
    if is_host(request):
        return None
    if (organiser := await organiser_of(request)) is None:
        raise Refusal("wrong_host_key")
    return organiser


async def require_host(request: Request) -> None:
    if await host_or_organiser(request):
        raise Refusal("host_only")


def table_key(request: Request) -> str:
    if not (key := bearer_key(request)):
        raise Refusal("need_table_key")
    return key


async def table_for(request: Request, id: str | None = None) -> tuple[Table, Viewer]:
    """The table in the path as it is now, and the viewer that the request's key makes there."""
    key = table_key(request)
    table = await AppState.of(request).open_table(id or request.path_params["table"]).current()
    if (viewer := identify(table, key)) is None:
        raise Refusal("wrong_key")
    return table, viewer


async def table_for_gm(request: Request) -> tuple[Table, Viewer]:
    table, viewer = await table_for(request)
    if not viewer.gm:
        raise Refusal("gm_only")
    return table, viewer


async def table_for_founder(request: Request) -> Table:
    """For what no co-GM may do."""
    table, viewer = await table_for_gm(request)
    if not table.is_founder(viewer):
        raise Refusal("founder_only")
    return table
