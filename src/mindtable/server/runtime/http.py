"""uvicorn's HTTP protocol, which would take a request's head of any size, for any time.

It has no public hook for either limit: see `websocket.py`.
"""

import asyncio
from http import HTTPStatus

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from mindtable.core.reading import size_words
from mindtable.server.api.messages import Problem
from mindtable.server.limits import HEAD_SECONDS, MAX_HEAD_BYTES

_PIECE_BYTES = 4 << 10
_LINGER_SECONDS = 2.0


class BoundedHttp(HttpToolsProtocol):
    _head_bytes = 0
    """Read since the last of a body or the end of a head. Trailers count too."""
    _late: asyncio.TimerHandle | None = None
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait(HEAD_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._wait(None)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _PIECE_BYTES):
            if self._refused or self.transport.is_closing() or self not in self.connections:
                return  # the last: it has become a WebSocket
            if not self._late and (self.cycle is None or self.cycle.response_complete):
                self._wait(HEAD_SECONDS)
            piece = data[start : start + _PIECE_BYTES]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes >= MAX_HEAD_BYTES:
                self._refuse()

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        self._wait(None)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def _wait(self, seconds: float | None) -> None:
        if self._late:
            self._late.cancel()
        self._late = self.loop.call_later(seconds, self.transport.close) if seconds else None

    def _refuse(self) -> None:
        status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        detail = f"The address and headers are over the limit of {size_words(MAX_HEAD_BYTES)}."
        body = msgspec.json.encode(Problem("too_large", detail))
        self.transport.write(
            f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n".encode()
            + body
        )
        # Closing on unread bytes would reset the line, and the sender would never learn why.
        self._refused = True
        self._wait(_LINGER_SECONDS)
