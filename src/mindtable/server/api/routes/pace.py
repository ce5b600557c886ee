"""How fast a game runs: the bots' speed, timers, pausing and skipping."""

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from mindtable.server.api.calls import Call
from mindtable.server.api.messages import Done, Hold, NewPace, Pause, Skip
from mindtable.server.api.openapi import described
from mindtable.server.errors import wrong_moment
from mindtable.server.model import play
from mindtable.server.model.table import Table

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/pace", **described(NewPace, Done, token=True))
async def pace(request: Request, table: str) -> Response:
    """The host sets the bots' speed, the turn timer, or the grace time of an absent person."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        changes = msgspec.to_builtins(call.body.read(NewPace))
        return play.set_pace(table, replace(table.pace, **changes))

    return await call.change(edit, host=True)


@router.post("/pause", **described(Pause, Done, token=True))
async def pause(request: Request, table: str) -> Response:
    """Anyone with a seat pauses the game, or resumes it."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        seat, _ = table.person(call.caller)
        call.live.running_game()
        if call.body.read(Pause).paused:
            return play.pause(table, seat)
        return play.resume(table, seat, call.live.moved_at)

    return await call.change(edit)


@router.post("/hold", **described(Hold, Done, token=True))
async def hold(request: Request, table: str) -> Response:
    """A lone person has the bots put off their next move, or lets them go on."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        call.live.running_game()
        table.require_alone("not_alone")
        return replace(table, held_at=call.live.seq if call.body.read(Hold).held else None)

    return await call.change(edit)


@router.post("/skip", **described(Skip, Done, token=True))
async def skip(request: Request, table: str) -> Response:
    """Let the bots play with no pauses: to the end, or to a lone person's next decision."""
    call = await Call.of(request, table, seated=True)

    def edit(table: Table) -> Table:
        if "until" in call.body.peek() and call.body.read(Skip).until == "turn":
            call.live.running_game()
            table.require_alone("cannot_skip")
            return replace(table, hurried_at=call.live.seq, held_at=None, paused=False)
        if not (table.skipping or call.live.can_skip()):
            raise wrong_moment("cannot_skip", "You can skip only when just bots are left to play.")
        return replace(table, skipping=True, paused=False)

    return await call.change(edit)
