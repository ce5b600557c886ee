"""Puzzles: the site's own, and the sure things that someone missed in a game of theirs."""

import re
from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response

from mindtable.games import GAMES, rulebook
from mindtable.server.api.messages import Answer
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, address_of, archive_of, read_count, reply
from mindtable.server.errors import RefusedError
from mindtable.server.limits import MAX_STUDIED_MOVES
from mindtable.server.replays import puzzles

router = APIRouter(prefix="/api")

_ID = re.compile(r"([1-9][0-9]{0,6})|([a-z0-9]+)-([0-9]{1,6})-([a-z]+)")


def _no_puzzle() -> RefusedError:
    return RefusedError(404, "no_puzzle", "There is no puzzle at this link.")


def _require_puzzles(game: str) -> None:
    if game not in GAMES or rulebook(game).puzzles is None:
        raise _no_puzzle()


@router.get("/puzzles/{game}", **described(gives=puzzles.Shelf))
async def shelf(game: str) -> Response:
    """A game's puzzles by difficulty and by theme, and that of the day, by UTC."""
    _require_puzzles(game)
    return reply(puzzles.shelf(game, datetime.now(UTC).date()))


@router.post("/puzzles/{game}/{puzzle}", **described(Answer, puzzles.Attempt))
async def attempt(request: Request, game: str, puzzle: str) -> Response:
    """A puzzle as it stands after all your moves so far."""
    _require_puzzles(game)
    archive, match = archive_of(request), _ID.fullmatch(puzzle)
    if match is None or int(match[1] or 0) > len(puzzles.bank(game)):
        raise _no_puzzle()
    if match[1]:
        record, at, kind, *_ = puzzles.bank(game)[int(match[1]) - 1]
    else:
        replay, at, kind = await archive.find(match[2]), int(match[3]), match[4]
        if replay.book.name != game or at > min(replay.length, MAX_STUDIED_MOVES):
            raise _no_puzzle()
        record = await archive.record(replay)
    answer = (await Body.of(request)).read(Answer)
    job = puzzles.attempt, record, at, kind, answer.moves, answer.give_up, answer.clue
    if not (data := await archive.run(address_of(request.scope), *job)):
        raise _no_puzzle()
    return Response(data, media_type="application/json")


@router.get("/replays/{replay}/puzzles", **described(gives=list[puzzles.Missed]))
async def missed(request: Request, replay: str, seat: str = "") -> Response:
    """The sure things that a seat passed over."""
    archive = archive_of(request)
    found, eyes = await archive.find(replay), read_count(seat, "seat")
    if found.book.puzzles is None or found.length > MAX_STUDIED_MOVES:
        return reply([])
    data = await archive.work(
        address_of(request.scope), puzzles.passed_over, found, found.link, eyes
    )
    return Response(data, media_type="application/json")
