"""Off a game's straight path: calling it off, giving up, claiming it, and taking a move back."""

from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.messages import Agree
from mindtable.server.api.requests import address_of, registry_of
from mindtable.server.live.table import Sequel
from mindtable.server.model import endings, practice
from mindtable.server.model.table import Table

router = TableRouter()


@router.edit("/end", Agree)
def end(table: Table, call: Call) -> Table:
    """The host calls the game off, and nobody wins. In a rated game, every side must agree."""
    if not table.calling_off:
        table.require_host(call.caller)
    if table.called_off:
        return table
    call.live.running_game()
    if call.body.read(Agree).agree:
        return endings.call_off(table, call.seat, call.live.moved)
    return endings.keep_playing(table, call.seat)


@router.edit("/claim-win")
def claim_win(table: Table, call: Call) -> Table:
    """Every other side that has been away for five minutes, or has not moved for ten, loses."""
    call.live.running_game()
    return endings.claim(table, call.seat, call.present, call.live.stalling)


@router.edit("/concede", Agree)
def concede(table: Table, call: Call) -> Table:
    """Give the game up. A team does so once all its people agree."""
    if table.conceded == call.seat:
        return table
    call.live.running_game()
    answer = endings.concede if call.body.read(Agree).agree else endings.play_on
    return answer(table, call.seat)


@router.edit("/undo", onward=True)
def undo(table: Table, call: Call) -> Table | Sequel:
    """The only person at a table takes back their last choice. Play goes on at a new table."""
    live = call.live
    if table.next and not live.over:
        return table
    left, again, kept = practice.take_back(table, call.seat, live.running_game(), live.moves)
    registry_of(call.request).limiter.tables.spend(address_of(call.request.scope))
    return Sequel(left, again, kept, live.stints)
