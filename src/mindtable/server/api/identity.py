"""Who a request is from, and which club it is for. Wrong guesses at either are limited."""

import re
from collections.abc import Callable
from typing import TypeVar

from fastapi import Request
from sqlalchemy import Connection

from mindtable.server.api.requests import address_of, registry_of
from mindtable.server.errors import RefusedError
from mindtable.server.model.keys import key_hash
from mindtable.server.storage import clubs, players

HEADER = "Mindtable-Player"

T = TypeVar("T")


async def guess(request: Request, look_up: Callable[[Connection], T | None]) -> T | None:
    """An address that has run out of guesses is refused even when it is right."""
    registry, address = registry_of(request), address_of(request.scope)
    guesses = registry.limiter.secrets
    guesses.spend(address)
    guesses.refund(address)
    if (found := await registry.store.transact(look_up)) is None:
        guesses.spend(address)
    return found


async def player_if_any(request: Request) -> str | None:
    if (key := request.headers.get(HEADER)) is None:
        return None
    if player := await guess(request, lambda connection: players.find(connection, key_hash(key))):
        return player
    raise players.unknown_player()


async def player_of(request: Request) -> str:
    if player := await player_if_any(request):
        return player
    raise RefusedError(401, "no_player", f"Send your key as the header {HEADER}.")


async def club_at(request: Request, link: str) -> clubs.Club:
    plain = link if re.fullmatch("[a-z0-9]{1,40}", link) else ""
    if club := await guess(request, lambda connection: clubs.find(connection, plain)):
        return club
    raise RefusedError(404, "no_club", "There is no club at this link. It may have been replaced.")
