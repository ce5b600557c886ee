"""What a seat can deduce, for the grid of an *assisted* table.

It is what `Deduction` finds. A server needs it for every seat after every move, so here it is kept
up to date, and not found afresh.
"""

from functools import cache, reduce
from operator import or_
from typing import TypedDict

from msgspec import Raw
from msgspec.json import encode

from mindtable.mindwar.engine.cards import BIT, HOUSE_MASK, Deck
from mindtable.mindwar.engine.moves import AskEvent
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.quotas import SEATS, groups_of

# Here a card is a byte of one integer, with a bit for each seat.
_AT = {card: 8 * (bit.bit_length() - 1) for card, bit in BIT.items()}
_HOUSE = (1 << 48) - 1
_EVERY_CARD = int.from_bytes(bytes([1] * 54))
_JSON = [encode(seats) for seats in SEATS]


class Notes(TypedDict):
    """Houses that have been won are left out."""

    cards: dict[str, list[int]]
    """For each card, the seats that may hold it now."""
    holds: dict[str, list[int]]
    """For each House, the seats that must hold at least one card of it now."""


class NoteTaker:
    """Turns one seat's views into `Notes`. Each view has only the events since the one before.

    It gives JSON, since building and encoding so many lists would cost as much as deducing them.
    """

    def __init__(self) -> None:
        self._may, self._moved, self._shown = 255 * _EVERY_CARD, 0, [0] * 9
        """These mean what they do in `Clues`, but `_shown` is a group for each House."""
        self._stage: object = None
        self._notes, self._matters = Raw(), 0
        """The last answer, and the bits of `_may` that it rests on."""
        self._open = -1
        """The seats that hold unseen cards."""
        self._full: tuple[int, list[int]] = 0, []
        """The groups with no slack: as a table, and listed."""
        # For each House: what `_measure_house` finds, and the JSON of its cards and its holders.
        self._facts, self._quotas, self._bounds = [(0, 0, 0, 0, 0)] * 9, [0] * 9, [0] * 9
        self._cards, self._holds = [b""] * 9, [b""] * 9

    def __call__(self, view: View) -> Raw:
        if self._stage is None:
            self._groups, self._forms = groups_of(view.players), _forms(deck_of(view.rules))
            self._dealt = sum([1 << _AT[card] for card in view.hand])
        before = self._may & self._matters
        stale = [self._hear(event) for event in view.events if type(event) is AskEvent]
        # Rooms change only when a card first moves, or a House is won.
        if (stage := (self._moved, len(view.houses))) != self._stage:
            self._stage, were_open = stage, self._open
            self._measure_rooms(view)
            stale = [it for it in self._in_play if it in stale or were_open != self._open]
        elif before == self._may & self._matters and not any(map(self._shows_more, stale)):
            return self._notes
        for house in stale:
            self._measure_house(house)

        groups, quotas, forms = self._groups, self._quotas, self._forms
        slack, tops = self._rooms - sum(quotas), groups.tops
        if (full := ~(slack - groups.ones) & groups.inside[self._open]) != self._full[0]:
            self._full, stale = (full, groups.marked(full)), self._in_play
        for house in stale:
            allowed, shown, confined, seen, _ = self._facts[house]
            allowed = groups.narrow(allowed, shown, confined, quotas[house], self._full[1])
            a, b, c, d, e, f = map(_JSON.__getitem__, (allowed | seen).to_bytes(6, "little"))
            self._cards[house] = forms[house][0] % (a, b, c, d, e, f)

        holds = self._holds
        if slack - reduce(or_, self._bounds) & tops != tops:
            holds = holds.copy()
            for house in self._in_play:
                if slack - self._bounds[house] & tops != tops:
                    sure = self._facts[house][-1]
                    sure |= groups.holders(quotas[house], slack, self._open & ~sure)
                    holds[house] = forms[house][1] + _JSON[sure]
        parts = b"".join(self._cards)[1:], b"".join(holds)[1:]
        self._notes = Raw(b'{"cards":{%b},"holds":{%b}}' % parts)
        return self._notes

    def _hear(self, ask: AskEvent) -> int:
        seat, at = ask.seat, _AT[ask.card]
        house, may = at // 48, self._may & ~(1 << at + seat)
        # A card won in the open already explains the ask.
        if not (may & self._moved) >> 48 * house + seat & _EVERY_CARD & _HOUSE:
            self._shown[house] |= 1 << seat
        if ask.hit:
            if not self._moved >> at & 1:
                # This may be the very card that the target's own asks rested on.
                self._shown[house] &= ~(1 << ask.target)
            self._may = may & ~(255 << at) | 1 << at + seat
            self._moved |= 255 << at
        else:
            self._may = may & ~(1 << at + ask.target)
        return house

    def _shows_more(self, house: int) -> bool:
        return self._shown[house] & self._open != self._facts[house][1]

    def _measure_rooms(self, view: View) -> None:
        groups, in_the_open = self._groups, self._may & self._moved
        won = [HOUSE_MASK[name].bit_length() // 6 - 1 for name in view.houses]
        self._in_play = [house for house in range(len(self._forms)) if house not in won]
        for house in won:
            in_the_open &= ~(_HOUSE << 48 * house)
            self._quotas[house] = self._bounds[house] = 0
            self._cards[house] = self._holds[house] = b""
        self._rooms, self._open = groups.tops, 0
        for seat, count in enumerate(view.counts):
            room = count - (in_the_open >> seat & _EVERY_CARD).bit_count()
            if room > 0 and seat != view.seat:
                self._rooms += room * groups.around[1 << seat]
                self._open |= 1 << seat
        kept = self._dealt & ~self._moved
        self._kept = kept << (view.seat or 0)
        self._unseen = (_EVERY_CARD & ~self._moved ^ kept) * self._open
        self._matters = self._unseen | self._moved

    def _measure_house(self, house: int) -> None:
        at, may, shown = 48 * house, self._may, self._shown[house] & self._open
        allowed = (may & self._unseen) >> at & _HOUSE
        seen = (may & self._moved | self._kept) >> at & _HOUSE
        halved = seen | seen >> 24
        sure = (halved | halved >> 8 | halved >> 16) & 255 | shown  # before any counting
        confined, self._quotas[house], self._bounds[house] = self._groups.measure(allowed, shown)
        self._facts[house] = allowed, shown, confined, seen, sure
        self._holds[house] = self._forms[house][1] + _JSON[sure]


@cache
def _forms(deck: Deck) -> list[tuple[bytes, bytes]]:
    """For each House: the JSON of its cards, with blanks; and of its own name."""
    return [
        (b"".join(b",%b:%%b" % encode(card) for card in cards), b",%b:" % encode(name))
        for name, cards in deck.houses.items()
    ]
