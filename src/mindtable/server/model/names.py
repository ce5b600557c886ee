"""Players' names and chat: visible, short, and not to be mistaken for one another."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count

import regex
from confusable_homoglyphs.confusables import confusables_data

from mindtable.core.errors import MalformedError
from mindtable.core.record import MAX_NAME_LENGTH
from mindtable.server.limits import MAX_CHAT_LENGTH, MAX_NAME_LETTERS

BOT_NAMES = ("Owl", "Fox", "Heron", "Lynx", "Raven", "Otter", "Stag", "Wren")

# Joiners, variation selectors and flag tags stay: emoji and several scripts need them.
_UNSEEN = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]"
    r"--[\s\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]]",
    regex.V1,
)
_INK = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
_MAX_CODE_POINTS = 12  # in one letter: enough for any emoji, too few for a tower of accents


def clean_line(text: str) -> str:
    """A line of chat."""
    if len(text) > MAX_CHAT_LENGTH:
        raise MalformedError(f"a message may have at most {MAX_CHAT_LENGTH} characters")
    return _visible(text, "a message")


def _visible(text: str, what: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())
    if not _INK.search(text):
        raise MalformedError(f"{what} needs at least one visible character")
    if max(map(len, regex.findall(r"\X", text))) > _MAX_CODE_POINTS:
        raise MalformedError(f"{what} has too many accents on one letter")
    return text


def clean_name(name: str) -> str:
    too_long = MalformedError(f"a name may have at most {MAX_NAME_LETTERS} characters")
    if len(name) > 1000:
        raise too_long
    name = _visible(name, "a name")
    if len(regex.findall(r"\X", name)) > MAX_NAME_LETTERS or len(name) > MAX_NAME_LENGTH - 2:
        raise too_long
    return name


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it looks like one of `others`, or like the reader."""
    taken = [_looks(other) for other in (*others, "You")]
    stem = "".join(regex.findall(r"\X", name)[: MAX_NAME_LETTERS - 2]).rstrip()
    candidates = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(new for new in candidates if all(_looks(new).isdisjoint(old) for old in taken))


def look_alike(name: str, other: str, loosely: bool = False) -> bool:
    """`loosely` ignores accents, and the number that tells namesakes apart."""
    if loosely:
        name, other = (
            regex.sub(r"[\u0300-\u036f]| \d+$", "", unicodedata.normalize("NFD", it))
            for it in (name, other)
        )
    return not _looks(name).isdisjoint(_looks(other))


def bot_name(seat: int, others: Iterable[str]) -> str:
    others = list(others)
    names = BOT_NAMES[seat:] + BOT_NAMES[:seat]
    return distinct_name(next((name for name in names if name not in others), names[0]), others)


@lru_cache(maxsize=256)  # each newcomer is compared with everyone at the table
def _looks(name: str) -> set[str]:
    """How a name reads at a glance. Twice, as `I` is like both `l` and `i`."""
    plain = "".join(_INK.findall(unicodedata.normalize("NFKC", name)))
    return {_latin(_latin(plain).casefold()), _latin(plain.casefold()).casefold()}


def _latin(text: str) -> str:
    """Each character as its prototype in Unicode's table of look-alikes."""
    twins = (confusables_data.get(char, ()) for char in text)
    # A prototype lists all its look-alikes; each of those lists only the prototype.
    return "".join(
        twin[0]["c"] if len(twin) == 1 and twin[0]["c"].isascii() else char
        for char, twin in zip(text, twins, strict=True)
    )
