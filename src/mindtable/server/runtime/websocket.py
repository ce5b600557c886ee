"""uvicorn's socket protocol, with two things that it has no public hook for.

It would close a stalled socket politely, which waits for ever for the unsent bytes to be read.
And ASGI can send only from a task, whose waking costs more than the message: see `Line`.

This and `http.py` are the only uses of uvicorn's internals, and why `pyproject.toml` bounds
its version.
"""

import asyncio
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN

from mindtable.server.api.socket import LINE

MAX_BACKLOG_BYTES = 1 << 20
STALL_SECONDS = 20.0


class BoundedSocket(WebSocketsSansIOProtocol):
    on_clear: Callable[[], None] | None = None
    _stalled: asyncio.TimerHandle | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"][LINE] = self

    @property
    def is_clear(self) -> bool:
        return self.writable.is_set() and self.conn.state is OPEN

    def write_text(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(Frame(Opcode.TEXT, data).serialize(mask=False))

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()
        if self.on_clear:
            self.on_clear()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._stalled:
            self._stalled.cancel()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def handle_ping(self) -> None:
        # Our own messages wait while the buffer is full, but answers to pings do not.
        if self.transport.is_closing():
            return
        super().handle_ping()
        if self.transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self.transport.abort()
