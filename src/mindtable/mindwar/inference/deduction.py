"""Where the cards can be, given the clues, the hand sizes and one seat's own hand.

`quotas.py` has the counting. It goes House by House, so a deduction that is brought up to date
works only on the Houses of which something new is known.
"""

from collections.abc import Iterable
from struct import Struct

from mindtable.mindwar.engine.cards import FIRST_CARDS, HOUSE_OF, NUMBER, Owner, mask_of
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.quotas import SEATS, groups_of

# The *grid* is all the facts in one integer, so that one comparison finds the news. It has a lane
# of 64 bits for each mask: eight for `Clues.may`, eight for `Clues.shown`, and the unseen cards.
_SHOWN, _UNSEEN = 8 * 64, 16 * 64
_PACK = Struct("<16q").pack
_LANES = [sum(1 << 64 * seat for seat in seats) for seats in SEATS]
"""By group, the first bit of its seats' lanes."""
_EVERY_LANE = _LANES[255]
_FIRST_HOUSE = 63 * _EVERY_LANE
_HOUSES = [(_FIRST_HOUSE | _FIRST_HOUSE << _SHOWN | 63 << _UNSEEN) << 6 * n for n in range(9)]
# Multiplying by `_SPREAD` and keeping `_BYTES` moves each card's bit to the start of its own byte.
_SPREAD = sum(1 << 7 * rank for rank in range(6))
_BYTES = sum(1 << 8 * rank for rank in range(6)) * _EVERY_LANE
_FOLD = 2**63 - 1
"""Modulo this, 2**64 is 2: so a seat's lane lands on the first, shifted by the seat's number."""
_WHOLE_BYTES = [sum(255 << 8 * rank for rank in ranks) for ranks in SEATS[:64]]


class House:
    """What is known of one House in play. A group is a mask of seats."""

    def __init__(self, name: str, number: int) -> None:
        self.name, self.number = name, number
        self.seats = bytes(6)
        """For each card, the group that may hold it."""
        self.holding = 0
        """The group that must hold at least one card each."""
        self.shown = self.single = 0
        """The group whose asks prove an unseen card each; and those of them who have just one."""
        self.seen = self.allowed = self.left = 0
        """`seats` as an integer: for the seen cards, and the rest before and after counting."""
        self.sure = self.forced = 0
        """`holding` in two parts: before counting, and by it."""
        self.confined = self.quotas = self.bound = 0
        """See `Groups.measure`."""
        self.lanes = _HOUSES[number]


class Deduction:
    """What a view's seat can be sure of. `update` may be given any view, in any order.

    Without `counting`, no argument runs from one card to another. Clues that contradict each other
    give nonsense, but never an error.
    """

    def __init__(self, *, counting: bool = True) -> None:
        self._counting = counting
        self._table: object = None
        self._stage: object = None
        self._grid = 0
        self.houses: dict[str, House] = {}
        """The Houses in play."""
        self.rooms: list[int] = []
        """How many cards of each hand this seat has not seen."""

    def update(self, view: View, clues: Clues) -> set[House]:
        """Gives the Houses of which it may now say something else."""
        # In one game, rooms change only when a card first moves, or a House is won.
        stage = clues, clues.moved, view.hand, view.houses, view.seat, view.toss, view.rules
        if resized := stage != self._stage:
            self._stage = stage
            self._measure_hands(view, clues)
        heard = int.from_bytes(_PACK(*clues.row), "little")
        grid = heard & self._heeded | self._own
        if not self._counting:
            grid &= ~self._crowded_out(clues.shown)
        news, self._grid = grid ^ self._grid, grid
        changed, stale = set(), []
        for house in self.houses.values() if news else ():
            if news & house.lanes:
                changed.add(house)
                if self._measure_house(house):
                    stale.append(house)
        if self._counting and (stale or resized):
            self._count(stale, changed)
        for house in changed:
            house.seats = (house.seen | house.left).to_bytes(6, "little")
            house.holding = house.sure | house.forced
        return changed

    def holders(self, card: str) -> list[int]:
        """The seats that may hold a card in play."""
        return SEATS[self.houses[HOUSE_OF[card]].seats[NUMBER[card] % 6]]

    def holder(self, card: str) -> int | None:
        """The seat that must hold a card in play, if there is one."""
        seats = self.holders(card)
        return seats[0] if len(seats) == 1 else None

    def holds(self, seat: int, house: str) -> bool:
        """Whether `seat` must hold at least one card of a House in play."""
        return bool(self.houses[house].holding >> seat & 1)

    def may(self) -> list[int]:
        """For each seat, the mask of the cards that it may hold."""
        masks = [0] * len(self.rooms)
        for house in self.houses.values():
            for number, group in enumerate(house.seats, 6 * house.number):
                for seat in SEATS[group]:
                    masks[seat] |= 1 << number
        return masks

    def _sit_down(self, view: View) -> None:
        self._groups = groups_of(view.players)
        self._every_house = [House(name, n) for n, name in enumerate(deck_of(view.rules).houses)]
        self._won: dict[str, Owner] | None = None
        self._grid = 0
        self._full: tuple[int, list[int]] = 0, []
        """The groups with no slack: as a table, and listed."""

    def _measure_hands(self, view: View, clues: Clues) -> None:
        if (table := (view.players, view.rules)) != self._table:
            self._table = table
            self._sit_down(view)
        if view.houses != self._won:
            self._won = view.houses
            self.houses = {it.name: it for it in self._every_house if it.name not in view.houses}
            self._in_play = sum([63 << 6 * house.number for house in self.houses.values()])
        hand = mask_of(view.hand)
        others = self._in_play & ~hand
        in_the_open, unseen = others & clues.moved, others & ~clues.moved
        rooms, group, room_table = [0] * view.players, 0, self._groups.tops
        for seat, may in enumerate(clues.may):
            room = view.counts[seat] - (may & in_the_open).bit_count()
            if room > 0 and seat != view.seat:
                rooms[seat] = room
                group |= 1 << seat
                room_table += room * self._groups.having[seat]
        self.rooms, self._open, self._room_table, self._unseen = rooms, group, room_table, unseen
        # The grid heeds only some of the clues, and adds what this seat knows for itself.
        hidden = (unseen | self._in_play << _SHOWN) * _LANES[group]
        self._heeded = in_the_open * _EVERY_LANE | hidden
        self._own = hand << 64 * (view.seat or 0) | unseen << _UNSEEN

    def _crowded_out(self, shown: list[int]) -> int:
        """A grid of the cards that a hand cannot have, since the Houses that it showed fill it."""
        cards, firsts = 0, self._in_play & FIRST_CARDS
        for seat in SEATS[self._open]:
            if self.rooms[seat] <= (shown[seat] & firsts).bit_count():
                cards |= (self._unseen & ~shown[seat]) << 64 * seat
        return cards

    def _measure_house(self, house: House) -> bool:
        """Gives whether there is news of its unseen cards."""
        at = 6 * house.number
        grid = self._grid >> at
        # From a lane for each seat to a byte for each card.
        seats = ((grid & _FIRST_HOUSE) * _SPREAD & _BYTES) % _FOLD
        shown = (grid >> _SHOWN & _EVERY_LANE) % _FOLD
        allowed = seats & _WHOLE_BYTES[self._unseen >> at & 63]
        house.seen = seen = seats ^ allowed
        seen |= seen >> 24
        house.sure = (seen | seen >> 8 | seen >> 16) & 255 | shown
        if allowed == house.allowed and shown == house.shown:
            return False
        house.allowed, house.left, house.shown = allowed, allowed, shown
        if self._counting:
            house.confined, house.quotas, house.bound = self._groups.measure(allowed, shown)
        else:
            house.forced = sum({it for it in allowed.to_bytes(6) if not it & it - 1})
        return True

    def _count(self, stale: Iterable[House], changed: set[House]) -> None:
        """Adds to `changed` the Houses in which counting now proves something else."""
        groups, houses, slack = self._groups, self.houses.values(), self._room_table
        for house in houses:
            slack -= house.quotas
        if (full := ~(slack - groups.ones) & groups.inside[self._open]) != self._full[0]:
            self._full, stale = (full, groups.marked(full)), houses
        for house in stale:
            left, house.single = groups.narrow(
                house.allowed, house.shown, house.confined, house.quotas, self._full[1]
            )
            if left != house.left:
                house.left = left
                changed.add(house)
        tops = groups.tops
        for house in houses:
            forced = 0
            if slack - house.bound & tops != tops:
                forced = groups.holders(house.quotas, slack, self._open & ~house.shown)
            if forced != house.forced:
                house.forced = forced
                changed.add(house)


def deduce(view: View, clues: Clues | None = None, *, counting: bool = True) -> Deduction:
    """From these clues, or else from all of the view's events."""
    known = Deduction(counting=counting)
    known.update(view, clues or Clues(view.players, view.events))
    return known
