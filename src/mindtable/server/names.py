"""Players' names: visible, short, and not to be mistaken for one another."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

import regex
from confusable_homoglyphs.confusables import confusables_data

from mindtable.core.errors import MalformedError
from mindtable.server.limits import MAX_NAME_LETTERS

BOT_NAMES = ("Owl", "Fox", "Heron", "Lynx", "Raven", "Otter", "Stag", "Wren")

# Joiners, variation selectors and flag tags stay: emoji and several scripts need them.
_UNSEEN = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]"
    r"--[\s\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]]",
    regex.V1,
)
_INK = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
_MAX_CODE_POINTS = 12  # in one letter: enough for any emoji, too few for a tower of accents


def clean_name(name: str) -> str:
    too_long = MalformedError(f"a name may have at most {MAX_NAME_LETTERS} characters")
    if len(name) > 1000:
        raise too_long
    name = " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", name)).split())
    if not _INK.search(name):
        raise MalformedError("a name needs at least one visible character")
    letters = regex.findall(r"\X", name)
    if len(letters) > MAX_NAME_LETTERS or len(name) > 200:
        raise too_long
    if max(map(len, letters)) > _MAX_CODE_POINTS:
        raise MalformedError("the name has too many accents on one letter")
    return name


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it looks like one of `others`."""
    taken = [_looks(other) for other in others]
    stem = "".join(regex.findall(r"\X", name)[: MAX_NAME_LETTERS - 2]).rstrip()
    candidates = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(new for new in candidates if all(_looks(new).isdisjoint(old) for old in taken))


def bot_name(seat: int, others: Iterable[str]) -> str:
    return distinct_name(BOT_NAMES[seat % len(BOT_NAMES)], others)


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
