"""Decks to download."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from mindtable.printing import PrintOrder, checked
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, address_of, registry_of
from mindtable.server.workers.decks import Decks

SEND_SECONDS = 300.0
_PIECE_BYTES = 64 << 10
_TYPES = {"pdf": "application/pdf", "zip": "application/zip"}


router = APIRouter()

_described = described(PrintOrder)
_described["responses"][200] = {"content": {kind: {} for kind in _TYPES.values()}}


@router.post("/api/print", response_class=Response, **_described)
async def print_deck(request: Request) -> Response:
    """A game's deck as a PDF, or as a ZIP for Tabletop Simulator."""
    body = await Body.of(request)
    order = checked(body.read(PrintOrder))
    decks: Decks = request.app.state.decks
    suffix = "zip" if order.tabletop else "pdf"
    place, address = AsyncExitStack(), address_of(request.scope)
    registry_of(request).limiter.decks.spend(address)
    data = await place.enter_async_context(decks.deck(order, body.data, address))
    return _Download(data, f"{order.game}.{suffix}", _TYPES[suffix], place)


class _Download(StreamingResponse):
    """Sent in pieces, so that a slow reader costs no copy. It then gives up `place`."""

    def __init__(self, data: bytes, name: str, kind: str, place: AsyncExitStack) -> None:
        headers = {
            "Content-Disposition": f'attachment; filename="{name}"',
            "Content-Length": str(len(data)),
        }
        super().__init__(_pieces(data), headers=headers, media_type=kind)
        self._place = place

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(TimeoutError):
            async with self._place, asyncio.timeout(SEND_SECONDS):
                await super().__call__(scope, receive, send)


async def _pieces(data: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(data), _PIECE_BYTES):
        yield data[start : start + _PIECE_BYTES]
        await asyncio.sleep(0)  # a quick reader must not keep the tables waiting
