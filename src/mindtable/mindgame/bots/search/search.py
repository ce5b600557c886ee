"""One seat's position, packed for the kernels, and the questions that they answer about it."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from mindtable.core.racing import race
from mindtable.mindgame.bots.search.dealing import UNSEEN
from mindtable.mindgame.bots.search.instinct import learned
from mindtable.mindgame.bots.search.lore import lore_of
from mindtable.mindgame.bots.search.reading import MIND
from mindtable.mindgame.bots.search.rules.layout import CHI_STACK, TABLE, UNSET, Record, blank
from mindtable.mindgame.bots.search.rules.packing import deck_of, numbers, pack_moves, pack_table
from mindtable.mindgame.bots.search.rules.piles import MODULUS
from mindtable.mindgame.bots.search.trials import try_moves
from mindtable.mindgame.engine.moves import Move
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import Odds
from mindtable.mindgame.inference.following import STACK, place
from mindtable.mindgame.inference.imagine import Dealer
from mindtable.mindgame.inference.sightings import witnesses

ROUNDS = 2
_GLANCES = 12
_FIRST_DEALS = 48


def _place(where: int) -> int:
    """From the places of `Beliefs`, which has no Chi Stack."""
    return where if where == STACK else where + 1


class Search:
    """A budget is in steps: a step is one seat's imagined turn, or one seat's appraisal."""

    def __init__(
        self, view: View, odds: Odds, dealer: Dealer, chance: Random, weights: Path
    ) -> None:
        cards, players = view.rules.cards, view.players
        self._view, self._numbers = view, numbers(cards)
        self._tables, self._unseen = blank(TABLE, 3), blank(UNSEEN)[0]
        self._kit = (
            *(deck_of(cards, players), lore_of(cards, players)),
            *(self._tables, blank(MIND)[0], learned(weights), self._unseen),
        )
        self._steps = (ROUNDS + 1) * players + 1
        self._unseen["chance"] = chance.randrange(1, MODULUS)
        self._pack_unseen(odds, dealer)
        self._pack_known(dealer)

    def _pack_unseen(self, odds: Odds, dealer: Dealer) -> None:
        view, unseen, number = self._view, self._unseen, self._numbers.__getitem__
        places = list(map(_place, range(len(dealer.room))))
        unseen["seat"], unseen["drawn"] = view.seat, dealer.drawn
        unseen["under"] = UNSET if dealer.under is None else _place(dealer.under)
        sighted = dealer.sighted[: len(unseen["sighted"])]
        for name, cards in (
            ("affinities", dealer.affinities),
            ("chi", dealer.chi),
            ("others", dealer.others),
            ("sighted", [card for _, card in sighted]),
            ("pinned", [*dealer.pinned.values()]),
        ):
            unseen[name][: len(cards)], unseen[f"{name}_left"] = [*map(number, cards)], len(cards)
        unseen["sighted_at"][: len(sighted)] = [_place(where) for where, _ in sighted]
        unseen["pinned_at"][: len(dealer.pinned)] = [*dealer.pinned]
        unseen["room"][places], unseen["least"][places] = dealer.room, dealer.least
        unseen["most"][: view.players] = dealer.most
        unseen["room"][CHI_STACK] = view.chi_count - len(dealer.chi_top)
        unseen["chi_odds"][places] = odds.chi[: len(places)]
        if odds.rows:
            unseen["rows"][np.ix_([*map(number, odds.rows)], places)] = [*odds.rows.values()]
        hands = [odds.affinities[place(seat, "hand")] for seat in range(view.players)]
        unseen["expected"][: view.players] = hands

    def _pack_known(self, dealer: Dealer) -> None:
        view, table, seen = self._view, self._tables[0], witnesses(self._view)
        pack_table(table, view, [dealer.known[STACK], dealer.chi_top, *dealer.known[1:]])
        secrets = 0
        for card in view.rules.cards.affinity_ids:
            seats = {view.seat or 0, *seen.get(card, ())}
            table["known"][self._numbers[card]] = sum(1 << seat for seat in seats)
            secrets += card in view.hand and len(seats) == 1
        self._unseen["expected"][view.seat] += 0.2 - 0.6 * secrets

    def _pack(self, moves: Sequence[Move]) -> Record:
        return pack_moves(self._view, [*moves, moves[0]])

    def _try(self, packed: Record, deals: int, rounds: int = ROUNDS) -> Record:
        results = np.empty((deals, len(packed) - 1))
        try_moves(*self._kit, packed, rounds * self._view.players, results)
        return results

    def likings(self, moves: Sequence[Move]) -> list[float]:
        """The chance that instinct would begin its turn so."""
        likings: list[float] = self._try(self._pack(moves), _GLANCES, 0).mean(axis=0).tolist()
        return likings

    def reseed(self, seed: int) -> None:
        self._unseen["chance"] = Random(seed).randrange(1, MODULUS)

    def gaps(self, better: Move, move: Move, deals: int, rounds: int) -> list[float]:
        """For each deal, how much likelier to win one move is than another."""
        return list((self._try(self._pack([better, move]), deals, rounds) @ (1, -1)).tolist())

    def hope(self, move: Move, deals: int) -> float:
        """The chance that the seat has more Affinities when the turn is over."""
        return float(self._try(self._pack([move]), deals, -1).mean())

    def best(self, moves: Sequence[Move], priors: Sequence[float], budget: int) -> Move:
        """A prior is added to a chance of winning."""
        packed = self._pack(moves)

        def scores(left: Sequence[int], deals: int) -> Record:
            return self._try(packed[[*left, -1]], deals)

        return moves[race(scores, priors[: len(moves)], budget // self._steps, _FIRST_DEALS)]
