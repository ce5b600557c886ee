"""The live channel: a WebSocket that pushes a table's changes to one viewer, and takes moves.

It speaks ASGI directly. Most of a busy server's work is here, and each framework layer would add
to every message.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Protocol

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.reading import as_object, convert, parse_json
from mindtable.server.api import moves
from mindtable.server.api.identity import sign_in_if_any
from mindtable.server.api.messages import Hello, Play
from mindtable.server.api.requests import address_of
from mindtable.server.errors import RefusedError, as_refusal, no_table
from mindtable.server.live.outbound import Feed, Shared
from mindtable.server.live.registry import Registry
from mindtable.server.live.table import LiveTable
from mindtable.server.model.places import Caller
from mindtable.server.model.tokens import digest

HELLO_SECONDS = 10.0
# Scripts cannot see protocol-level pings, so a browser needs these to notice a dead line.
HEARTBEAT_SECONDS = 10.0

LINE = "mindtable.line"
"""The key of a socket's `Line` in its ASGI state."""

_PATH = re.compile(r"/api/tables/([^/]+)/live$")
_HEARTBEAT = b'{"type":"heartbeat"}'


class Line(Protocol):
    """A socket that can be written to from outside any task."""

    on_clear: Callable[[], None] | None

    @property
    def is_clear(self) -> bool:
        """Whether its reader has kept up."""

    def write_text(self, data: bytes) -> None: ...


class Outbox:
    """Sends to all the channels that have news at one go, so that they share the work."""

    def __init__(self) -> None:
        self._due: dict[Channel, None] = {}

    def add(self, channel: "Channel") -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._send)
        self._due[channel] = None

    def _send(self) -> None:
        due, self._due = self._due, {}
        shared: Shared = {}
        # Every message first, since a write can cost the core its caches.
        for line, message in [(it.line, it.message(shared)) for it in due if it.line.is_clear]:
            if message:
                line.write_text(message)


class Channel:
    """Holds no queue. However slow its reader, the next message is all that is new by then."""

    def __init__(self, scope: Scope, receive: Receive, send: Send, outbox: Outbox) -> None:
        self.line: Line = scope["state"].pop(LINE)
        self._scope, self._receive, self._send = scope, receive, send
        self._registry: Registry = scope["app"].state.registry
        self._address = address_of(scope)
        self._outbox = outbox
        self._loop = asyncio.get_running_loop()
        self._feed: Feed | None = None
        self._moving = asyncio.Lock()
        self._stored: int | None = None
        self._heartbeat_due = False
        self._ended: asyncio.Future[Exception] = self._loop.create_future()

    async def serve(self) -> None:
        await self._receive()
        # uvicorn raises these for a send on a socket that has closed.
        with suppress(OSError, RuntimeError):
            await self._send({"type": "websocket.accept"})
            try:
                with self._registry.limiter.socket(self._address), ExitStack() as stay:
                    await self._converse(stay)
            except (RefusedError, MindtableError) as error:
                status = await self._refuse("error", error)
                await self._send({"type": "websocket.close", "code": 4000 + status})

    async def _converse(self, stay: ExitStack) -> None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = convert(await self._next_message(), Hello)
        except TimeoutError:
            raise RefusedError(408, "no_hello", "A socket's first message came too late.") from None
        if hello.since < 0:
            raise MalformedError('"since" must be a whole number from 0')
        if not (match := _PATH.search(self._scope["path"])):
            raise no_table()
        caller = Caller() if hello.spectator else await self._caller(hello.token, stay)
        live = await self._registry.open(match[1])
        live.table.place_of(caller)

        with live.presence.connected(caller.id):
            self._feed = Feed(live, caller, hello.since)
            wake = self.line.on_clear = partial(self._outbox.add, self)
            live.watchers.add(wake)
            self._beat()
            # In a task of its own, a move need not pass through every middleware's frame.
            listening = asyncio.create_task(self._listen(live, caller))
            try:
                raise await self._ended
            finally:
                live.watchers.discard(wake)
                self._timer.cancel()
                async with self._moving:  # a move that is being stored must still be announced
                    listening.cancel()
                self._feed = self.line.on_clear = None

    async def _caller(self, token: str | None, stay: ExitStack) -> Caller:
        """A token's holder, or else a player, for as long as their cookie or key stays good."""
        if token is not None:
            return Caller(digest(token))
        sign_ins = self._registry.sign_ins
        rounds = sign_ins.rounds
        if (own := await sign_in_if_any(HTTPConnection(self._scope))) is None:
            return Caller()
        stay.enter_context(sign_ins.watching(own.proof, own.player, self._end))
        if sign_ins.rounds != rounds:  # it may have missed this socket
            await sign_ins.check(self._end)
        return Caller(player=own.player)

    def _end(self, why: Exception) -> None:
        if not self._ended.done():
            self._ended.set_result(why)

    def message(self, shared: Shared) -> bytes:
        if self._ended.done() or not self._feed:
            return b""
        stored, due = self._stored, self._heartbeat_due
        self._stored, self._heartbeat_due = None, False
        try:
            return self._feed.next(shared, stored) or (_HEARTBEAT if due else b"")
        except Exception as error:  # it must end this socket alone
            self._end(error)
            return b""

    def _beat(self) -> None:
        self._heartbeat_due = True
        self._outbox.add(self)
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    async def _listen(self, live: LiveTable, caller: Caller) -> None:
        try:
            while True:
                sent = await self._next_message()
                try:
                    await self._play(live, caller, sent)
                except (RefusedError, MindtableError) as error:
                    await self._refuse("refused", error)
        except Exception as error:
            self._end(error)

    async def _play(self, live: LiveTable, caller: Caller, sent: dict[str, Any]) -> None:
        if sent.get("type") != "move":
            raise MalformedError('after its first message, a socket takes only "move"')
        if self._registry.store.shared:
            await live.catch_up()
            await self._registry.sign_ins.check(self._end)
        if self._ended.done():
            raise self._ended.result()
        async with self._moving:
            self._stored = await moves.play(live, caller, sent, partial(convert, sent, Play))
        self._outbox.add(self)

    async def _next_message(self) -> dict[str, Any]:
        message = await self._receive()
        if message["type"] == "websocket.disconnect":
            raise ConnectionResetError
        self._registry.limiter.messages.spend(self._address)
        return as_object(parse_json(message.get("text") or message.get("bytes") or ""), "a message")

    async def _refuse(self, kind: str, error: RefusedError | MindtableError) -> int:
        refusal = as_refusal(error)
        text = msgspec.json.encode({"type": kind, "code": refusal.code, "detail": refusal.detail})
        await self._send({"type": "websocket.send", "text": text.decode()})
        return refusal.status
