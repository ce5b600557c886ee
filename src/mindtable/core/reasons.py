"""A coach decides what to say as data, and its game's `sentences.py` has the words."""

from collections.abc import Callable, Iterable, Mapping
from string import Formatter
from typing import Any, NamedTuple

from mindtable.core.coaching import a_chance, capital, percent

Phrase = Callable[[Any], str]


class Reason(NamedTuple):
    kind: str
    facts: Mapping[str, Any]


def reason(kind: str, /, **facts: object) -> Reason:
    return Reason(kind, facts)


def first_unshared(own: Iterable[Reason], others: Iterable[Reason]) -> list[Reason]:
    """The weightiest reason for one move that is no reason for another, if there is one."""
    shared = {it.kind for it in others}
    return [it for it in own if it.kind not in shared][:1]


class Teller(Formatter):
    """In a sentence, `{fact:phrase}` words a fact by one of `phrases`. `Phrase` gives a capital."""

    def __init__(self, sentences: Mapping[str, str], phrases: Mapping[str, Phrase]) -> None:
        self._sentences = sentences
        self._phrases = {"": str, "chance": a_chance, "percent": percent, **phrases}

    def format_field(self, value: Any, format_spec: str) -> str:
        words = self._phrases[format_spec.lower()](value)
        return capital(words) if format_spec.istitle() else words

    def tell(self, reasons: Iterable[Reason]) -> str:
        return " ".join(self.format(self._sentences[it.kind], **it.facts) for it in reasons)
