"""What the host can do about other people, before, during and after a game."""

from mindtable.server.api.calls import Call, TableRouter
from mindtable.server.api.messages import AnswerKnock, Mute, Name, Sit
from mindtable.server.model import door, hosting, seating
from mindtable.server.model.table import Table

router = TableRouter()


@router.edit("/host", Sit, host=True)
def hand_over(table: Table, call: Call) -> Table:
    """The host hands the role to another person."""
    call.live.require_current()
    return hosting.hand_over(table, call.body.read(Sit).seat)


@router.edit("/admit", AnswerKnock)
def admit(table: Table, call: Call) -> Table:
    """The host gives a latecomer any seat but a present person's, or turns them away.

    A person's hand in play also takes the same word from one of their teammates, if any is present.
    """
    if not any(guest.offer for guest in table.waiting):
        table.require_host(call.caller)
    call.live.require_current()
    wish = call.body.read(AnswerKnock)
    guest = door.latecomer(table, wish.latecomer)
    if wish.seat not in (None, table.seat_named(guest.was)):
        call.live.require_unfinished()
    return door.answer(table, call.seat, guest, wish.seat, call.present, call.live.in_play)


@router.edit("/remove", Sit, host=True)
def remove(table: Table, call: Call) -> Table:
    """The host frees a seat. Its token stops working. During a game a bot takes the seat."""
    call.live.require_unfinished()
    return seating.remove(table, call.body.read(Sit).seat)


@router.edit("/pardon", Name, host=True)
def pardon(table: Table, call: Call) -> Table:
    """The host lets someone who was removed ask for a seat again."""
    call.live.require_current()
    return hosting.pardon(table, call.body.read(Name).name)


@router.edit("/mute", Mute, host=True)
def mute(table: Table, call: Call) -> Table:
    """The host takes away a person's chat, or gives it back."""
    call.live.require_current()
    wish = call.body.read(Mute)
    return hosting.mute(table, wish.seat, wish.muted)
