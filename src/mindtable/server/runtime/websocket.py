"""Drops a socket whose reader has stopped.

uvicorn closes it politely, which waits for the unsent bytes to be read, and so waits for ever.
"""

import asyncio

from mindtable.server.runtime.framing import QuickSocket

MAX_BACKLOG_BYTES = 1 << 20
STALL_SECONDS = 20.0


class BoundedSocket(QuickSocket):
    _stalled: asyncio.TimerHandle | None = None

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
