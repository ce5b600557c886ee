"""The fields of one table in a card file, read however they were typed."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, TypeVar, cast

from mindtable.core.errors import MalformedError
from mindtable.core.reading import fold, keyword, one_of, printable, quote

W = TypeVar("W", bound=str)

MAX_NAME_LENGTH = 40


def read_key(key: object, keys: Collection[str]) -> str:
    try:
        return keyword(key, keys, "key")
    except MalformedError:
        close = get_close_matches(fold(str(key)[:200]), keys, n=1)
        hint = f'did you mean "{close[0]}"?' if close else f"use {one_of(keys)}"
        raise MalformedError(f"unknown key {quote(key)}: {hint}") from None


class Fields:
    """Each reader returns `default` for a missing key, or refuses if there is no default."""

    def __init__(self, raw: object, keys: Collection[str]) -> None:
        if not isinstance(raw, dict):
            raise MalformedError(f"expected keys and values, as in {{ key = 1 }}, not {quote(raw)}")
        self._values: dict[str, Any] = {}
        for spelt, value in raw.items():
            key = read_key(spelt, keys)
            if key in self._values:
                raise MalformedError(f'"{key}" is given twice')
            if value is not None:
                self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, default: object = None) -> Any:
        value = self._values.get(key, default)
        if value is None:
            raise MalformedError(f'"{key}" is missing')
        return value

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        if default is not None and key not in self:
            return default
        given = value = self.get(key)
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?\d{1,9}\s*", value):
            value = int(value.strip())
        if type(value) is not int or not low <= value <= high:
            raise MalformedError(
                f'"{key}" must be a whole number from {low} to {high}, not {quote(given)}'
            )
        return value

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if isinstance(value, str):
            value = {"true": True, "false": False}.get(fold(value[:20]), value)
        if not isinstance(value, bool):
            raise MalformedError(f'"{key}" must be true or false, not {quote(value)}')
        return value

    def word(self, key: str, words: Collection[W], default: W | None = None) -> W:
        return cast(W, keyword(self.get(key, default), words, f'"{key}" value'))

    def text(self, key: str, default: str | None = None) -> str:
        value = self.get(key, default)
        if not isinstance(value, str):
            raise MalformedError(f'"{key}" must be text in quotes, not {quote(value)}')
        text = printable(unicodedata.normalize("NFC", " ".join(value.split())))
        if not 0 < len(text) <= MAX_NAME_LENGTH:
            raise MalformedError(f'"{key}" must have from 1 to {MAX_NAME_LENGTH} characters')
        return text
