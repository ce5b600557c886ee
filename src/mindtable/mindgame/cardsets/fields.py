"""The fields of one table in a card file, read however they were typed."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeVar, cast

from mindtable.core.errors import MalformedError
from mindtable.core.parts import Fault
from mindtable.core.reading import fold, keyword, one_of, printable, quote

W = TypeVar("W", bound=str)

MAX_NAME_LENGTH = 40
MAX_FAULTS = 50
MAX_KEYS = 100

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_key(key: object, keys: Collection[str]) -> str:
    try:
        return keyword("flavour" if fold(str(key)[:20]) == "flavor" else key, keys, "key")
    except MalformedError:
        close = get_close_matches(fold(str(key)[:200]), keys, n=1)
        hint = f'did you mean "{close[0]}"?' if close else f"use {one_of(keys)}"
        raise MalformedError(f"unknown key {quote(key)}: {hint}") from None


def as_number(value: object) -> int | None:
    """A whole number, as itself or as a spreadsheet may write it: `2`, `2,0` or `2E+00`."""
    if isinstance(value, str):
        whole = re.fullmatch(r"\s*([+-]?\d{1,9})([.,]0{1,2})?([eE]\+0+)?\s*", value)
        return int(whole[1]) if whole else None
    return value if type(value) is int else None


def add_fault(
    faults: list[Fault], card: str | None, field: str | None, message: str, **place: Any
) -> None:
    if len(faults) >= MAX_FAULTS:
        raise MalformedError(f"the check stops at {MAX_FAULTS} faults")
    faults.append(Fault(card, field, f"{card}: {message}" if card else message, **place))


class Fields:
    """A reader adds a bad value to `faults` and returns a stand-in, so that reading goes on.

    A missing key gives `default`, and is a fault if there is none.
    """

    def __init__(
        self,
        raw: object,
        keys: Collection[str],
        faults: list[Fault],
        card: str | None = None,
        card_id: str | None = None,
        step: int | None = None,
    ) -> None:
        """`step` says which part of the card's effect this is. It is 0 for the whole effect."""
        self._faults, self._card, self._id, self._step = faults, card, card_id or None, step
        self._values: dict[str, Any] = {}
        self._faulty: set[str | None] = set()
        if not isinstance(raw, dict):
            self.fault(None, f"expected keys and values, as in {{ key = 1 }}, not {quote(raw)}")
            self._faulty.update(keys)
            return
        if len(raw) > MAX_KEYS:
            self.fault(None, f"a table may have at most {MAX_KEYS} keys")
        for spelt, value in islice(raw.items(), MAX_KEYS):
            try:
                key = read_key(spelt, keys)
            except MalformedError as error:
                self.fault(printable(str(spelt)[:MAX_NAME_LENGTH]), str(error))
                continue
            if key in self._values:
                self.fault(key, f'"{key}" is given twice')
            if value is not None:
                self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, key: str | None, message: str, reason: str | None = None) -> None:
        """Only a key's first fault counts: any later one may come from its stand-in."""
        if key in self._faulty:
            return
        self._faulty.add(key)
        place: dict[str, Any] = {"id": self._id, "reason": reason}
        if self._step is not None:
            message = '"effect": ' + f"step {self._step}: " * bool(self._step) + message
            key, place = "effect", place | {"step": self._step or None, "key": key}
        add_fault(self._faults, self._card, key, message, **place)

    @property
    def faultless(self) -> bool:
        return not self._faulty

    def sound(self, *keys: str) -> bool:
        return self._faulty.isdisjoint(keys)

    def effect(self, raw: object, keys: Collection[str], step: int = 0) -> "Fields":
        return Fields(raw, keys, self._faults, self._card, self._id, step)

    def get(self, key: str, default: object = None) -> Any:
        value = self._values.get(key, default)
        if value is None:
            self.fault(key, f'"{key}" is missing')
        return value

    def number(
        self, key: str, low: int, high: int, default: int | None = None, hint: str = ""
    ) -> int:
        if default is not None and key not in self:
            return default
        value = as_number(given := self.get(key))
        if value is not None and low <= value <= high:
            return value
        self.fault(
            key, f'"{key}" must be a whole number from {low} to {high}, not {quote(given)}{hint}'
        )
        return low

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if isinstance(value, str):
            value = _FLAGS.get(fold(value[:20]), value)
        if not isinstance(value, bool):
            self.fault(key, f'"{key}" must be true or false, not {quote(value)}')
        return value is True

    def word(self, key: str, words: Collection[W], default: W | None = None) -> W:
        value = self.get(key, default)
        try:
            return cast(W, keyword(value, words, f'"{key}" value'))
        except MalformedError as error:
            self.fault(key, str(error))
            return next(iter(words))

    def text(self, key: str, default: str | None = None, most: int = MAX_NAME_LENGTH) -> str:
        """It may be empty only if its default is."""
        value = self.get(key, default)
        if not isinstance(value, str):
            self.fault(key, f'"{key}" must be text in quotes, not {quote(value)}')
            return "?"
        # Composing takes quadratic time, and joins no more than four characters into one.
        text = printable(unicodedata.normalize("NFC", " ".join(value.split())[: 5 * most]))
        if len(text) > most or not (text or default == ""):
            self.fault(
                key, f'"{key}" must have from 1 to {most} characters', "long" if text else "empty"
            )
        return text[:most]
