"""The site's password. It is needed to make things, and not to follow a link to one."""

import hashlib
import re
from base64 import b64decode
from contextlib import suppress
from hmac import compare_digest
from urllib.parse import parse_qs

from fastapi import Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from mindtable.server.api.identity import COOKIE_SECONDS, cookie_name
from mindtable.server.api.requests import Body, address_of, refusal_reply, registry_of
from mindtable.server.errors import RefusedError

COOKIE = "mindtable-pass"
MAX_FORM_BYTES = 4 << 10

_GUARDED_PAGES = ("/", "/metrics")
# Whoever has a table's or a replay's link was given it by someone who has the password.
_FOR_GUESTS = re.compile(
    r"/api/(tables/[^/]+/.+|replays/[^/]+/review|(tutorials|puzzles)/.+|qr|players"
    r"|(me|device)(/.+)?|clubs/[^/]+/.+)"
)

_FORM = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mindtable</title>
<link rel="icon" href="web/icon.svg">
<link rel="stylesheet" href="web/shell/ui/base.css">
<link rel="stylesheet" href="web/shell/ui/controls.css">
<link rel="stylesheet" href="web/shell/ui/page.css">
<header class="masthead">
<span class="brand"><img src="web/icon.svg" alt="">Mindtable</span>
</header>
<main class="page narrow">
<form class="panel" method="post">
<h1>A private site</h1>
<p>You need its password to start a game. To join one, open the invite link that you were sent.</p>
<div class="field">
<label for="password">Password</label>
<input id="password" type="password" name="password" autocomplete="current-password"
  required autofocus>
</div>
{complaint}
<button class="button primary">Enter</button>
<p class="help">Played here on another device?
  <a href="me/games">Enter a code or your phrase</a>.</p>
</form>
</main>
"""


class Gate:
    def __init__(self, app: ASGIApp, password: str) -> None:
        self._app = app
        self._password = password.encode()
        # The same in every process and after a restart, and slow to work back from.
        self._pass = hashlib.pbkdf2_hmac("sha256", self._password, COOKIE.encode(), 200_000).hex()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and _is_guarded(scope["method"], scope["path"]):
            try:
                app = await self._turn_away(Request(scope, receive)) or app
            except RefusedError as refusal:
                app = refusal_reply(refusal)
        await app(scope, receive, send)

    async def _turn_away(self, request: Request) -> Response | None:
        at_home = request.scope["path"] == "/"
        if at_home and request.method == "POST":
            return await self._enter(request)
        if self._admits(request):
            return None
        if at_home:  # an invited player has games and clubs to find there
            invited = cookie_name(request) in request.cookies and is_lacking(request)
            return None if invited and "password" not in request.query_params else _form()
        if request.scope["path"] != "/api/tables":
            raise _no_password()
        request.state.turned_away = True
        return None

    def _admits(self, request: Request) -> bool:
        scheme, _, sent = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "basic":
            with suppress(ValueError):
                return _is_right(request, b64decode(sent).partition(b":")[2], self._password)
        cookie = request.cookies.get(COOKIE)
        return bool(cookie and _is_right(request, cookie.encode(), self._pass.encode()))

    async def _enter(self, request: Request) -> Response:
        fields = parse_qs((await Body.of(request, MAX_FORM_BYTES)).data.decode(errors="replace"))
        try:
            if not _is_right(request, fields.get("password", [""])[0].encode(), self._password):
                return _form("That is not the password.")
        except RefusedError as refusal:
            return _form(refusal.detail, refusal.status)
        home = Response(status_code=303, headers={"Location": "./"})
        secure = request.scope["scheme"] == "https"
        # With no path, it is for the folder that a proxy serves the site under.
        home.set_cookie(COOKIE, self._pass, COOKIE_SECONDS, path=None, secure=secure, httponly=True)
        return home


def is_lacking(request: Request) -> bool:
    """For the page to go by. A wrong cookie is found out only where it matters, as a guess."""
    return bool(registry_of(request).config.password) and COOKIE not in request.cookies


def require(request: Request) -> None:
    """The gate leaves it to `POST /api/tables`, since a club's member needs no password there."""
    if getattr(request.state, "turned_away", False):
        raise _no_password()


def _no_password() -> RefusedError:
    detail = "This site is private. Enter its password on the home page."
    return RefusedError(401, "no_password", detail)


def _is_guarded(method: str, path: str) -> bool:
    return path in _GUARDED_PAGES if method in ("GET", "HEAD") else not _FOR_GUESTS.fullmatch(path)


def _is_right(request: Request, sent: bytes, wanted: bytes) -> bool:
    """An address that has run out of guesses is refused even when it is right."""
    guesses, address = registry_of(request).limiter.guesses, address_of(request.scope)
    guesses.spend(address)
    if right := compare_digest(sent, wanted):
        guesses.refund(address)
    return right


def _form(complaint: str = "", status: int = 401) -> Response:
    page = _FORM.format(complaint=complaint and f'<p class="caution" role="alert">{complaint}</p>')
    return Response(page, status, {"Cache-Control": "no-store"}, "text/html")
