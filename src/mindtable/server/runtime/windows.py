"""Python's event loop on Windows closes the listener for good when one accept fails.

That takes only a phone that drops off the network as it connects.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

RETRY_SECONDS = 0.05


async def accept(attempt: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    while True:
        try:
            return await attempt(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[object]:
            return asyncio.ensure_future(accept(super().accept, listener), loop=self._loop)

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
