"""Decks to download."""

from functools import partial

from fastapi import APIRouter, Request, Response

from mindtable.printing import PrintOrder, checked
from mindtable.server.api.downloads import described_file, download, fetch_pictures
from mindtable.server.api.requests import Body, address_of, registry_of
from mindtable.server.limits import MAX_CARDS_BYTES
from mindtable.server.model.drafts import photos_in
from mindtable.server.workers.decks import Decks

router = APIRouter()


@router.post("/api/print", **described_file(["pdf", "zip"], PrintOrder))
async def print_deck(request: Request) -> Response:
    """A game's deck as a PDF, or as a ZIP for Tabletop Simulator.

    A card whose `photo` is no longer kept has its emblem, as at a table.
    """
    body = await Body.of(request, MAX_CARDS_BYTES)
    order = checked(body.read(PrintOrder))
    decks: Decks = request.app.state.decks
    address = address_of(request.scope)
    registry_of(request).limiter.decks.spend(address)
    wanted = photos_in(order.cards.get("cards") if isinstance(order.cards, dict) else None)
    made = decks.deck(order, body.data, address, partial(fetch_pictures, request, wanted))
    return await download(made, order.game, "zip" if order.tabletop else "pdf")
