"""Requests that bring a designer's file. The server's own process never parses one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from fastapi import Request

from mindtable.core.reading import fold, size_words
from mindtable.core.words import say
from mindtable.server.api.requests import Body, address_of, registry_of
from mindtable.server.errors import RefusedError
from mindtable.server.limits import (
    FILE_SECONDS,
    MAX_CARDS_BYTES,
    MAX_FILE_BYTES,
    MAX_SET_NAME_LENGTH,
)
from mindtable.server.workers import card_tasks


@asynccontextmanager
async def raw_file(request: Request) -> AsyncIterator[bytes]:
    """A body that is a file. Only a few large ones are held at once."""
    length = int(request.headers.get("content-length", MAX_FILE_BYTES))
    too_large = say("refusals:file-too-large", most=size_words(MAX_FILE_BYTES))
    if length > MAX_FILE_BYTES:
        raise RefusedError(413, "too_large", too_large)
    is_small, files = length <= MAX_CARDS_BYTES, registry_of(request).studio.large_files
    with nullcontext() if is_small else files.place(address_of(request.scope)):
        seconds = None if is_small else FILE_SECONDS
        yield (await Body.of(request, MAX_FILE_BYTES, too_large, seconds)).data


def is_packed(data: bytes) -> bool:
    """Whether it is a workbook or a ZIP, which may unpack to any size."""
    return data.startswith((b"PK", b"\xd0\xcf")) or len(data) > MAX_CARDS_BYTES


def is_packed_file(cards: Any) -> bool:
    """The same, for a file in Base64."""
    file = cards.get("file") if isinstance(cards, dict) else None
    return isinstance(file, str) and file.startswith(("UE", "0M"))


def _is_file(option: str, value: Any) -> bool:
    """A card set in Base64, or as its text."""
    is_text = isinstance(value, str) and len(value) > MAX_SET_NAME_LENGTH
    is_file = is_text or (isinstance(value, dict) and "file" in value)
    return is_file and fold(option[:200]) == "cards"


async def rules_of(request: Request, body: Body, game: str, players: int, rules: Any) -> Any:
    """A body's `rules`, with a set as data in place of any file."""
    files = {key: it for key, it in (rules or {}).items() if _is_file(key, it)}
    if not files:
        return rules
    large, address = any(map(is_packed_file, files.values())), address_of(request.scope)
    job = card_tasks.read_rules, game, players, body.data
    read = await registry_of(request).studio.read(address, large, *job)
    return rules | dict.fromkeys(files, read["cards"])
