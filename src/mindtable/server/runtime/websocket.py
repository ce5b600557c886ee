"""uvicorn's socket protocol, with two things that it has no public hook for.

It would close a stalled socket politely, which waits for ever for the unsent bytes to be read.
And it frames a small text slowly, which is the commonest thing that the server does.

This and `http.py` are the only uses of uvicorn's internals, and why `pyproject.toml` bounds
its version.
"""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

MAX_BACKLOG_BYTES = 1 << 20
STALL_SECONDS = 20.0

_WHOLE_TEXT = b"\x81"


class BoundedSocket(WebSocketsSansIOProtocol):
    _stalled: asyncio.TimerHandle | None = None
    _unsent = b""

    async def send(self, message: Any) -> None:
        if self._unsent:
            self._flush()
        ready = self.conn.state is OPEN and self.writable.is_set()
        if ready and "text" in message and not self.transport.is_closing():
            self._unsent = text_frame(message["text"].encode())
            self.loop.call_soon(self._flush)
        else:
            await super().send(message)

    def _flush(self) -> None:
        """Once all that is due has been worked out, since a write can cost the core its caches."""
        unsent, self._unsent = self._unsent, b""
        if unsent and self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(unsent)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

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


def text_frame(data: bytes) -> bytes:
    """As in RFC 6455, section 5.2."""
    size = len(data)
    if size < 126:
        return _WHOLE_TEXT + size.to_bytes(1) + data
    if size < 1 << 16:
        return _WHOLE_TEXT + b"\x7e" + size.to_bytes(2) + data
    return _WHOLE_TEXT + b"\x7f" + size.to_bytes(8) + data
