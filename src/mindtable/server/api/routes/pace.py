"""How fast a game runs: the bots' speed, timers, pausing and skipping."""

import msgspec
from msgspec.structs import replace

from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.messages import Hold, NewPace, Pause, Skip
from mindtable.server.errors import wrong_moment
from mindtable.server.model import play
from mindtable.server.model.table import Table

router = TableRouter()


@router.edit("/pace", NewPace, host=True)
def pace(table: Table, call: Call) -> Table:
    """The host sets the bots' speed, the turn timer, or the grace time of an absent person."""
    changes = msgspec.to_builtins(call.body.read(NewPace))
    return play.set_pace(table, replace(table.pace, **changes))


@router.edit("/pause", Pause)
def pause(table: Table, call: Call) -> Table:
    """Anyone with a seat pauses the game, or resumes it."""
    call.live.running_game()
    if call.body.read(Pause).paused:
        return play.pause(table, call.seat)
    return play.resume(table, call.seat, call.live.moved_at)


@router.edit("/hold", Hold)
def hold(table: Table, call: Call) -> Table:
    """A lone person has the bots put off their next move, or lets them go on."""
    call.live.running_game()
    table.require_alone("not_alone")
    return replace(table, held_at=call.live.seq if call.body.read(Hold).held else None)


@router.edit("/skip", Skip)
def skip(table: Table, call: Call) -> Table:
    """Let the bots play with no pauses: to the end, or to a lone person's next decision."""
    if "until" in call.body.peek() and call.body.read(Skip).until == "turn":
        call.live.running_game()
        table.require_alone("cannot_skip")
        return replace(table, hurried_at=call.live.seq, held_at=None, paused=False)
    if not (table.skipping or call.live.can_skip()):
        raise wrong_moment("cannot_skip", "You can skip only when just bots are left to play.")
    return replace(table, skipping=True, paused=False)
