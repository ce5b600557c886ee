"""Rough chances for the cards that deduction leaves open.

A hand has a *place* for one card of each House that it has shown, and a place for the rest. Each
card is spread over the places that may hold it, and the places are scaled a few times towards their
sizes. Cards are then taken to be independent, so these are not exact odds.

A set of places is a mask, with a byte of seats for the rest and then a byte for each House.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import prod

from mindtable.mindwar.bots.base import MARGIN
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.moves import Claim, Sneak
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.deduction import Deduction
from mindtable.mindwar.inference.quotas import SEATS

SURE = 1 - MARGIN
LEAST_NERVE = 0.1  # no level chooses to declare with less chance
_ROUNDS = 3
_LEAST_SIZE = 0.01
_PLACES = 80
_TEAMS = 0b01010101, 0b10101010

Chances = list[float]
"""For one card, by seat."""
_Hunch = tuple[float, float, Chances]


class Hunches:
    """How likely each seat seems to hold each card, to the player in `seat`."""

    def __init__(self, known: Deduction, seat: int) -> None:
        self._houses, self._seat, self._team = known.houses, seat, _TEAMS[seat % 2]
        rooms = known.rooms.copy()
        for house in known.houses.values():
            for asker in SEATS[house.shown]:
                rooms[asker] -= 1
        self._spare = sum([1 << other for other, room in enumerate(rooms) if room > 0])
        """The seats that have a place for the rest."""
        # Cards with the same choice of places get the same chances, so they are scaled as one.
        alike: dict[int, int] = {}
        sizes = []
        for house in known.houses.values():
            at, rest, shown = 8 * house.number + 8, self._spare & ~house.single, house.shown
            unfilled = shown
            for group in house.left.to_bytes(6) if house.left else ():
                if group & group - 1:
                    places = group & rest | (group & shown) << at
                    alike[places] = alike.get(places, 0) + 1
                elif group & unfilled:
                    unfilled ^= group
                elif group:
                    rooms[group.bit_length() - 1] -= 1
            for asker in SEATS[shown]:
                sizes.append((at + asker, unfilled >> asker & 1 or _LEAST_SIZE))
        sizes += [(other, max(rooms[other], _LEAST_SIZE)) for other in SEATS[self._spare]]
        self._spread = _spread(tuple(alike.items()), tuple(sizes), seat % 2)

    def of(self, name: str) -> tuple[tuple[float, ...], tuple[float, ...], tuple[Chances, ...]]:
        """By card of a House: the chances of the team, its likeliest opponent, and each seat."""
        house, placed, spread = self._houses[name], _placed(self._seat % 2), self._spread
        at, rest, shown = 8 * house.number + 8, self._spare & ~house.single, house.shown
        cards = [placed.get(it) or spread[it & rest | (it & shown) << at] for it in house.seats]
        ours, theirs, chances = zip(*cards, strict=True)
        return ours, theirs, chances

    def lost(self, house: str) -> float:
        """The chance that the opponents hold all of `house`."""
        if self._houses[house].holding & self._team:
            return 0.0
        return prod([1 - ours for ours in self.of(house)[0]])

    def declarations(self, view: View) -> Iterator[tuple[float, Claim | Sneak]]:
        """Each House's likeliest ones, after their chances. While it can ask, no hopeless ones."""
        claim, sneak = view.legal.claim, view.legal.sneak
        if not claim:
            return
        least = LEAST_NERVE if view.legal.ask else -1
        for house in claim.houses:
            known, rivals = self._houses[house], ~self._team
            possible = not known.holding & rivals
            if least > 0 and not (possible or (sneak and all(map(rivals.__and__, known.seats)))):
                continue  # as most Houses are split between the teams
            ours, theirs, rows = self.of(house)
            if (chance := possible * prod(ours)) >= least:
                holders = None
                if claim.targets:
                    chance, holders = _layout(house, rows, claim.targets)
                yield possible * chance, Claim(self._seat, house, holders)
            if sneak and prod(theirs) >= least:
                chance, named = _layout(house, rows, sneak.targets)
                yield chance, Sneak(self._seat, house, named)


def _layout(
    house: str, rows: tuple[Chances, ...], seats: tuple[int, ...]
) -> tuple[float, dict[str, int]]:
    """The likeliest among those seats, after its chance."""
    chance, holders = 1.0, {}
    for card, row in zip(HOUSE_CARDS[house], rows, strict=True):
        top = max([row[seat] for seat in seats]) - MARGIN
        holders[card] = holder = next(seat for seat in seats if row[seat] >= top)
        chance *= row[holder]
    return chance, holders


@lru_cache(maxsize=64)  # taking a card that everyone has seen changes nothing here
def _spread(
    alike: tuple[tuple[int, int], ...], sizes: tuple[tuple[int, float], ...], team: int
) -> dict[int, _Hunch]:
    """From how many cards have each choice of places, and each place's size."""
    choices = [(_listed(places), float(count)) for places, count in alike]
    weights = [0.0] * _PLACES
    for scaled in range(_ROUNDS + 1):
        loads = [0.0] * _PLACES
        for places, share in choices:
            if scaled:
                total = 0.0
                for place in places:
                    total += weights[place]
                share /= total or 1
            for place in places:
                loads[place] += share
        for place, size in sizes:
            weights[place] = size / (loads[place] or 1)
    found = {}
    for choice, _ in alike:
        chances = [0.0] * 8
        for place in _listed(choice):
            chances[place % 8] += weights[place]
        total = sum(chances) or 1
        found[choice] = _hunch([weight / total for weight in chances], team)
    return found


@cache
def _placed(team: int) -> dict[int, _Hunch]:
    """By group, for a card that one seat must hold; or none can, if the events are false."""
    groups = [group for group, seats in enumerate(SEATS) if len(seats) < 2]
    return {it: _hunch([float(it >> seat & 1) for seat in range(8)], team) for it in groups}


def _hunch(chances: Chances, team: int) -> _Hunch:
    return sum(chances[team::2]), max(chances[1 - team :: 2]), chances


@lru_cache(maxsize=4096)
def _listed(places: int) -> list[int]:
    return [place for place in range(places.bit_length()) if places >> place & 1]
