"""What a seat can deduce, for the grid of an *assisted* table."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from operator import itemgetter
from typing import TypedDict

from msgspec import Raw
from msgspec.json import encode

from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction, House
from mindtable.mindwar.inference.quotas import SEATS

_JSON = [encode(seats) for seats in SEATS]


class Notes(TypedDict):
    """Houses that have been won are left out."""

    cards: dict[str, list[int]]
    """For each card, the seats that may hold it now."""
    holds: dict[str, list[int]]
    """For each House, the seats that must hold at least one card of it now."""


class NoteTaker:
    """Turns views of one game into `Notes`. Each has only the events since the one before.

    Those are public, so they are heard once for all seats.
    """

    def __init__(self) -> None:
        self._pages: defaultdict[int | None, _Page] = defaultdict(_Page)

    def __call__(self, view: View) -> Raw:
        if not self._pages:
            self._clues = Clues(view.players)
        if view.events:
            self._clues.hear(view.events)
        return self._pages[view.seat].write(view, self._clues)


class _Page:
    """One seat's. It gives JSON, since encoding so many lists would cost as much as deducing."""

    def __init__(self) -> None:
        self._known = Deduction()
        self._houses: object = None
        self._notes = Raw()

    def write(self, view: View, clues: Clues) -> Raw:
        changed: Iterable[House] = self._known.update(view, clues)
        if self._known.houses is not self._houses:
            self._houses, changed = self._known.houses, self._known.houses.values()
            self._forms = {name: _forms(name, n == 0) for n, name in enumerate(self._known.houses)}
            self._parts = [b'{"cards":{', *[b""] * 9, b'},"holds":{', *[b""] * 9, b"}}"]
        elif not changed:
            return self._notes
        for house in changed:
            cards, name = self._forms[house.name]
            self._parts[1 + house.number] = cards % itemgetter(*house.seats)(_JSON)
            self._parts[11 + house.number] = name + _JSON[house.holding]
        self._notes = Raw(b"".join(self._parts))
        return self._notes


@cache
def _forms(house: str, first: bool) -> tuple[bytes, bytes]:
    """The JSON of its cards, with blanks for their seats; and of its own name."""
    comma = b"" if first else b","
    cards = b",".join(encode(card) + b":%b" for card in HOUSE_CARDS[house])
    return comma + cards, comma + encode(house) + b":"
