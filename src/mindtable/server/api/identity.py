"""Who a request is from: a token's holder, a program with a key, or a device with its cookie."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from fastapi import Request, Response
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from mindtable.core.errors import MalformedError
from mindtable.server.api.requests import address_of, registry_of
from mindtable.server.errors import RefusedError, another_player, signed_out
from mindtable.server.model.keys import key_hash
from mindtable.server.model.places import Caller
from mindtable.server.model.tokens import Ticket, digest, is_id
from mindtable.server.storage import clubs, devices, players

HEADER = "Mindtable-Player"
PAGE_HEADER = "Mindtable-Page"
"""The site's path as the page sees it. Another site's page cannot send it."""
AS_HEADER = "Mindtable-As"
"""The player whom the page shows, which another tab may since have changed."""
COOKIE_SECONDS = 400 * 86400  # the longest that browsers allow

T = TypeVar("T")


class SignIn(NamedTuple):
    player: str
    proof: str
    """The hash of the key, or of the cookie."""
    device: str | None


def site_of(request: HTTPConnection) -> devices.Site:
    site: devices.Site = request.app.state.site
    return site


def cookie_name(request: HTTPConnection) -> str:
    return f"mindtable-{site_of(request).id}"


def set_cookie(request: Request, response: Response, secret: str | None) -> Response:
    """With no `secret`, it is removed."""
    response.set_cookie(
        cookie_name(request),
        secret or "",
        COOKIE_SECONDS if secret else 0,
        path=page_path(request),
        secure=request.scope["scheme"] == "https",
        httponly=True,
        samesite="lax",
    )
    return response


def page_path(request: Request) -> str:
    """Only the page is given a cookie, so that a program with a jar can still fill many seats."""
    require_own_origin(request)
    path = request.headers.get(PAGE_HEADER, "")
    if not re.fullmatch(r"/[\w%./~@:+-]{0,200}", path, re.ASCII):
        raise MalformedError(f"that is for the site's own page, which sends {PAGE_HEADER}")
    return path


def require_own_origin(request: HTTPConnection) -> None:
    """A browser sends the cookie for any page on the same host, whatever its port."""
    origin, headers = request.headers.get("origin"), request.headers
    # Some browsers give a page's own origin as null, when it sends no referrer.
    if origin is None or (origin == "null" and PAGE_HEADER in headers):
        return
    public = urlsplit(registry_of(request).config.public_url or "").netloc
    own = headers.get("host"), headers.get("x-forwarded-host"), public
    if origin.partition("://")[2].lower() not in {it.lower() for it in own if it}:
        detail = "That came from another site. Behind a proxy, the server needs --public-url."
        raise RefusedError(403, "wrong_origin", detail)


async def guess(request: HTTPConnection, look_up: Callable[[Connection], T | None]) -> T | None:
    """An address that has run out of guesses is refused even when it is right."""
    registry, address = registry_of(request), address_of(request.scope)
    guesses = registry.limiter.secrets
    guesses.spend(address)
    guesses.refund(address)
    if (found := await registry.store.transact(look_up)) is None:
        guesses.spend(address)
    return found


async def device_of(request: HTTPConnection) -> SignIn | None:
    """A cookie is too long to guess, so a dead one costs its address nothing."""
    if not (secret := request.cookies.get(cookie_name(request))):
        return None
    require_own_origin(request)
    proof = digest(secret)
    if device := await registry_of(request).store.transact(lambda c: devices.find(c, proof)):
        if request.headers.get(AS_HEADER, device.player) != device.player:
            raise another_player()
        return SignIn(device.player, proof, device.id)
    raise signed_out()


async def sign_in_if_any(request: HTTPConnection) -> SignIn | None:
    if (key := request.headers.get(HEADER)) is None:
        return await device_of(request)
    proof = key_hash(key)
    if player := await guess(request, lambda connection: players.find(connection, proof)):
        return SignIn(player, proof, None)
    raise players.unknown_player()


async def sign_in_of(request: Request) -> SignIn:
    if found := await sign_in_if_any(request):
        return found
    raise _no_player(request)


def _no_player(request: Request) -> RefusedError:
    if PAGE_HEADER in request.headers:
        detail = "This site needs a cookie to know you by. Allow its cookies, and try again."
        return RefusedError(401, "no_player", detail)
    return RefusedError(401, "no_player", f"Send your key as the header {HEADER}.")


async def player_if_any(request: Request) -> str | None:
    found = await sign_in_if_any(request)
    return found.player if found else None


async def player_of(request: Request) -> str:
    return (await sign_in_of(request)).player


async def caller_of(request: Request) -> Caller:
    """A token comes first, so that one player's program can hold several seats."""
    if (header := request.headers.get("authorization")) is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":
            return Caller(digest(token.strip()))
        # With a key or a cookie, it is the site's password or a proxy's.
        if not (HEADER in request.headers or request.cookies.get(cookie_name(request))):
            return Caller(digest(""))
    player = await player_if_any(request)
    if player is None and request.method == "POST" and PAGE_HEADER in request.headers:
        raise _no_player(request)
    return Caller(player=player)


class Newcomer(NamedTuple):
    """Someone who asks for a place. A program gets a token for it, and a device needs none."""

    ticket: Ticket
    player: str | None
    is_device: bool

    @classmethod
    async def of(cls, request: Request, route: str, key: str | None, body: bytes) -> "Newcomer":
        found = await sign_in_if_any(request)
        if found is None and PAGE_HEADER in request.headers:  # a token would be lost on a reload
            raise _no_player(request)
        if found and found.device:
            return cls(Ticket.issue(f"{route} {found.player}", key, body), found.player, True)
        return cls(Ticket.issue(route, key, body), found.player if found else None, False)

    @property
    def caller(self) -> Caller:
        return Caller(None if self.is_device else digest(self.ticket.token), self.player)


async def club_at(request: Request, link: str) -> clubs.Club:
    plain = link if is_id(link) else ""
    if club := await guess(request, lambda connection: clubs.find(connection, plain)):
        return club
    raise clubs.no_club()
