"""What a table tells its people. It is stored as a kind and its values: see `notices.ftl`."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from mindtable.core.words import say

Reason = Literal[
    "refused",
    "withdrew",
    "left",
    "removed",
    "pardoned",
    "moved",
    "replaced",
    "retaken",
    "signed_out",
]


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of chat; with no `name`, a notice from the table itself."""

    number: int
    name: str | None
    text: str
    kind: str | None = None
    """Of a notice. The oldest have only their `text`."""
    values: dict[str, str] | None = None


class StoredLine(Line, frozen=True, omit_defaults=True):
    players: dict[str, str] = {}
    """Whose `name` it holds, and whose each name in `values` is."""


def worded(line: StoredLine) -> Line:
    text = _notice(line.kind, **line.values or {}) if line.kind else line.text
    return Line(line.number, line.name, text, line.kind, line.values)


@lru_cache(maxsize=1024)  # a table's lines are worded again for each socket, at each change
def _notice(kind: str, /, **values: str) -> str:
    return say(f"notices:told-{kind}", **values)


def parting_words(reason: Reason) -> str:
    return say(f"notices:parting-{reason}")
