"""The browser client: one page for every address, its files, and the games' rules and art."""

import hashlib
import mimetypes
from pathlib import Path

from fastapi import APIRouter, Request, Response

from mindtable.core.rules_text import read_rules_text
from mindtable.games import GAMES, rulebook
from mindtable.server.api.requests import reply
from mindtable.server.errors import RefusedError

WEB = Path(__file__).parents[3] / "web"

# Windows takes these from its registry, where other programs often set them wrong.
for _suffix, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}.items():
    mimetypes.add_type(_type, _suffix)

router = APIRouter(include_in_schema=False)


def _page(root: str) -> Response:
    # Addresses are relative, so that a proxy may serve the site under any path.
    html = (WEB / "index.html").read_text(encoding="utf-8")
    return Response(html.replace("{root}", root), media_type="text/html")


@router.api_route("/", methods=["GET", "HEAD"])
def home() -> Response:
    return _page(".")


@router.get("/rules/{game}.json")
def rules_text(game: str) -> Response:
    if game not in GAMES:
        raise RefusedError(404, "not_found", "There is no such game.")
    file = rulebook(game).rules_text
    return reply(read_rules_text(file) if file else [])


@router.api_route("/t/{name}", methods=["GET", "HEAD"])
@router.api_route("/replay/{name}", methods=["GET", "HEAD"])
@router.api_route("/learn/{name}", methods=["GET", "HEAD"])
@router.api_route("/rules/{name}", methods=["GET", "HEAD"])
def inner_page() -> Response:
    return _page("..")


def not_found(path: str) -> Response:
    """The home page, for a browser at an address that leads nowhere."""
    page = _page("/".join([".."] * min(path.count("/") - 1, 20)) or ".")
    page.status_code = 404
    return page


@router.get("/art/{game}/{name}.svg")
def art(request: Request, game: str, name: str) -> Response:
    pictures = rulebook(game).art if game in GAMES else None
    picture = pictures.draw(name) if pictures else None
    if picture is None:
        raise RefusedError(404, "not_found", "There is no such picture.")
    tag = f'"{hashlib.sha256(picture.encode()).hexdigest()[:16]}"'
    headers = {"ETag": tag, "Cache-Control": "max-age=3600"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(picture, media_type="image/svg+xml", headers=headers)
