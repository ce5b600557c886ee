"""What every request passes first: the rate limit, the security headers, the socket's turn-off."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mindtable.server.api.requests import address_of, refusal_reply
from mindtable.server.api.socket import Channel
from mindtable.server.errors import RefusedError
from mindtable.server.live.registry import Registry

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class Middleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        registry: Registry = scope["app"].state.registry
        if scope["type"] == "websocket":
            return await Channel(registry, address_of(scope), receive, send).serve(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), scope)
            await send(message)

        app = self._app
        try:
            registry.limiter.messages.spend(address_of(scope))
        except RefusedError as refusal:
            app = refusal_reply(refusal)
        return await app(scope, receive, send_with_headers)


def _add_headers(headers: MutableHeaders, scope: Scope) -> None:
    # Before 15.4, Safari does not count a page's own WebSocket as 'self'.
    host = Headers(scope=scope).get("host", "")
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    headers["Content-Security-Policy"] = _POLICY + sockets
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "no-referrer"
    is_data = headers.get("content-type") == "application/json"
    headers.setdefault("Cache-Control", "no-store" if is_data else "no-cache")
