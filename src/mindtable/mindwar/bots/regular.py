"""`regular`: a practised player."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import inf, prod

from mindtable.mindwar.bots.base import MARGIN, Bot, Option
from mindtable.mindwar.bots.hunches import SURE, Hunches
from mindtable.mindwar.engine.cards import (
    HOUSE_MASK,
    HOUSE_OF,
    NUMBER,
    houses_ahead,
    mask_of,
    team_of,
)
from mindtable.mindwar.engine.legal import LegalAsk, askable, opponents_with_cards
from mindtable.mindwar.engine.moves import Ask, Claim, Move
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View, declares_freely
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


class Position:
    """Scores the moves open to one seat at one moment."""

    def __init__(self, view: View, seat: int, clues: Clues, known: Deduction) -> None:
        self.view = view
        self._seat = seat
        self._clues = clues
        self._hand = mask_of(view.hand)
        self._hunches = Hunches(known, seat)
        self._lead = houses_ahead(view.houses, seat)
        self._claims_freely = declares_freely(view)
        self._restless = view.repeats >= PATIENCE and self._lead <= 0
        last_ask = askable(self._hand).bit_count() == 1
        self._fears_theft = not (self._claims_freely or self._restless or last_ask)
        self._team = opponents_with_cards(seat + 1, view.counts)

    def declarations(self) -> Iterator[Option]:
        """Each with its gain over leaving the House in play."""
        for chance, move in self._hunches.declarations(self.view):
            house = move.house
            if isinstance(move, Claim):
                yield self._declaration(house, chance, self.nerve(house)), move
            elif not self._hand & HOUSE_MASK[house]:
                # A House that is lost anyway is worth a guess, which risks only the turn.
                cost = HOPE * (1 - self._hunches.lost(house))
                cost += TURN * (1 - chance) / self._stake(house)
                yield self._declaration(house, chance, cost), move

    def asks(self, legal: LegalAsk) -> Iterator[Option]:
        """It leaves out the cards that could not beat an earlier one, even with no risk."""
        view, best = self.view, -inf
        begins_standoff = 0 < view.rules.standoff <= view.repeats + 1
        ends_game = view.repeats + 1 >= view.rules.limit
        ending = ends_game * (DECISIVE if self._lead > 0 else -DECISIVE)
        sure = SURE_CARD if self._claims_freely else 0.0
        for house, cards in groupby(legal.cards, HOUSE_OF.__getitem__):
            ours, theirs, chances = self._hunches.of(house)
            stake, held = self._stake(house), sum(ours)
            for card in cards:
                rank = NUMBER[card] % 6
                worth, likeliest = stake * (1 + PROGRESS * (held - ours[rank]) / 5), theirs[rank]
                if likeliest * worth + sure * (likeliest >= SURE) + NUDGE < best and not ends_game:
                    continue
                theft = THEFT * stake * self._exposure(card, ours) if self._fears_theft else 0.0
                for target in legal.targets:
                    hit, ask = chances[rank][target], Ask(self._seat, target, card)
                    score = hit * (worth - theft) + (sure if hit >= SURE else 0.0)
                    if self._clues.is_repeat(ask):
                        score += ending + (hit * theft * begins_standoff if hit else NUDGE)
                    if score >= best:
                        best = max(best, score - MARGIN)
                        yield score, ask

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

    def _exposure(self, card: str, ours: tuple[float, ...]) -> float:
        """The chance that winning `card` completes a House which is then stolen."""
        rank = NUMBER[card] % 6
        if not (completes := prod(ours[:rank] + ours[rank + 1 :])):
            return 0.0
        may, first = self._clues.may, NUMBER[card] - rank
        return completes * _guessed(rank, *[may[seat] >> first & 63 for seat in self._team])

    def _stake(self, house: str) -> float:
        owners = self._won_in_realm(house)
        return STAKES[len(owners)] if len(set(owners)) < 2 else 1.0

    def _won_in_realm(self, house: str) -> list[str]:
        won = self.view.houses
        realm = preset_of(self.view.rules).realm_of(house)
        return [won[other] for other in realm if other in won]


@lru_cache(maxsize=4096)
def _guessed(won: int, *may: int) -> float:
    """The chance of naming five holders, if each of a team may hold those ranks of a House."""
    holders = [sum(ranks >> rank & 1 for ranks in may) or 1 for rank in range(6) if rank != won]
    return float(prod(holders) ** -GUESSWORK)


class RegularBot(Bot):
    """Forgets nothing, deduces what follows, makes Sneak Attacks and guards against them."""

    position = Position

    def _play(self, view: View, seat: int) -> Move:
        clues = self._clues(view)
        position = self.position(view, seat, clues, self._known(view, clues))
        declarations = list(position.declarations())
        if view.legal.ask is None or any(gain > MARGIN for gain, _ in declarations):
            return self._best(declarations)
        return self._best(position.asks(view.legal.ask))
