"""A request to a table, and the replies that many of its routes share."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import getdoc

from fastapi import APIRouter, Request, Response

from mindtable.server.api.identity import Newcomer, caller_of
from mindtable.server.api.messages import Done, NextTable, Seated
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, registry_of, reply
from mindtable.server.limits import MAX_BODY_BYTES
from mindtable.server.live.table import LiveTable, Sequel
from mindtable.server.model import seating
from mindtable.server.model.places import Caller
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Ticket, digest


@dataclass(frozen=True)
class Call:
    """A request to a table that exists, with no token or with one that the table knows."""

    live: LiveTable
    caller: Caller
    body: Body
    request: Request

    @classmethod
    async def of(
        cls, request: Request, table: str, *, seated: bool = False, limit: int = MAX_BODY_BYTES
    ) -> "Call":
        live = await registry_of(request).open(table)
        caller = await caller_of(request)
        if seated:
            live.table.person(caller)
        number = live.table.place_of(caller)
        live.presence.see(caller.id)
        now = live.table
        if number is not None and seating.notice_arrivals(now, live.presence.present) is not now:
            await live.change(lambda table: seating.notice_arrivals(table, live.presence.present))
        body = await Body.of(request, limit)
        if registry_of(request).tables.get(table) is not live:  # a slow body outlasted its stay
            live = await registry_of(request).open(table)
        return cls(live, caller, body, request)

    @property
    def seat(self) -> int:
        return self.live.table.person(self.caller)[0]

    @property
    def present(self) -> frozenset[str]:
        return self.live.presence.present

    async def change(self, edit: Callable[[Table], Table | Sequel]) -> Response:
        """Makes the edit once, however often the request comes with one `Idempotency-Key`."""
        key = self.request.headers.get("idempotency-key")
        deed = f"{self.request.scope['path']} {self.caller.id} {self.body.data!r}"
        await self.live.change(edit, Ticket.issue(deed, key, b"") if key else None)
        return reply(Done(self.live.seq))


Edit = Callable[[Table, Call], Table | Sequel]


class TableRouter(APIRouter):
    def __init__(self) -> None:
        super().__init__(prefix="/api/tables/{table}")

    def edit(
        self, path: str, takes: type | None = None, *, host: bool = False, onward: bool = False
    ) -> Callable[[Edit], None]:
        """Makes a route of an edit by anyone who has a seat, or by the `host` alone.

        An `onward` edit leads to a next table, and so needs no key to be made only once.
        """

        def add(edit: Edit) -> None:
            about = described(takes, NextTable if onward else Done, token=True)

            @self.post(path, name=edit.__name__, description=getdoc(edit), **about)
            async def route(request: Request, table: str) -> Response:
                call = await Call.of(request, table, seated=True)

                def allowed(table: Table) -> Table | Sequel:
                    (table.require_host if host else table.person)(call.caller)
                    return edit(table, call)

                if not onward:
                    return await call.change(allowed)
                await call.live.change(allowed)
                return reply(NextTable(str(call.live.table.next)))

        return add


def seated_reply(live: LiveTable, newcomer: Newcomer, token: str | None) -> Response:
    """`token` is the one that the request earned, or its first sending did."""
    token = None if newcomer.is_device else token
    caller = Caller(digest(token) if token else None, newcomer.player)
    live.presence.see(caller.id)
    return reply(Seated(live.table.id, live.table.place_of(caller), token))


def record_reply(record: str | bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(record, headers=headers, media_type="application/json")
