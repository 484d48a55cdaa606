"""What every request passes through: the Origin check and the security headers."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnbuckle_engine.play import Refusal
from turnbuckle_server.settings import Settings
from turnbuckle_server.web.errors import refusal_response

POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Middleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        public = settings.public_base
        self._public_origin = "/".join(public.split("/")[:3]) if public else None
        self._public_path = (public or "").removeprefix(self._public_origin or "").rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # With this, routes match whether or not the proxy strips the sub-path.
        scope["root_path"] = self._public_path
        allowed = self._allows(Headers(scope=scope))
        app = self._app if allowed else refusal_response(Refusal("wrong_origin"))
        return await app(scope, receive, _secured(send) if scope["type"] == "http" else send)

    def _allows(self, headers: Headers) -> bool:
        """Only browsers send an Origin, and only a browser can be led here by another site."""
        origin = headers.get("origin")
        if origin is None or origin == self._public_origin:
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
