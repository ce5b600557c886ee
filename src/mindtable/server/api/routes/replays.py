"""Replays and their reviews. They need no token: a finished game has no secrets."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from mindtable.core.coaching import Verdict
from mindtable.core.errors import located
from mindtable.core.reading import size_words
from mindtable.server.api.calls import record_reply, seated_reply
from mindtable.server.api.identity import PAGE_HEADER, Newcomer
from mindtable.server.api.messages import ReviewWish, Seated, Try, Uploaded
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import (
    Body,
    Key,
    address_of,
    archive_of,
    read_count,
    registry_of,
    reply,
)
from mindtable.server.errors import wrong_moment
from mindtable.server.limits import MAX_STUDIED_MOVES, MAX_UPLOAD_BYTES
from mindtable.server.model import practice
from mindtable.server.replays import frames
from mindtable.server.replays.archive import Replay
from mindtable.server.replays.reviews import Progress, Reviews, coach_of
from mindtable.server.workers import tasks

router = APIRouter(prefix="/api/replays")


@router.post("", **described(dict[str, Any], Uploaded))
async def upload(request: Request) -> Response:
    """Keep a record file, finished or not. A bad one is refused as by `mindtable replay`."""
    too_large = f"the file is too large: the limit is {size_words(MAX_UPLOAD_BYTES)}"
    body = await Body.of(request, MAX_UPLOAD_BYTES, too_large)
    return reply(Uploaded(await archive_of(request).upload(body.data, address_of(request.scope))))


@router.get("/{replay}", **described(gives=frames.Playback))
async def watch(request: Request, replay: str, seat: str | None = None) -> Response:
    """A finished table's game or an uploaded one, move by move, as `seat` saw it."""
    archive = archive_of(request)
    found = await archive.find(replay)
    eyes = None if seat is None else read_count(seat, "seat")
    compress = "gzip" in request.headers.get("accept-encoding", "")
    data = await archive.work(
        address_of(request.scope), frames.play_back, found, found.link, eyes, compress, found.faces
    )
    headers = {"Content-Encoding": "gzip"} if compress else None
    return Response(data, headers=headers, media_type="application/json")


@router.get("/{replay}/record", **described(gives=dict[str, Any]))
async def record(request: Request, replay: str) -> Response:
    """The game as a record file."""
    archive = archive_of(request)
    found = await archive.find(replay)
    text = await archive.work(address_of(request.scope), frames.as_file, found)
    return record_reply(text, f"{found.book.name}-{found.link}")


@router.get("/{replay}/view", **described(gives=dict[str, Any]))
async def view(request: Request, replay: str, at: str = "", seat: str = "") -> Response:
    """What `seat` knew after `at` moves, with the moves that were legal."""
    archive = archive_of(request)
    found = await archive.find(replay)
    place = read_count(at, "at"), read_count(seat, "seat")
    data = await archive.work(address_of(request.scope), frames.view_at, found, *place)
    return Response(data, media_type="application/json")


@router.post("/{replay}/review", **described(ReviewWish, Progress))
async def review(request: Request, replay: str) -> Response:
    """Ask for the game's review. Ask again to follow its progress, until it is `done`."""
    reviews: Reviews = request.app.state.reviews
    found = await archive_of(request).find(replay)
    wish = (await Body.of(request)).read(ReviewWish)
    return reply(await reviews.ask(found, address_of(request.scope), wish.seat))


@router.post("/{replay}/tries", **described(Try, Verdict))
async def judge(request: Request, replay: str) -> Response:
    """The coach's verdict on a move that could have been made. It is not played."""
    archive, pool = archive_of(request), registry_of(request).bot_pool
    found = await archive.find(replay)
    coach_of(found)
    wish = (await Body.of(request)).read(Try)
    _require_studied(found, wish.at, "A move can be tried")
    with located(f"move {wish.at + 1}"):
        move = found.book.read_move(wish.move)
    if PAGE_HEADER in request.headers:  # a page says so, and a program waits
        pool.require_ready(found.book)
    asked = tasks.judge, await archive.record(found), wish.at, move
    data = await pool.run_coach(address_of(request.scope), found.book, *asked)
    return Response(data, media_type="application/json")


def _require_studied(replay: Replay, at: int, deed: str) -> None:
    if MAX_STUDIED_MOVES < at <= replay.length:
        detail = f"{deed} only within a game's first {MAX_STUDIED_MOVES:,} moves."
        raise wrong_moment("too_long", detail)


@router.post("/{replay}/tables", **described(practice.Attempt, Seated))
async def try_it(request: Request, replay: str, key: Key = None) -> Response:
    """Make a table that plays on from one of the game's positions, with bots in the other seats."""
    registry, archive, address = (
        registry_of(request),
        archive_of(request),
        address_of(request.scope),
    )
    found = await archive.find(replay)
    body = await Body.of(request)
    wish = body.read(practice.Attempt)
    _require_studied(found, wish.at, "A table can start")
    registry.limiter.tables.spend(address)
    owners = {} if found.uploaded else (await registry.open(found.id)).owners()
    record = msgspec.json.decode(await archive.work(address, frames.cut, found, wish.at))
    host = await Newcomer.of(request, f"try {replay}", key, body.canonical())
    table = practice.table_for(record, owners, wish, host.caller, registry.config.outside_bots)
    stints = practice.earlier_stints(record, owners)
    live, token = await registry.add(table, host.ticket, record["moves"], stints)
    return seated_reply(live, host, token)
