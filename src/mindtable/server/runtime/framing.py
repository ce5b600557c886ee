"""A short cut for the commonest thing that the server does: sending a small text to a socket."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

_WHOLE_TEXT = b"\x81"


class QuickSocket(WebSocketsSansIOProtocol):
    """Frames a text itself while the socket is open and keeping up. All else goes to uvicorn."""

    async def send(self, message: Any) -> None:
        ready = self.conn.state is OPEN and self.writable.is_set()
        if ready and "text" in message and not self.transport.is_closing():
            self.transport.write(text_frame(message["text"].encode()))
        else:
            await super().send(message)


def text_frame(data: bytes) -> bytes:
    """As in RFC 6455, section 5.2."""
    size = len(data)
    if size < 126:
        return _WHOLE_TEXT + size.to_bytes(1) + data
    if size < 1 << 16:
        return _WHOLE_TEXT + b"\x7e" + size.to_bytes(2) + data
    return _WHOLE_TEXT + b"\x7f" + size.to_bytes(8) + data
