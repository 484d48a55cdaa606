"""What every request passes through: the limit by address, the Origin check and the headers."""

from functools import lru_cache

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnbuckle_engine.play import Refusal
from turnbuckle_server.rate_limit import RateLimit
from turnbuckle_server.settings import Settings
from turnbuckle_server.socket_counts import source_of
from turnbuckle_server.web.errors import refusal_response

POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; media-src blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
# A minute's worth at once lets a whole club open its first pages from one address.
BURST_SECONDS = 60
ADDRESSES_REMEMBERED = 20_000
SLICE_BYTES = 64 * 1024


class Middleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._rate_of = lru_cache(ADDRESSES_REMEMBERED)(
            lambda source: RateLimit(settings.requests_per_second, BURST_SECONDS)
        )
        public = settings.public_base
        self._public_origin = "/".join(public.split("/")[:3]) if public else None
        self._public_path = (public or "").removeprefix(self._public_origin or "").rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # With this, routes match whether or not the proxy strips the sub-path.
        scope["root_path"] = self._public_path
        app = refusal_response(refusal) if (refusal := self._refusal(scope)) else self._app
        if scope["type"] == "http":
            send = _secured(_sliced(send))
        return await app(scope, receive, send)

    def _refusal(self, scope: Scope) -> Refusal | None:
        source = source_of(scope["client"][0]) if scope.get("client") else None
        if source and not (limit := self._rate_of(source)).take():
            return Refusal("too_many_requests", limit=f"{limit.rate:g}")
        return None if self._allows(scope) else Refusal("wrong_origin")

    def _allows(self, scope: Scope) -> bool:
        """Only browsers send an Origin, and only a browser can be led here by another site."""
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        if origin is None or origin == self._public_origin:
            return True
        if f"{origin}/" == scope["state"]["app"].tunnel.url:
            return True
        return origin.partition("://")[2].lower() == headers.get("host", "?").lower()


def _secured(send: Send) -> Send:
    async def secured(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], *SECURITY_HEADERS]
            if b"cache-control" not in dict(headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return secured


def _sliced(send: Send) -> Send:
    """A body sent whole would be copied into the buffer of each reader, however slow."""

    async def sliced(message: Message) -> None:
        body, start = message.get("body", b""), 0
        while len(body) - start > SLICE_BYTES:
            await send({**message, "body": body[start : start + SLICE_BYTES], "more_body": True})
            start += SLICE_BYTES
        await send({**message, "body": body[start:]} if start else message)

    return sliced
