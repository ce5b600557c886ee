"""Moves that cannot fail, and the ways to string them together within one turn."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS, Owner, team_of
from mindtable.mindwar.engine.moves import Ask, Claim, Move, Sneak
from mindtable.mindwar.engine.rules import deck_of, preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction

Plan = tuple[Move, ...]
Facts = dict[str, set[int]]
"""For each card, the seats of which one must hold it."""


def holders(known: Deduction, card: str) -> set[int]:
    return {seat for seat, may in enumerate(known.may) if may & BIT[card]}


def needed(plan: Iterable[Move], players: int) -> Facts:
    """What must be so before a plan, for every move of it to succeed."""
    facts: Facts = {}
    for move in plan:
        if isinstance(move, Ask):
            facts.setdefault(move.card, {move.target})
        elif isinstance(move, Claim | Sneak):
            team = set(range(move.seat % 2, players, 2))
            for card in HOUSE_CARDS[move.house]:
                facts.setdefault(card, {move.holders[card]} if move.holders else team)
    return facts


def proves(known: Deduction, facts: Facts) -> bool:
    return all(holders(known, card) <= seats for card, seats in facts.items())


def has_won(view: View, houses: Mapping[str, Owner]) -> bool:
    """Whether those Houses put the game beyond the other team's reach."""
    team, owners = team_of(view.seat or 0), list(houses.values())
    realms = preset_of(view.rules).realms
    if any(all(houses.get(house) == team for house in realm) for realm in realms):
        return True
    left = len(deck_of(view.rules).houses) - len(owners)
    theirs = len(owners) - owners.count(team) - owners.count("void")
    return owners.count(team) > theirs + left and not (realms and left)


class Sure:
    """For the seat on turn."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self.known = Deduction(view, Clues(view.players, view.events))
        ask = view.legal.ask
        self.asks = [
            Ask(self._seat, target, card)
            for card in (ask.cards if ask else ())
            if (target := self._holder(card)) is not None and (target - self._seat) % 2
        ]
        houses = self.known.houses if view.legal.claim else ()
        self.declarations = [move for house in houses if (move := self._declaration(house, ()))]

    def _holder(self, card: str) -> int | None:
        seats = holders(self.known, card)
        return seats.pop() if len(seats) == 1 else None

    def _declaration(self, house: str, taken: Iterable[str]) -> Claim | Sneak | None:
        preset, seat = preset_of(self._view.rules), self._seat
        places = {card: holders(self.known, card) for card in HOUSE_CARDS[house]}
        places |= {card: {seat} for card in taken}
        sides = {(holder - seat) % 2 for seats in places.values() for holder in seats}
        named = {card: min(seats) for card, seats in places.items() if len(seats) == 1}
        if sides == {0} and not preset.claims_name_holders:
            return Claim(seat, house)
        if len(sides) > 1 or len(named) < len(places):
            return None
        if sides == {0}:
            return Claim(seat, house, named)
        return Sneak(seat, house, named) if preset.has_sneaks else None

    def gatherings(self) -> Iterator[Plan]:
        """Asks that complete a House, and its claim."""
        if self._view.rules.declare == "turn-start":
            return
        for house in self.known.houses:
            asks = [ask for ask in self.asks if ask.card in HOUSE_CARDS[house]]
            if asks and (claim := self._declaration(house, [ask.card for ask in asks])):
                yield (*asks, claim)

    def win(self) -> Plan | None:
        view = self._view
        plans = [*((move,) for move in self.declarations), *self.gatherings()]
        by_house = {plan[-1].house: plan for plan in plans if isinstance(plan[-1], Claim | Sneak)}
        # An empty hand ends the turn, so the seat's own Houses come last.
        order = sorted(by_house, key=lambda it: not set(HOUSE_CARDS[it]).isdisjoint(view.hand))
        for count in range(0 if has_won(view, view.houses) else len(order)):
            for houses in combinations(order, count + 1):
                if has_won(view, view.houses | dict.fromkeys(houses, team_of(self._seat))):
                    return tuple(move for house in houses for move in by_house[house])
        return None
