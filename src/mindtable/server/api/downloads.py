"""Replies that are files."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from mindtable.server.api.openapi import described
from mindtable.server.api.requests import registry_of
from mindtable.server.storage import pictures

SEND_SECONDS = 300.0
_PIECE_BYTES = 64 << 10
_TYPES = {
    "csv": "text/csv",
    "jpg": "image/jpeg",
    "pdf": "application/pdf",
    "toml": "application/toml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def described_file(
    suffixes: Iterable[str], takes: type | None = None, *, player: bool = False
) -> dict[str, Any]:
    about = described(takes, player=player)
    about["responses"][200] = {"content": {_TYPES[suffix]: {} for suffix in suffixes}}
    return about | {"response_class": Response}


async def download(made: AbstractAsyncContextManager[bytes], name: str, suffix: str) -> Response:
    """`made` is left once the file has been sent. Only the words of `name` are used."""
    place = AsyncExitStack()
    file = "-".join(re.findall(r"\w+", name[:60])) or "cards"
    return _Download(
        await place.enter_async_context(made), f"{file}.{suffix}", _TYPES[suffix], place
    )


class _Download(StreamingResponse):
    """Sent in pieces, so that a slow reader costs no copy. It then gives up `place`."""

    def __init__(self, data: bytes, name: str, kind: str, place: AsyncExitStack) -> None:
        named = f'filename="{name}"' if name.isascii() else f"filename*=utf-8''{quote(name)}"
        headers = {"Content-Disposition": f"attachment; {named}", "Content-Length": str(len(data))}
        super().__init__(_pieces(data), headers=headers, media_type=kind)
        self._place = place

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(TimeoutError):
            async with self._place, asyncio.timeout(SEND_SECONDS):
                await super().__call__(scope, receive, send)


async def _pieces(data: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(data), _PIECE_BYTES):
        yield data[start : start + _PIECE_BYTES]
        await asyncio.sleep(0)  # a quick reader must not keep the tables waiting


async def fetch_pictures(request: Request, photos: set[str]) -> dict[str, bytes]:
    """Those that are still kept, read a few at a time between others' moves."""
    found, wanted = dict[str, bytes](), [*photos]
    for start in range(0, len(wanted), pictures.AT_ONCE):
        work = partial(pictures.read, photos=wanted[start : start + pictures.AT_ONCE])
        found |= await registry_of(request).store.transact(work)
    return found
