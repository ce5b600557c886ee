"""The live channel: a WebSocket that pushes a table's changes to one viewer."""

import asyncio
from contextlib import suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.reading import convert, parse_json
from mindtable.server.errors import RefusedError, as_refusal
from mindtable.server.hall import Hall
from mindtable.server.messages import Hello
from mindtable.server.outbound import Feed
from mindtable.server.tokens import digest

HELLO_SECONDS = 10.0
# Scripts cannot see protocol-level pings, so a browser needs these to notice a dead line.
HEARTBEAT_SECONDS = 10.0

router = APIRouter()


@router.websocket("/api/tables/{table}/live")
async def live_channel(socket: WebSocket, table: str) -> None:
    await socket.accept()
    # uvicorn raises RuntimeError for a send that loses the race with a close.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            await _serve(socket, socket.app.state.hall, table)
        except (RefusedError, MindtableError) as error:
            refusal = as_refusal(error)
            await _send(socket, {"type": "error", "code": refusal.code, "detail": refusal.detail})
            await socket.close(4000 + refusal.status)


async def _serve(socket: WebSocket, hall: Hall, table: str) -> None:
    hello = await _hello(socket)
    live = await hall.open(table)
    token_hash = None if hello.token is None else digest(hello.token)
    if token_hash:
        live.table.seat_of(token_hash)
    feed = Feed(live, token_hash, hello.since)
    with live.presence.watch(token_hash) as changed:
        closed = asyncio.create_task(_until_closed(socket))
        closed.add_done_callback(lambda _: changed.set())
        try:
            while not closed.done():
                changed.clear()
                if message := feed.next():
                    await _send(socket, message)
                try:
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
                except TimeoutError:
                    await _send(socket, {"type": "heartbeat"})
        finally:
            closed.cancel()


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
    except TimeoutError:
        raise RefusedError(408, "no_hello", "A socket's first message must come sooner.") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    hello = convert(parse_json(message.get("text") or message.get("bytes") or ""), Hello)
    if hello.since < 0:
        raise MalformedError('"since" must be a whole number from 0')
    return hello


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(msgspec.json.encode(message).decode())
