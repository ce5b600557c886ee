"""A coach decides what to say as data, and the catalogue has the words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from mindtable.core.coaching import Reason, capital, percent
from mindtable.core.reading import all_of
from mindtable.core.words import say

Phrases = Mapping[str, Callable[[Any], str]]
"""How to word each fact that is not told as it is, by its name."""

_LISTED = 6  # the most clues that a sentence names


class Point(NamedTuple):
    """A reason, before it is put into words. Its kind is the name of its message."""

    message: str
    facts: dict[str, Any]
    clues: tuple[int, ...]
    is_harmless: bool = False
    """Whether it tells of a flaw in a move that is no slip."""

    @property
    def kind(self) -> str:
        return self.message.partition(":")[2]

    def worded(self, about: Literal["played", "best"], phrases: Phrases) -> Reason:
        phrases = {"chance": percent, **phrases}
        values = {
            name: phrases[name](fact) if name in phrases else fact
            for name, fact in self.facts.items()
        }
        count = len(self.clues)
        if count:
            many = "many" if count > _LISTED else count
            proof = say("reasons:moves", many=many, count=count, all=all_of(self.clues))
            values |= {"proof": proof, "Proof": capital(proof)}
        text = say(self.message, about=about, clues=count, **values).strip()
        if self.is_harmless and about == "played":
            text = say("reasons:harmless", flaw=text)
        return Reason(kind=self.kind, about=about, facts=self.facts, clues=self.clues, text=text)


def point(message: str, clues: Sequence[int] = (), /, **facts: object) -> Point:
    return Point(message, facts, tuple(clues))
