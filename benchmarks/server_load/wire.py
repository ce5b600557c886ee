"""Just enough HTTP and WebSocket. A full client would cost more CPU than the server under test."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

import msgspec

HOST = "127.0.0.1"

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class LoadError(Exception):
    """The server refused something or went away, so the run's figures would mean nothing."""


class Http:
    """One kept-alive connection."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, address: str
    ) -> None:
        self._reader = reader
        self._writer = writer
        self._lock = asyncio.Lock()
        self._proxied = f"X-Forwarded-For: {address}\r\n" if address else ""

    @classmethod
    async def open(cls, port: int, address: str = "") -> "Http":
        """With an address, it poses as a proxy that passes on that address's requests."""
        return cls(*await asyncio.open_connection(HOST, port), address)

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        data = msgspec.json.encode(body)
        headers = f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
        if token:
            headers += f"Authorization: Bearer {token}\r\n"
        return msgspec.json.decode(await self.request("POST", path, headers, data))

    async def request(self, method: str, path: str, headers: str = "", body: bytes = b"") -> bytes:
        async with self._lock:
            start = f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\n{self._proxied}{headers}\r\n"
            self._writer.write(start.encode() + body)
            head = await self._reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            reply = await self._reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 2"):
            raise LoadError(f"{method} {path}: {reply.decode()}")
        return reply

    def close(self) -> None:
        self._writer.close()


class Socket(asyncio.Protocol):
    """Calls `heard` with each text message, and `lost` if the server closes first."""

    def __init__(self, heard: Callable[[bytes], None], lost: Callable[[], None]) -> None:
        self.bytes_in = 0
        self._heard = heard
        self._lost = lost
        self._buffer = b""
        self._upgraded = asyncio.get_running_loop().create_future()

    async def open(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, HOST, port)
        self._transport.write(
            f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        await self._upgraded

    def send(self, data: bytes, opcode: int = _TEXT) -> None:
        size = len(data)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the data as it is. The server still has to apply it.
        self._transport.write(bytes([0x80 | opcode]) + length + bytes(4) + data)

    def close(self) -> None:
        self._lost = lambda: None
        self.send((1000).to_bytes(2), _CLOSE)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost()

    def data_received(self, data: bytes) -> None:
        self.bytes_in += len(data)
        data = self._buffer + data
        if not self._upgraded.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self._upgraded.set_result(None)
        while self._upgraded.done() and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            opcode, payload, data = data[0] & 15, data[start:end], data[end:]
            if opcode == _TEXT:
                self._heard(payload)
            elif opcode == _PING:
                self.send(payload, _PONG)
        self._buffer = data
