"""Replays and their reviews. They need no token: a finished game has no secrets."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Any

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response

from mindtable.core.reading import size_words
from mindtable.server import reel, trying
from mindtable.server.archive import Archive
from mindtable.server.calls import Body, Key, address_of, hall_of, read_count, reply, seated_reply
from mindtable.server.errors import wrong_moment
from mindtable.server.limits import MAX_STUDIED_MOVES, MAX_UPLOAD_BYTES
from mindtable.server.messages import Seated
from mindtable.server.openapi import described
from mindtable.server.reviews import Progress, Reviews
from mindtable.server.tokens import Ticket, digest


class Uploaded(msgspec.Struct):
    replay: str


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    hall = app.state.hall
    with (
        closing(Archive(hall)) as app.state.archive,
        closing(Reviews(hall.store, app.state.archive, hall.config.rates)) as app.state.reviews,
    ):
        yield


router = APIRouter(prefix="/api/replays", lifespan=_lifespan)


def _archive(request: Request) -> Archive:
    archive: Archive = request.app.state.archive
    return archive


@router.post("", **described(dict[str, Any], Uploaded))
async def upload(request: Request) -> Response:
    """Keep a record file, finished or not. A bad one is refused as by `mindtable replay`."""
    too_large = f"the file is too large: the limit is {size_words(MAX_UPLOAD_BYTES)}"
    body = await Body.of(request, MAX_UPLOAD_BYTES, too_large)
    return reply(Uploaded(await _archive(request).upload(body.data, address_of(request.scope))))


@router.get("/{replay}", **described(gives=reel.Reel))
async def watch(request: Request, replay: str, seat: str | None = None) -> Response:
    """A finished table's game or an uploaded one, move by move, as `seat` saw it."""
    archive = _archive(request)
    record = await archive.record(await archive.find(replay))
    eyes = None if seat is None else read_count(seat, "seat")
    compress = "gzip" in request.headers.get("accept-encoding", "")
    data = await archive.work(address_of(request.scope), reel.film, record, eyes, compress)
    headers = {"Content-Encoding": "gzip"} if compress else None
    return Response(data, headers=headers, media_type="application/json")


@router.post("/{replay}/review", **described(gives=Progress))
async def review(request: Request, replay: str) -> Response:
    """Ask for the game's review. Ask again to follow its progress, until it is `done`."""
    reviews: Reviews = request.app.state.reviews
    return reply(await reviews.ask(await _archive(request).find(replay), address_of(request.scope)))


@router.post("/{replay}/tables", **described(trying.Attempt, Seated))
async def try_it(request: Request, replay: str, key: Key = None) -> Response:
    """Make a table that plays on from one of the game's positions, with bots in the other seats."""
    hall, archive, address = hall_of(request), _archive(request), address_of(request.scope)
    found = await archive.find(replay)
    body = await Body.of(request)
    wish = body.read(trying.Attempt)
    if MAX_STUDIED_MOVES < wish.at <= found.length:
        detail = f"A table can start only within a game's first {MAX_STUDIED_MOVES:,} moves."
        raise wrong_moment("too_long", detail)
    hall.limiter.tables.spend(address)
    played = await archive.work(address, reel.cut, await archive.record(found), wish.at)
    record = msgspec.json.decode(played)
    ticket = Ticket.issue(f"try {replay}", key, body.canonical())
    table = trying.table_for(record, wish, digest(ticket.token))
    return seated_reply(*await hall.found(table, ticket, record["moves"]))
