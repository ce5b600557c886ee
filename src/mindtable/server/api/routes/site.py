"""What belongs to no one table."""

import asyncio

import segno
from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from mindtable.core.errors import MalformedError
from mindtable.core.parts import CardReport
from mindtable.games import GAMES, AnyRulebook, folder_of, rulebook
from mindtable.server.api import metrics, uploads
from mindtable.server.api.messages import CardFile, GameInfo, QRCode, SiteInfo, Text
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, address_of, registry_of, reply
from mindtable.server.errors import RefusedError
from mindtable.server.limits import MAX_CARDS_BYTES, MAX_QR_LENGTH
from mindtable.server.workers import card_tasks

router = APIRouter()


@router.get("/healthz")
async def health() -> Response:
    return reply({"ok": True})


@router.get("/readyz", **described(gives=dict[str, bool]))
async def readiness(request: Request) -> Response:
    """A 503 unless the database takes writes and the workers answer."""
    registry = registry_of(request)
    _, working = await asyncio.gather(registry.store.check(), registry.pools.work())
    if not working:
        raise RefusedError(503, "workers_failed", "The server's workers do not answer.")
    return reply({"ok": True})


@router.get("/metrics", include_in_schema=False)
async def prometheus(request: Request) -> Response:
    return Response(metrics.report(registry_of(request)), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/games", **described(gives=list[GameInfo]))
async def games(request: Request) -> Response:
    """The games on offer, with their table sizes, bot levels and default options."""
    outside = registry_of(request).config.outside_bots
    return reply([_game_info(rulebook(game), [*outside.get(game, ())]) for game in GAMES])


def _game_info(book: AnyRulebook, outside: list[str]) -> GameInfo:
    rules = book.read_rules(None, book.player_counts[0])
    return GameInfo(
        game=book.name,
        folder=folder_of(book.name),
        title=book.title,
        players=list(book.player_counts),
        bots=[*book.bots.levels, *outside],
        ladder=list(book.bots.ladder),
        outside=outside,
        rules=rules,
        tutorial=book.tutorial is not None,
        ratings=dict(book.bots.ratings),
        puzzles=book.puzzles is not None,
        workshop=book.workshop is not None,
        printable=book.deck is not None,
        card_sets=book.card_sets.built_in() if book.card_sets else {},
    )


@router.post("/api/cards", **described(CardFile, CardReport))
async def check_cards(request: Request) -> Response:
    """A card set's faults and warnings, and the set as files to edit."""
    body = await Body.of(request, MAX_CARDS_BYTES)
    wish = body.read(CardFile)
    book = rulebook(wish.game)
    if not book.card_sets:
        raise MalformedError(f"{book.title} takes no card set")
    job = uploads.is_packed_file(wish.cards), card_tasks.report, book.name, body.data
    report = await registry_of(request).studio.read(address_of(request.scope), *job)
    return Response(report, media_type="application/json")


@router.get("/api/site", **described(gives=SiteInfo))
async def site(request: Request) -> Response:
    """The addresses that invites should use, where the server knows them."""
    config = registry_of(request).config
    return reply(SiteInfo(config.public_url, config.lan_url))


@router.post("/api/qr", **described(Text, QRCode))
async def qr_code(request: Request) -> Response:
    """A link as a QR code. It is posted, since a private link must stay out of access logs."""
    link = (await Body.of(request)).read(Text).text
    if not (link.isascii() and 0 < len(link) <= MAX_QR_LENGTH):
        raise MalformedError(f"a link has 1 to {MAX_QR_LENGTH} ASCII characters")
    code = await asyncio.to_thread(segno.make_qr, link)
    return reply(QRCode(["".join(map(str, row)) for row in code.matrix]))
