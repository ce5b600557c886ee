"""Designers' pictures. Each is made afresh as it comes, and is never served as it was sent."""

import re

from fastapi import APIRouter, Request, Response

from mindtable.core.workshop import PHOTO
from mindtable.server.api import uploads
from mindtable.server.api.downloads import described_file, fetch_pictures
from mindtable.server.api.identity import player_of
from mindtable.server.api.messages import Picture
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import address_of, registry_of, reply
from mindtable.server.errors import RefusedError
from mindtable.server.storage import card_sets, pictures

CACHE_SECONDS = 86400  # a deleted picture must not stay in a browser for long

router = APIRouter()


@router.post("/api/pictures", **described(bytes, Picture, player=True))
async def upload(request: Request) -> Response:
    """Keep a PNG, JPEG or WebP as a square picture, for a card's `photo`."""
    registry, address = registry_of(request), address_of(request.scope)
    player, store = await player_of(request), registry.store
    registry.limiter.pictures.spend(address)
    await store.transact(lambda c: pictures.require_room(c, player, 1))
    async with uploads.raw_file(request) as sent:
        data = await registry.studio.photo(address, sent)
    space = registry.config.workshop_bytes
    photo = await store.transact(lambda c: card_sets.add_picture(c, player, data, space))
    return reply(Picture(photo))


@router.get("/pictures/{photo}.jpg", **described_file(["jpg"]))
async def picture(request: Request, photo: str) -> Response:
    """A kept picture. Its id is too long to guess."""
    if not (re.fullmatch(PHOTO, photo) and (found := await fetch_pictures(request, {photo}))):
        raise RefusedError(404, "not_found", "There is no such picture.")
    headers = {"Cache-Control": f"private, max-age={CACHE_SECONDS}"}
    return Response(found[photo], headers=headers, media_type="image/jpeg")
