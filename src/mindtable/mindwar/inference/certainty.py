"""Moves that the seat on turn knows will succeed, and the wins that it can force with them."""

from collections.abc import Iterable

from mindtable.mindwar.engine.cards import (
    BIT,
    HOUSE_CARDS,
    HOUSE_MASK,
    HOUSE_OF,
    houses_ahead,
    mask_of,
    team_of,
)
from mindtable.mindwar.engine.legal import askable
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Lead, Move, Sneak, house_of
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View, declares_freely
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction, deduce

Plan = tuple[Move, ...]
Facts = dict[str, set[int]]
"""For each card, the seats of which one must hold it."""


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
    return all(seats.issuperset(known.holders(card)) for card, seats in facts.items())


def clinches(view: View, seat: int, houses: Iterable[str]) -> bool:
    return certain_score(view.rules, view.houses | dict.fromkeys(houses, team_of(seat)), seat) == 1


def may_declare_after(view: View, clues: Clues, ask: Ask) -> bool:
    """Whether declaring is still open if this ask hits."""
    begins_standoff = clues.is_repeat(ask) and 0 < view.rules.standoff <= view.repeats + 1
    takes_last = sum(view.counts[ask.target % 2 :: 2]) == 1
    no_ask = takes_last or not askable(mask_of(view.hand) | BIT[ask.card])
    return declares_freely(view) or begins_standoff or no_ask


class Sure:
    """For the seat on turn."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat, self.known = view, view.seat, deduce(view)
        self.asks = [
            Ask(self._seat, target, card)
            for card in (view.legal.ask.cards if view.legal.ask else ())
            if (target := self.known.holder(card)) is not None and (target - self._seat) % 2
        ]
        self.declarations: dict[str, Plan] = {}
        """By House, as plans of one move."""
        self.gatherings: dict[str, Plan] = {}
        """By House: the asks that complete it, and its claim, if the rules let that follow."""
        for house in self.known.houses if view.can_declare else ():
            asks = [ask for ask in self.asks if HOUSE_OF[ask.card] == house]
            if move := self._declaration(house, asks):
                (self.gatherings if asks else self.declarations)[house] = (*asks, move)
        if not declares_freely(view) or view.repeats + 5 >= view.rules.limit:
            self.gatherings.clear()

    def win(self) -> dict[str, Plan]:
        """Plans for Houses that win the game in this turn, of which none can be spared; or none."""
        view, seat = self._view, self._seat
        if certain_score(view.rules, view.houses, seat) is not None:
            return {}
        plans = self.declarations | self.gatherings
        if view.rules.declare == "turn-start" and view.standoff:
            # Its first declaration ends the standoff, and with it the right to ask first.
            alone = [
                (house, plan) for house, plan in plans.items() if clinches(view, seat, [house])
            ]
            if alone or _has_asked(view, seat):
                return dict(alone[:1])
            plans = self.declarations.copy()
        if not clinches(view, seat, plans):
            return {}
        for house in reversed(list(plans)):
            if clinches(view, seat, plans.keys() - {house}):
                del plans[house]
        return plans

    def keeps_win(self, move: Move) -> bool:
        """Whether a seat that has a `win` is as sure of the game after this move."""
        from mindtable.mindwar.inference.odds import Odds  # slow to import, and puzzles need none

        view, seat = self._view, self._seat
        if isinstance(move, Lead):
            return False
        succeeds = proves(self.known, needed([move], view.players))
        if not succeeds and isinstance(move, Claim) and preset_of(view.rules).declarer_plays_on:
            # The turn goes on, so the win may not need this House.
            won = dict.fromkeys(self.declarations, team_of(seat)) | {move.house: team_of(seat + 1)}
            plays_on = bool(mask_of(view.hand) & ~HOUSE_MASK[move.house])
            return plays_on and certain_score(view.rules, view.houses | won, seat) == 1
        game = Odds(view).imagine(0)  # any deal that fits will do for a sure move
        game.play(move)
        if isinstance(move, Ask) and game.over:  # the limit of repeats, hit or miss
            return houses_ahead(view.houses, seat) > 0
        return succeeds and (
            certain_score(view.rules, game.houses, seat) == 1 or bool(Sure(game.view(seat)).win())
        )

    def _declaration(self, house: str, asks: list[Ask]) -> Claim | Sneak | None:
        """The one that cannot fail after those asks."""
        preset, seat = preset_of(self._view.rules), self._seat
        places = {card: self.known.holders(card) for card in HOUSE_CARDS[house]}
        places |= {ask.card: [seat] for ask in asks}
        sides = {(holder - seat) % 2 for seats in places.values() for holder in seats}
        named = {card: seats[0] for card, seats in places.items() if len(seats) == 1}
        if sides == {0} and not preset.claims_name_holders:
            return Claim(seat, house)
        if len(sides) > 1 or len(named) < len(places):
            return None
        if sides == {0}:
            return Claim(seat, house, named)
        return Sneak(seat, house, named) if preset.has_sneaks else None


def winning_step(view: View, seat: int, likely: list[Move]) -> Move | None:
    """The move, of those likely to succeed, that a forced win starts with. Declarations first."""
    steps = [move for move in likely if declares_freely(view) or not isinstance(move, Ask)]
    if not view.can_declare or not clinches(view, seat, filter(None, map(house_of, steps))):
        return None  # which spares the deduction
    sure = Sure(view)
    houses = sure.win()
    for move in sorted(steps, key=lambda move: isinstance(move, Ask)):
        hopeful = house_of(move) in houses and proves(sure.known, needed([move], view.players))
        if hopeful and sure.keeps_win(move):
            return move
    return None


def _has_asked(view: View, seat: int) -> bool:
    """In a standoff the last move was an ask, and only a hit keeps the turn."""
    return any(isinstance(last, AskEvent) and last.seat == seat for last in view.events[-1:])
