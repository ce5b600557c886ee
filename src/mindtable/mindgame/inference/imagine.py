"""Deals that fit a view: every count is right, and cards lie where they were last seen."""

from collections import Counter
from operator import ge
from random import Random

from mindtable.core.errors import MalformedError
from mindtable.core.imagining import keeping_last
from mindtable.core.reading import plain, quote
from mindtable.mindgame.engine.game import Game, outline, with_cards
from mindtable.mindgame.engine.known import in_play, on_offer, waiting_order, whole_piles
from mindtable.mindgame.engine.luck import Dice
from mindtable.mindgame.engine.steps import Steps
from mindtable.mindgame.engine.table import Table
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import Beliefs
from mindtable.mindgame.inference.counting import Counting
from mindtable.mindgame.inference.following import CHI, STACK, beside, place, place_of, seat_at
from mindtable.mindgame.inference.sightings import PILES

TRIES = 20
"""At a deal that gives each place its `least` Affinities, before the last one will do."""


class Dealer:
    """By place, the cards `known` and the `room` beside them; and the unseen cards, by kind.

    Known cards lie on top, but for those of the place `under`. `chi_top` is of the Chi Stack.
    `pinned` has the other known cards of the Inspiration Stack, by their depth. `most` is how
    many of the unseen Affinities each seat can have.
    """

    def __init__(self, view: View, seat: int, beliefs: Beliefs) -> None:
        self._view, self._beliefs = view, beliefs
        cards = view.rules.cards
        sizes = zip(view.hand_counts, view.memory_counts, strict=True)
        self.room = [view.inspiration_count, *(size for pair in sizes for size in pair)]
        self.known: list[tuple[str, ...]] = [()] * len(self.room)
        self.chi_top: tuple[str, ...] = ()
        self.under: int | None = None
        if view.question and (offered := on_offer(view)):
            where = place_of(view.question.owner, view.question.zone)
            self.under = where if waiting_order(view).bottom else None
            if where == CHI:
                self.chi_top = offered
            else:
                self.known[where] = offered
        for pile, whole in whole_piles(view).items():
            self.known[place(*pile)] = whole
        for where, known in enumerate(self.known):
            self.room[where] -= len(known)

        unseen = Counter(card for stack in cards.stacks() for card in stack)
        for known in (*self.known, self.chi_top, in_play(view)):
            unseen.subtract(known)
        counting = Counting()
        counting.update(view)
        self.least = [counting.least[where] for where in range(len(self.room))]
        self.most = [*map(counting.most, range(view.players))]
        for where, known in enumerate(self.known[1:], 1):
            self.most[seat_at(where)] -= sum(card in cards.affinities for card in known)
        self.pinned: dict[int, str] = {}
        for depth, card in enumerate(counting.stack[: view.inspiration_count]):
            if card and unseen[card] > 0 and depth >= len(self.known[STACK]):
                self.pinned[depth] = card
                unseen[card] -= 1
                self.room[STACK] -= 1
        self.chi = [card for card in unseen.elements() if card in cards.chi]
        # Those that cannot be in the stack are dealt first, or a guess might take their room.
        affinities = [card for card in unseen.elements() if card in cards.affinities]
        self.affinities = sorted(affinities, key=lambda it: beliefs.rows[it][STACK] > 0)
        self.drawn = sum(not beliefs.rows[it][STACK] for it in affinities)
        self.others = [
            card for card in unseen.elements() if card in cards.beings or card in cards.attacks
        ]
        last_seen = {
            place(rival, pile): counting.cards(rival, pile)
            for rival in range(view.players)
            if rival != seat
            for pile in PILES
        }
        self.sighted = [
            (where, card)
            for where, sighted in last_seen.items()
            for card in (Counter(sighted) - Counter(self.known[where])).elements()
            if card not in cards.affinities
        ]

    def _piles(self, chance: Random) -> tuple[list[list[str]], list[str]]:
        """By place; and the Chi Stack."""
        view, cards = self._view, self._view.rules.cards
        room, places = self.room.copy(), range(len(self.room))
        piles: list[list[str]] = [[] for _ in places]
        chi, others = self.chi.copy(), self.others.copy()
        # The stacks' sizes fix how many Chi cards, and how many others, the rivals hold.
        spare = len(self.affinities) + len(others) - room[STACK]
        stacked = view.chi_count - len(self.chi_top)
        most = [*self.most, len(self.affinities)]  # the last is the stack's

        def put(card: str, where: int) -> None:
            piles[where].append(card)
            room[where] -= 1

        drawn, rest = self.affinities[: self.drawn], self.affinities[self.drawn :]
        for card in chance.sample(drawn, len(drawn)) + chance.sample(rest, len(rest)):
            row = self._beliefs.rows[card]
            open_places = [where for where in places if room[where] and (spare or where == STACK)]
            odds = [max(row[at] * (most[seat_at(at)] > 0), 1e-9) for at in open_places]
            (where,) = chance.choices(open_places, odds)
            put(card, where)
            most[seat_at(where)] -= 1
            spare -= where != STACK
        for where, card in chance.sample(self.sighted, len(self.sighted)):
            where = where if room[where] else beside(where)
            if room[where] and card in chi and len(chi) > stacked:
                chi.remove(card)
                put(card, where)
            elif room[where] and card in others and spare and len(others) > room[STACK]:
                others.remove(card)
                put(card, where)
                spare -= 1
        chance.shuffle(chi)
        chance.shuffle(others)
        while len(chi) > stacked:
            open_places = [where for where in places[1:] if room[where]]
            dealt = {at: sum(card in cards.chi for card in piles[at]) for at in open_places}
            weights = [max(0.01, self._beliefs.chi[at] - dealt[at]) for at in open_places]
            put(chi.pop(), chance.choices(open_places, weights)[0])
        for where, pile in enumerate(piles):
            pile += (others.pop() for _ in range(room[where]))
            chance.shuffle(pile)
            at = len(pile) if where == self.under else 0
            pile[at:at] = self.known[where]
        for depth, card in self.pinned.items():
            piles[STACK].insert(depth, card)
        return piles, [*self.chi_top, *chi]

    def deal(self, chance: Random) -> Table:
        view, cards = self._view, self._view.rules.cards
        for _ in range(TRIES):
            piles, chi = self._piles(chance)
            held = (sum(card in cards.affinities for card in pile) for pile in piles)
            if all(map(ge, held, self.least)):
                break
        table = Table(cards, piles[1::2], piles[2::2], view.beings, chi, piles[STACK])
        table.first, table.mover, table.round = view.first, view.mover, view.round
        table.round_limit, table.phase = view.rules.round_limit, view.phase
        table.placers, table.owed, table.extra_turn = view.placers, view.owed, view.extra_turn
        table.question, table.winner = view.question, view.winner
        if question := view.question:
            steps, order = Steps(table, Dice(chance)), waiting_order(view)
            steps.guess_promises(question.agenda[-1])
            if question.count:
                table.seen = on_offer(view) or steps.reach(order, question.owner, question.count)
        return table


def imagine(view: View, *, seed: int | None = None) -> Game:
    """A game that gives the seat this very view. Its chance, too, comes from `seed`."""
    dealer, game = _prepared(view)
    chance = Random(plain(seed))
    return with_cards(game, dealer.deal(chance), chance)


@keeping_last
def _prepared(view: View) -> tuple[Dealer, Game]:
    if not isinstance(view, View):
        raise MalformedError(f"expected a Mind Game view, not {quote(view)}")
    if view.seat is None:
        raise MalformedError("imagining needs the view of a seat")
    beliefs = Beliefs()
    beliefs.update(view)
    return Dealer(view, view.seat, beliefs), outline(view)
