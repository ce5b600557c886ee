"""What the host can do about other people, before, during and after a game."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from mindtable.server.api.calls import Call
from mindtable.server.api.messages import AnswerKnock, Done, Mute, Name, Sit
from mindtable.server.api.openapi import described
from mindtable.server.model import door, hosting, seating
from mindtable.server.model.table import Table

router = APIRouter(prefix="/api/tables/{table}")


async def _as_host(request: Request, table: str, edit: Callable[[Table, Call], Table]) -> Response:
    call = await Call.of(request, table, seated=True)

    def while_current(table: Table) -> Table:
        call.live.require_current()
        return edit(table, call)

    return await call.change(while_current, host=True)


@router.post("/host", **described(Sit, Done, token=True))
async def hand_over(request: Request, table: str) -> Response:
    """The host hands the role to another person."""
    return await _as_host(
        request, table, lambda t, call: hosting.hand_over(t, call.body.read(Sit).seat)
    )


@router.post("/admit", **described(AnswerKnock, Done, token=True))
async def admit(request: Request, table: str) -> Response:
    """The host gives a latecomer any seat but a present person's, or turns them away.

    A person's hand in play also takes the same word from one of their teammates, if any is present.
    """
    call = await Call.of(request, table, seated=True)
    live = call.live

    def edit(table: Table) -> Table:
        by, _ = table.person(call.caller)
        if not any(guest.offer for guest in table.waiting):
            table.require_host(call.caller)
        live.require_current()
        wish = call.body.read(AnswerKnock)
        guest = door.latecomer(table, wish.latecomer)
        if wish.seat not in (None, table.seat_named(guest.was)):
            live.require_unfinished()
        return door.answer(table, by, guest, wish.seat, call.present, live.in_play)

    return await call.change(edit)


@router.post("/remove", **described(Sit, Done, token=True))
async def remove(request: Request, table: str) -> Response:
    """The host frees a seat. Its token stops working. During a game a bot takes the seat."""

    def edit(table: Table, call: Call) -> Table:
        call.live.require_unfinished()
        return seating.remove(table, call.body.read(Sit).seat)

    return await _as_host(request, table, edit)


@router.post("/pardon", **described(Name, Done, token=True))
async def pardon(request: Request, table: str) -> Response:
    """The host lets someone who was removed ask for a seat again."""
    return await _as_host(
        request, table, lambda t, call: hosting.pardon(t, call.body.read(Name).name)
    )


@router.post("/mute", **described(Mute, Done, token=True))
async def mute(request: Request, table: str) -> Response:
    """The host takes away a person's chat, or gives it back."""

    def edit(table: Table, call: Call) -> Table:
        wish = call.body.read(Mute)
        return hosting.mute(table, wish.seat, wish.muted)

    return await _as_host(request, table, edit)
