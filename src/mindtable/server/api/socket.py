"""The live channel: a WebSocket that pushes a table's changes to one viewer, and takes moves.

It speaks ASGI directly. Most of a busy server's work is here, and each framework layer would add
to every message.
"""

import asyncio
import re
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.reading import as_object, convert, parse_json
from mindtable.server.api import moves
from mindtable.server.api.identity import sign_in_if_any
from mindtable.server.api.messages import Hello, Play
from mindtable.server.errors import RefusedError, as_refusal, no_table
from mindtable.server.live.outbound import Feed
from mindtable.server.live.registry import Registry
from mindtable.server.live.table import LiveTable
from mindtable.server.model.places import Caller
from mindtable.server.model.tokens import digest

HELLO_SECONDS = 10.0
# Scripts cannot see protocol-level pings, so a browser needs these to notice a dead line.
HEARTBEAT_SECONDS = 10.0

_PATH = re.compile(r"/api/tables/([^/]+)/live$")
_encode = msgspec.json.Encoder().encode


class Channel:
    """Holds no queue. However slow its reader, the next message is all that is new by then."""

    def __init__(self, registry: Registry, address: str, receive: Receive, send: Send) -> None:
        self._registry = registry
        self._address = address
        self._receive = receive
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._changed = self._loop.create_future()  # an Event would cost twice as much
        self._moving = asyncio.Lock()
        self._stored: int | None = None
        self._heartbeat_due = False
        self._ended: RefusedError | None = None

    async def serve(self, scope: Scope) -> None:
        await self._receive()
        # uvicorn raises these for a send on a socket that has closed.
        with suppress(OSError, RuntimeError):
            await self._send({"type": "websocket.accept"})
            try:
                with self._registry.limiter.socket(self._address), ExitStack() as stay:
                    await self._converse(scope, stay)
            except (RefusedError, MindtableError) as error:
                status = await self._refuse("error", error)
                await self._send({"type": "websocket.close", "code": 4000 + status})

    async def _converse(self, scope: Scope, stay: ExitStack) -> None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = convert(await self._next_message(), Hello)
        except TimeoutError:
            raise RefusedError(408, "no_hello", "A socket's first message came too late.") from None
        if hello.since < 0:
            raise MalformedError('"since" must be a whole number from 0')
        if not (match := _PATH.search(scope["path"])):
            raise no_table()
        caller = (
            await self._player(scope, stay) if hello.token is None else Caller(digest(hello.token))
        )
        live = await self._registry.open(match[1])
        live.table.place_of(caller)

        wake = self._wake
        with live.presence.connected(caller.id):
            live.watchers.add(wake)
            listening = asyncio.create_task(self._listen(live, caller))
            listening.add_done_callback(lambda _: wake())
            self._beat_later()
            try:
                # In a task of its own, a wake-up need not pass through every middleware's frame.
                feed = Feed(live, caller, hello.since)
                await asyncio.create_task(self._push(feed, listening))
            finally:
                live.watchers.discard(wake)
                self._timer.cancel()
                async with self._moving:  # a move that is being stored must still be announced
                    listening.cancel()

    async def _player(self, scope: Scope, stay: ExitStack) -> Caller:
        """For as long as their cookie or key stays good."""
        sign_ins = self._registry.sign_ins
        rounds = sign_ins.rounds
        if (own := await sign_in_if_any(HTTPConnection(scope))) is None:
            return Caller()
        stay.enter_context(sign_ins.watching(own.proof, own.player, self._end))
        if sign_ins.rounds != rounds:  # it may have missed this socket
            await sign_ins.check(self._end)
        return Caller(player=own.player)

    def _end(self, why: RefusedError) -> None:
        self._ended = why
        self._wake()

    async def _push(self, feed: Feed, listening: asyncio.Task[None]) -> None:
        kind = "snapshot"
        while not listening.done():
            if self._ended:
                raise self._ended
            self._changed = self._loop.create_future()
            news = feed.next()
            if self._stored is not None:
                news["stored"], self._stored = self._stored, None
            if news or self._heartbeat_due:
                news["type"], self._heartbeat_due = kind if news else "heartbeat", False
                await self._say(news)
            kind = "update"
            await self._changed
        listening.result()

    def _wake(self) -> None:
        if not self._changed.done():
            self._changed.set_result(None)

    def _beat_later(self) -> None:
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        self._heartbeat_due = True
        self._wake()
        self._beat_later()

    async def _listen(self, live: LiveTable, caller: Caller) -> None:
        while True:
            sent = await self._next_message()
            try:
                if sent.get("type") != "move":
                    raise MalformedError('after its first message, a socket takes only "move"')
                if self._registry.store.shared:
                    await live.catch_up()
                    await self._registry.sign_ins.check(self._end)
                if self._ended:
                    raise self._ended
                async with self._moving:
                    self._stored = await moves.play(
                        live, caller, sent, partial(convert, sent, Play)
                    )
                self._wake()
            except (RefusedError, MindtableError) as error:
                await self._refuse("refused", error)

    async def _next_message(self) -> dict[str, Any]:
        message = await self._receive()
        if message["type"] == "websocket.disconnect":
            raise ConnectionResetError
        self._registry.limiter.messages.spend(self._address)
        return as_object(parse_json(message.get("text") or message.get("bytes") or ""), "a message")

    async def _refuse(self, kind: str, error: RefusedError | MindtableError) -> int:
        refusal = as_refusal(error)
        await self._say({"type": kind, "code": refusal.code, "detail": refusal.detail})
        return refusal.status

    async def _say(self, message: dict[str, Any]) -> None:
        await self._send({"type": "websocket.send", "text": _encode(message).decode()})
