"""The browser client: one page for every address, its files, and the games' rules and art."""

import hashlib

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from mindtable.core.rules_text import read_rules_text
from mindtable.games import GAMES, rulebook
from mindtable.server.api import client
from mindtable.server.api.requests import reply
from mindtable.server.errors import RefusedError

# The folder of each page, by the first part of its address.
PAGES = {
    "t": "invite",
    "tv": "television",
    "replay": "replay",
    "learn": "tutorial",
    "me": "player",
    "c": "club",
    "rules": "rules",
    "puzzles": "puzzle",
    "workshop": "workshop",
}

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
def home() -> Response:
    return HTMLResponse(client.page(".", "home"))


@router.get("/rules/{game}.json")
def rules_text(game: str) -> Response:
    if game not in GAMES:
        raise RefusedError(404, "not_found", "There is no such game.")
    file = rulebook(game).rules_text
    return reply(read_rules_text(file) if file else [])


def inner_page(request: Request) -> Response:
    return HTMLResponse(client.page("..", PAGES[request.scope["route"].path.split("/")[1]]))


for _section in PAGES:
    router.add_api_route(f"/{_section}/{{name}}", inner_page, methods=["GET", "HEAD"])


def not_found(path: str) -> Response:
    """The nearest page, for a browser at an address that leads nowhere."""
    root = "/".join([".."] * min(path.count("/") - 1, 20)) or "."
    return HTMLResponse(client.page(root, PAGES.get(path.split("/")[1], "home")), 404)


@router.get(f"/web-{client.version()}/{{name:path}}.css")
async def style_sheet(name: str) -> Response:
    if (text := client.styles().get(f"{name}.css")) is None:
        raise RefusedError(404, "not_found", "There is no such style sheet.")
    return Response(text, media_type="text/css")


@router.get(f"/web-{client.version()}/{{name:path}}.js")
async def script(name: str) -> Response:
    if (text := client.scripts().get(f"{name}.js")) is None:
        raise RefusedError(404, "not_found", "There is no such script.")
    return Response(text, media_type="text/javascript")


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
