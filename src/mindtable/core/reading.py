"""The one place where outside input is read: encodings, JSON, keywords and shapes."""

import codecs
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from difflib import get_close_matches
from numbers import Integral
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from mindtable.core.errors import MalformedError

T = TypeVar("T")

MAX_ENCODING_LENGTH = 40

# Python counts these as text encodings, but no file is saved in one.
_ESCAPE_CODECS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape")
_WORD_BREAKS = re.compile(r"[\s_\-\u2010-\u2015\u2212\u200b\ufeff]+")
_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}


def size_words(limit: int) -> str:
    return f"{limit >> 20} MiB" if limit >= 1 << 20 else f"{limit >> 10} KiB"


def check_size(data: bytes | str, limit: int, what: str) -> None:
    if len(data) > limit:
        raise MalformedError(f"{what} is too large: the limit is {size_words(limit)}")


def read_file(path: str | PathLike[str], limit: int) -> bytes:
    """The bytes of a file. Reads no further than `limit`, so an endless file fails quickly."""
    with Path(path).open("rb") as file:
        data = file.read(limit + 1)
    check_size(data, limit, "the file")
    return data


def decode_text(data: bytes, encoding: str | None = None) -> str:
    """Unicode as editors save it, or else text in `encoding`. A code page is never guessed."""
    for tried in (json.detect_encoding(data), *filter(None, [encoding])):
        try:
            return data.decode(tried).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            fault = error
    if not encoding and fault.reason in ("unexpected end of data", "truncated data"):
        raise MalformedError("the text is truncated: it stops inside a character")
    name = (encoding or fault.encoding).upper()
    raise MalformedError(f"byte {fault.start + 1} is not valid {name} text: save it as UTF-8")


def check_encoding(name: str | None) -> None:
    if name is None:
        return
    with suppress(LookupError, TypeError, ValueError):
        if len(name) <= MAX_ENCODING_LENGTH and codecs.lookup(name).name not in _ESCAPE_CODECS:
            "".encode(name)  # refuses the likes of base64
            return
    raise MalformedError(f"{quote(name)} is not an encoding of text, as windows-1252 is")


def parse_json(data: bytes | str) -> Any:
    text = data.lstrip("\ufeff") if isinstance(data, str) else decode_text(data)
    if not text.strip():
        raise MalformedError("it is empty, where JSON was expected")
    try:
        return _JSON.decode(text)
    except json.JSONDecodeError as error:
        raise MalformedError(_syntax_message(error)) from error
    except MalformedError:
        raise
    except RecursionError:
        raise MalformedError("the JSON is nested too deeply") from None
    except ValueError:
        raise MalformedError("the JSON holds a number with too many digits") from None


def _syntax_message(fault: json.JSONDecodeError) -> str:
    place, rest = f"line {fault.lineno}, column {fault.colno}", fault.doc[fault.pos :].strip()
    if fault.msg.startswith("Unterminated") or (
        fault.pos > 0 and fault.msg != "Extra data" and re.fullmatch(r"[\w\\-]{0,5}", rest)
    ):
        return f"the JSON is truncated: it breaks off at {place}"
    return f"not valid JSON at {place} ({fault.msg.removesuffix(' at').lower()})"


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise MalformedError(f"the key {quote(most_repeated(key for key, _ in pairs))} is repeated")
    return fields


_JSON = json.JSONDecoder(object_pairs_hook=_without_repeated_keys)


def most_repeated(words: Iterable[str]) -> str:
    return Counter(words).most_common(1)[0][0]


def printable(text: str) -> str:
    """`text` without what could steer a terminal or fail to encode."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") else char
        for char in text
    )


def quote(value: object) -> str:
    """A user's value, short and safe enough to show in a message."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    try:
        text = json.dumps(value, ensure_ascii=False, default=repr)
    except (RecursionError, ValueError):
        return "a value too large to show"
    return printable(text if len(text) <= 42 else text[:40] + "…")


def counted(count: float, one: str = "card", many: str = "") -> str:
    """`1 card`, `2,000 games`."""
    return f"{count:,.10g} {one if count == 1 else many or f'{one}s'}"


def one_of(choices: Iterable[object]) -> str:
    """`4, 6 or 8`."""
    return _listed(choices, "or")


def all_of(items: Iterable[object]) -> str:
    """`Owl, Fox and Heron`."""
    return _listed(items, "and")


def _listed(items: Iterable[object], last_joint: str) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {last_joint} {last}" if most else last


def fold(word: str) -> str:
    """A keyword however it was typed: ` Ruby  King` gives `ruby-king`."""
    return _WORD_BREAKS.sub("-", unicodedata.normalize("NFKC", word).casefold()).strip("-")


def keyword(value: object, choices: Collection[str], what: str) -> str:
    """The one of `choices` that `value` spells, in any letter case and spacing."""
    if isinstance(value, str):
        if value in choices:
            return value
        word = fold(value[:200])
        for choice in choices:
            if fold(choice) == word:
                return choice
        if len(choices) > 9 and (close := get_close_matches(word, choices, n=1)):
            raise MalformedError(f'unknown {what} {quote(value)}: did you mean "{close[0]}"?')
    hint = f": use {one_of(choices)}" if 0 < len(choices) <= 9 else ""
    raise MalformedError(f"unknown {what} {quote(value)}{hint}")


def plain(value: T) -> T:
    """NumPy's integers as Python's own. Anything else is left for its reader to judge."""
    return (
        cast(T, int(value)) if not isinstance(value, int) and isinstance(value, Integral) else value
    )


def whole_number(value: Any, what: str, low: int, high: int) -> int:
    """As Python's own integer, though it may be NumPy's."""
    with suppress(TypeError):
        if not isinstance(value, bool) and low <= (number := index(value)) <= high:
            return number
    given = quote(plain(value))
    raise MalformedError(f"{what} must be a whole number from {low} to {high:,}, not {given}")


def as_object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MalformedError(f"{what} must be a JSON object, not {quote(value)}")
    return value


def convert(value: object, shape: type[T]) -> T:
    """Parsed JSON as `shape`, or an error that names the field."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise MalformedError(_plain_words(str(error))) from None
    except UnicodeError:
        raise MalformedError("some text in it is not valid Unicode") from None


def _plain_words(message: str) -> str:
    problem, _, path = message.partition(" - at `$")
    problem = re.sub(r"Object missing required field `(.*)`", r'"\1" is missing', problem)
    problem = re.sub(r"Object contains unknown field `(.*)`", r'unknown field "\1"', problem)
    problem = re.sub(
        r"`([\w| ]+)`",
        lambda match: one_of(_TYPE_WORDS.get(name, name) for name in match[1].split(" | ")),
        problem,
    )
    problem = printable(problem[0].lower() + problem[1:200])
    return f'"{path.strip(".`")}": {problem}' if path else problem
