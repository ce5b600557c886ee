"""The tutorials. They need no token: every learner plays the same prepared game."""

from fastapi import APIRouter, Request, Response

from mindtable.server.api.messages import Done, Play
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, read_count, reply
from mindtable.server.model.snapshot import Snapshot
from mindtable.server.replays.tutorial import Tutorial

router = APIRouter(prefix="/api/tutorials")


@router.get("/{game}", **described(gives=Snapshot))
async def look_at_tutorial(game: str, seq: str = "0") -> Response:
    """The prepared game after `seq` moves, as the learner's seat sees it."""
    return reply(Tutorial(game).snapshot(read_count(seq, "seq")))


@router.post("/{game}/moves", **described(Play, Done))
async def play_in_tutorial(request: Request, game: str) -> Response:
    """Accept a move if it is legal, and is the prepared game's next. Nothing is stored."""
    tutorial = Tutorial(game)
    wish = (await Body.of(request)).read(Play)
    tutorial.judge(wish.seq, wish.move)
    return reply(Done(wish.seq + 1))
