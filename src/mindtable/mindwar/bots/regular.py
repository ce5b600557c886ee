"""`regular`: a practised player."""

from collections.abc import Iterator
from math import prod

from mindtable.mindwar.bots.base import MARGIN, Bot, Option
from mindtable.mindwar.bots.hunches import SURE, Hunches
from mindtable.mindwar.engine.cards import (
    BIT,
    HOUSE_CARDS,
    HOUSE_MASK,
    HOUSE_OF,
    houses_ahead,
    mask_of,
    team_of,
)
from mindtable.mindwar.engine.legal import LegalAsk, askable
from mindtable.mindwar.engine.moves import Ask, Move
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction

# A House's worth, by how many of its realm one team has won while the other has none.
STAKES = (1.0, 1.1, 1.4, 2.5)
NERVE = 0.85  # the chance at which a claim beats waiting
TURN = 0.15  # the worth of having the turn, in Houses
HOPE = 0.5  # the chance of winning a House of which the team still has a card
PROGRESS = 1.0  # how much more a card is worth in a House that is nearly the team's
SURE_CARD = 3.0  # puts sure hits before guesses, when they could be cashed in at once
NUDGE = 0.001  # among sure misses, a repeat at least brings the standoff nearer
THEFT = 3.0  # the cost, in cards, of laying a House open to a Sneak Attack
# Opponents guess holders better than counting suggests, so their chance is raised by a root.
GUESSWORK = 0.4
PATIENCE = 40  # repeats after which a team that is not ahead stops waiting for a standoff
DECISIVE = 100.0  # the worth of the game


class RegularBot(Bot):
    """Forgets nothing, deduces what follows, makes Sneak Attacks and guards against them."""

    def _play(self, view: View, seat: int) -> Move:
        position = self._position(view, seat)
        declarations = list(position.declarations())
        if view.legal.ask is None or any(gain > MARGIN for gain, _ in declarations):
            return self._best(declarations)
        return self._best(position.asks(view.legal.ask))

    def _position(self, view: View, seat: int) -> "Position":
        return Position(view, seat, self._memory.recall(view))


class Position:
    """Scores the moves open to one seat at one moment."""

    def __init__(self, view: View, seat: int, clues: Clues) -> None:
        self.view = view
        self._seat = seat
        self._clues = clues
        self._hand = mask_of(view.hand)
        self._hunches = Hunches(Deduction(view, clues), seat)
        self._lead = houses_ahead(view.houses, seat)
        self._claims_freely = view.rules.declare != "turn-start" or view.standoff
        self._restless = view.repeats >= PATIENCE and self._lead <= 0

    def declarations(self) -> Iterator[Option]:
        """Each with its gain over leaving the House in play."""
        legal, hunches = self.view.legal, self._hunches
        if not legal.claim:
            return
        for house in legal.claim.houses:
            chance, claim = hunches.claim(house, legal.claim.targets)
            yield self._declaration(house, chance, self.nerve(house)), claim
            if legal.sneak and not self._hand & HOUSE_MASK[house]:
                chance, sneak = hunches.sneak(house, legal.sneak.targets)
                # A House that is lost anyway is worth a guess, which risks only the turn.
                cost = HOPE * (1 - hunches.lost(house)) + TURN * (1 - chance) / self._stake(house)
                yield self._declaration(house, chance, cost), sneak

    def asks(self, legal: LegalAsk) -> Iterator[Option]:
        view, clues, hunches = self.view, self._clues, self._hunches
        ends_game = view.repeats + 1 >= view.rules.limit
        begins_standoff = 0 < view.rules.standoff <= view.repeats + 1
        for card in legal.cards:
            house = HOUSE_OF[card]
            others = [other for other in HOUSE_CARDS[house] if other != card]
            share = sum(map(hunches.ours, others)) / len(others)
            stake, theft = self._stake(house), THEFT * self._exposure(card, others)
            for target in legal.targets:
                hit = hunches.chance[card][target]
                repeat = bool((clues.moved | clues.named[target]) & BIT[card])
                risk = 0 if repeat and begins_standoff else theft
                score = hit * stake * (1 + PROGRESS * share - risk)
                if hit >= SURE and self._claims_freely:
                    score += SURE_CARD
                if repeat and not hit:
                    score += NUDGE
                if repeat and ends_game:
                    score += DECISIVE if self._lead > 0 else -DECISIVE
                yield score, Ask(self._seat, target, card)

    def _declaration(self, house: str, chance: float, cost: float) -> float:
        if chance < SURE:
            return chance - cost
        # Certainties come before guesses, and one that empties the hand comes last of them.
        if self._won_in_realm(house) == [team_of(self._seat)] * 3:
            return DECISIVE
        return 3 if self._hand & ~HOUSE_MASK[house] else 2

    def nerve(self, house: str) -> float:
        if self._won_in_realm(house) == [team_of(self._seat + 1)] * 3:
            return 0.95  # a wrong claim would lose the game
        return 0.5 if self._restless else NERVE

    def _exposure(self, card: str, others: list[str]) -> float:
        """The chance that winning `card` completes a House which is then stolen."""
        view = self.view
        if self._claims_freely or self._restless or not askable(self._hand | BIT[card]):
            return 0.0
        completes = prod(map(self._hunches.ours, others))
        if not completes:
            return 0.0
        team = [seat for seat in range(self._seat % 2, view.players, 2) if view.counts[seat]]
        layouts = prod(
            sum(bool(self._clues.may[seat] & BIT[other]) for seat in team) or 1 for other in others
        )
        return float(completes / layouts**GUESSWORK)

    def _stake(self, house: str) -> float:
        owners = self._won_in_realm(house)
        return STAKES[len(owners)] if len(set(owners)) < 2 else 1.0

    def _won_in_realm(self, house: str) -> list[str]:
        won = self.view.houses
        realm = preset_of(self.view.rules).realm_of(house)
        return [won[other] for other in realm if other in won]
