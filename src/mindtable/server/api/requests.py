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
from io import BytesIO
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Header, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import Scope

from mindtable.core.errors import MalformedError, MindtableError, located
from mindtable.core.reading import as_object, convert, parse_json, size_words
from mindtable.server.api.messages import Problem
from mindtable.server.errors import RefusedError
from mindtable.server.limits import BODY_SECONDS, MAX_BODY_BYTES
from mindtable.server.live.registry import Registry
from mindtable.server.replays.archive import Archive

T = TypeVar("T")
Key = Annotated[str | None, Header(alias="Idempotency-Key")]


@dataclass(frozen=True)
class Body:
    data: bytes

    @classmethod
    async def of(
        cls,
        request: Request,
        limit: int = MAX_BODY_BYTES,
        too_large: str = "",
        seconds: float | None = None,
    ) -> "Body":
        data = BytesIO()  # which gives up its bytes without copying them
        try:
            async with asyncio.timeout(seconds or BODY_SECONDS):
                async for chunk in request.stream():
                    data.write(chunk)
                    if data.tell() > limit:
                        detail = f"The request is over the limit of {size_words(limit)}."
                        raise RefusedError(413, "too_large", too_large or detail)
        except TimeoutError:
            raise RefusedError(408, "too_slow", "The request's body came too slowly.") from None
        return cls(data.getvalue())

    def read(self, shape: type[T], mend: Callable[[Any], Any] = dict) -> T:
        with located("the request's body"):
            return convert(mend(self._fields()), shape)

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


def registry_of(request: HTTPConnection) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


def archive_of(request: Request) -> Archive:
    archive: Archive = request.app.state.archive
    return archive


def read_count(text: str, name: str) -> int:
    """A number of moves from an address."""
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise MalformedError(f'"{name}" must be a whole number from 0')
    return int(text)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def refusal_reply(refusal: RefusedError) -> Response:
    return reply(Problem(refusal.code, refusal.detail), refusal.status, refusal.headers)


def reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")
