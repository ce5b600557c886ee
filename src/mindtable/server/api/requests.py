"""Reading a request and writing its reply.

Bodies are read here and not by FastAPI, which would judge them before the table, the token and
the moment. The interface promises the opposite order.
"""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Header, Request, Response
from starlette.types import Scope

from mindtable.core.errors import MalformedError, MindtableError, located
from mindtable.core.reading import as_object, convert, parse_json, size_words
from mindtable.server.api.messages import Done, Problem, Seated
from mindtable.server.errors import RefusedError
from mindtable.server.limits import BODY_SECONDS, MAX_BODY_BYTES
from mindtable.server.live.registry import Registry
from mindtable.server.live.table import LiveTable
from mindtable.server.model import hosting
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Ticket, digest
from mindtable.server.replays.archive import Archive

T = TypeVar("T")
Key = Annotated[str | None, Header(alias="Idempotency-Key")]


@dataclass(frozen=True)
class Body:
    data: bytes

    @classmethod
    async def of(cls, request: Request, limit: int = MAX_BODY_BYTES, too_large: str = "") -> "Body":
        data = bytearray()
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in request.stream():
                    data += chunk
                    if len(data) > limit:
                        detail = f"The request is over the limit of {size_words(limit)}."
                        raise RefusedError(413, "too_large", too_large or detail)
        except TimeoutError:
            raise RefusedError(408, "too_slow", "The request's body came too slowly.") from None
        return cls(bytes(data))

    def read(self, shape: type[T]) -> T:
        with located("the request's body"):
            return convert(self._fields(), shape)

    def peek(self) -> dict[str, Any]:
        """The fields as sent; none if the body is broken."""
        with suppress(MindtableError):
            return self._fields()
        return {}

    def canonical(self) -> bytes:
        """The same bytes for the same fields, however a client orders or spaces them."""
        return json.dumps(self.peek(), sort_keys=True).encode()

    def _fields(self) -> dict[str, Any]:
        return as_object(parse_json(self.data), "it") if self.data else {}


@dataclass(frozen=True)
class Call:
    """A request to a table that exists, with no token or with one that the table knows."""

    live: LiveTable
    token_hash: str | None
    body: Body
    request: Request

    @classmethod
    async def of(cls, request: Request, table: str, *, seated: bool = False) -> "Call":
        live = await registry_of(request).open(table)
        token_hash = token_hash_of(request)
        if seated:
            live.table.person(token_hash)
        number = live.table.place_of(token_hash)
        live.presence.see(token_hash)
        if number is not None and live.table.people[number].owner and number != live.table.host:
            await live.change(lambda table: hosting.welcome_back(table, live.presence.present))
        body = await Body.of(request)
        if registry_of(request).tables.get(table) is not live:  # a slow body outlasted its stay
            live = await registry_of(request).open(table)
        return cls(live, token_hash, body, request)

    async def change(self, edit: Callable[[Table], Table], *, host: bool = False) -> Response:
        """Makes the edit once, however often the request comes with one `Idempotency-Key`."""

        def allowed(table: Table) -> Table:
            if host:
                table.require_host(self.token_hash)
            return edit(table)

        key = self.request.headers.get("idempotency-key")
        deed = f"{self.request.scope['path']} {self.token_hash} {self.body.data!r}"
        await self.live.change(allowed, Ticket.issue(deed, key, b"") if key else None)
        return reply(Done(self.live.seq))


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


def archive_of(request: Request) -> Archive:
    archive: Archive = request.app.state.archive
    return archive


def token_hash_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return digest(token.strip() if scheme.lower() == "bearer" else "")


def read_count(text: str, name: str) -> int:
    """A number of moves from an address."""
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise MalformedError(f'"{name}" must be a whole number from 0')
    return int(text)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def seated_reply(live: LiveTable, token: str) -> Response:
    return reply(Seated(live.table.id, live.table.place_of(digest(token)), token))


def refusal_reply(refusal: RefusedError) -> Response:
    return reply(Problem(refusal.code, refusal.detail), refusal.status, refusal.headers)


def reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")
