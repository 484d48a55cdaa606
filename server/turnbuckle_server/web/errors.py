"""Every HTTP error is JSON with a code and a message."""

import asyncio
from contextlib import suppress
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from turnbuckle_engine.play import Refusal
from turnbuckle_server.logs import log
from turnbuckle_server.refusals import as_refusal, describe, status
from turnbuckle_server.store.contract import BlobsDown, NoSuchTable, StoreDamaged, StoreDown

DISCARD_SECONDS = 5


def refusal_response(refusal: Refusal) -> Response:
    challenge = {"www-authenticate": "Bearer"} if status(refusal) == 401 else None
    return JSONResponse(describe(refusal), status(refusal), challenge)


async def _discard_body(request: Request) -> None:
    """Closing on a client that is still writing would reset it before it reads the refusal."""
    if request.headers.get("connection", "").lower() == "close" and "expect" not in request.headers:
        # RuntimeError says that the body has been read already.
        with suppress(ClientDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(DISCARD_SECONDS):
                async for _ in request.stream():
                    pass


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, StoreDamaged | BlobsDown):
        log.error("A request failed in the store", extra={"cause": str(error)})
    await _discard_body(request)
    return refusal_response(as_refusal(error))


async def _no_route(request: Request, error: HTTPException) -> Response:
    return refusal_response(Refusal("wrong_method" if error.status_code == 405 else "not_found"))


HANDLERS: dict[Any, Any] = {
    HTTPException: _no_route,
    **dict.fromkeys(
        (Refusal, NoSuchTable, StoreDamaged, StoreDown, ClientDisconnect, Exception), _refuse
    ),
}
