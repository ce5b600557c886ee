"""Reading a request and writing its reply.

Bodies are read here and not by FastAPI, which would judge them before the table, the token and
the moment. The interface promises the opposite order.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from fastapi import Request, Response

from mindtable.core.errors import MindtableError, located
from mindtable.core.reading import as_object, convert, parse_json, size_words
from mindtable.server.errors import RefusedError
from mindtable.server.limits import MAX_BODY_BYTES
from mindtable.server.live import LiveTable
from mindtable.server.tokens import digest

T = TypeVar("T")


@dataclass(frozen=True)
class Body:
    data: bytes

    @classmethod
    async def of(cls, request: Request) -> "Body":
        data = bytearray()
        async for chunk in request.stream():
            data += chunk
            if len(data) > MAX_BODY_BYTES:
                limit = size_words(MAX_BODY_BYTES)
                raise RefusedError(413, "too_large", f"The request is over the limit of {limit}.")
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


async def visit(request: Request, table: str) -> tuple[LiveTable, str | None]:
    """The table, and the hash of the caller's token if they sent one. It must be a seat's."""
    live: LiveTable = await request.app.state.hall.open(table)
    header = request.headers.get("authorization")
    if header is None:
        return live, None
    scheme, _, token = header.partition(" ")
    token_hash = digest(token.strip()) if scheme.lower() == "bearer" else None
    live.table.seat_of(token_hash)
    live.presence.see(token_hash)
    return live, token_hash


def reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")
