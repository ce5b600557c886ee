"""What every request passes first: the rate limit, headers, compression, the socket's turn-off."""

import asyncio
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mindtable.server.api import client
from mindtable.server.api.requests import address_of, refusal_reply
from mindtable.server.api.socket import Channel, Outbox
from mindtable.server.errors import RefusedError
from mindtable.server.live.registry import Registry

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
# Tables hold secrets beside others' words, which compression could leak. The rest is large.
_NOT_COMPRESSED = re.compile(r"/api/(tables|replays|print)|\.(woff2|png|jpg|xlsx|zip)$")
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class Middleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=6)
        self._outbox = Outbox()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] == "websocket":
            return await Channel(scope, receive, send, self._outbox).serve()

        registry: Registry = scope["app"].state.registry
        begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal begun
            begun = True
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), scope, message["status"])
            await send(message)

        app = self._app if _NOT_COMPRESSED.search(scope["path"]) else self._compressing
        try:
            registry.limiter.messages.spend(address_of(scope))
        except RefusedError as refusal:
            app = refusal_reply(refusal)
        try:
            return await app(scope, receive, send_with_headers)
        except asyncio.CancelledError:  # uvicorn would log a traceback for each, and answer 500
            if not begun:
                stopping = RefusedError(503, "stopping", "The server is stopping. Try again soon.")
                await refusal_reply(stopping)(scope, receive, send_with_headers)


def _add_headers(headers: MutableHeaders, scope: Scope, status: int) -> None:
    # Before 15.4, Safari does not count a page's own WebSocket as 'self'.
    host = Headers(scope=scope).get("host", "")
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    headers["Content-Security-Policy"] = _POLICY + sockets
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "no-referrer"
    version = headers["Mindtable-Version"] = client.version()
    versioned = f"/web-{version}/" in scope["path"] or version.encode() in scope["query_string"]
    is_data = headers.get("content-type") == "application/json"
    if versioned and status == 200 and not is_data:
        headers["Cache-Control"] = "max-age=31536000, immutable"
    headers.setdefault("Cache-Control", "no-store" if is_data else "no-cache")
