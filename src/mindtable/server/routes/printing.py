"""Decks to download."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import APIRouter, FastAPI, Request, Response

from mindtable.printing import PrintOrder, checked
from mindtable.server.calls import Body, address_of
from mindtable.server.openapi import described
from mindtable.server.press import Press

_TYPES = {"pdf": "application/pdf", "zip": "application/zip"}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Press(app.state.hall.config.rates)) as app.state.press:
        yield


router = APIRouter(lifespan=_lifespan)

_described = described(PrintOrder)
_described["responses"][200] = {"content": {kind: {} for kind in _TYPES.values()}}


@router.post("/api/print", response_class=Response, **_described)
async def print_deck(request: Request) -> Response:
    """A game's deck as a PDF, or as a ZIP for Tabletop Simulator."""
    body = await Body.of(request)
    order = checked(body.read(PrintOrder))
    press: Press = request.app.state.press
    data = await press.make(order, body.data, address_of(request.scope))
    suffix = "zip" if order.tabletop else "pdf"
    headers = {"Content-Disposition": f'attachment; filename="{order.game}.{suffix}"'}
    return Response(data, headers=headers, media_type=_TYPES[suffix])
