"""Deals that fit a view: every count is right, and cards lie where they were last seen."""

from collections import Counter
from random import Random

from mindtable.core.errors import MalformedError
from mindtable.core.imagining import keeping_last
from mindtable.core.reading import plain, quote
from mindtable.mindgame.engine.events import PickupEvent, outcomes_of
from mindtable.mindgame.engine.game import Game, outline, with_cards
from mindtable.mindgame.engine.luck import Dice
from mindtable.mindgame.engine.steps import Steps
from mindtable.mindgame.engine.table import Table
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import STACK, Beliefs, place
from mindtable.mindgame.inference.sightings import PILES, Sightings


def _other_zone(where: int) -> int:
    return where + 1 if where % 2 else where - 1


class Dealer:
    """By place, the cards `known` and the `room` beside them; and the unseen cards, by kind."""

    def __init__(self, view: View, seat: int, beliefs: Beliefs) -> None:
        self._view, self._seat, self._beliefs = view, seat, beliefs
        cards = view.rules.cards
        sizes = zip(view.hand_counts, view.memory_counts, strict=True)
        self.room = [view.inspiration_count, *(size for pair in sizes for size in pair)]
        self.known: list[tuple[str, ...]] = [()] * len(self.room)
        self.known[place(seat, "hand")] = view.hand
        self.known[place(seat, "memory")] = view.memory
        if view.seen and (shown := seen_place(view, seat)) is not None:
            self.known[shown] = view.seen
        for where, known in enumerate(self.known):
            self.room[where] -= len(known)

        unseen = Counter(card for stack in cards.stacks() for card in stack)
        unseen.subtract(card for known in self.known for card in known)
        unseen.subtract(
            [*filter(None, view.beings), *([view.resolving.card] if view.resolving else [])]
        )
        self.chi = [card for card in unseen.elements() if card in cards.chi]
        self.affinities = [card for card in unseen.elements() if card in cards.affinities]
        self.others = [
            card for card in unseen.elements() if card in cards.beings or card in cards.attacks
        ]
        sightings = Sightings().recall(view)
        last_seen = {
            place(rival, pile): sightings.cards(rival, pile)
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

    def deal(self, chance: Random) -> Table:
        view, cards = self._view, self._view.rules.cards
        room, places = self.room.copy(), range(len(self.room))
        piles: list[list[str]] = [[] for _ in places]
        chi, others = self.chi.copy(), self.others.copy()
        # The stacks' sizes fix how many Chi cards, and how many others, the rivals hold.
        spare = len(self.affinities) + len(others) - room[STACK]

        def put(card: str, where: int) -> None:
            piles[where].append(card)
            room[where] -= 1

        for card in chance.sample(self.affinities, len(self.affinities)):
            row = self._beliefs.rows[card]
            open_places = [where for where in places if room[where] and (spare or where == STACK)]
            (where,) = chance.choices(open_places, [max(row[at], 1e-9) for at in open_places])
            put(card, where)
            spare -= where != STACK
        for where, card in chance.sample(self.sighted, len(self.sighted)):
            where = where if room[where] else _other_zone(where)
            if room[where] and card in chi and len(chi) > view.chi_count:
                chi.remove(card)
                put(card, where)
            elif room[where] and card in others and spare and len(others) > room[STACK]:
                others.remove(card)
                put(card, where)
                spare -= 1
        chance.shuffle(chi)
        chance.shuffle(others)
        while len(chi) > view.chi_count:
            open_places = [where for where in places[1:] if room[where]]
            dealt = {at: sum(card in cards.chi for card in piles[at]) for at in open_places}
            weights = [max(0.01, self._beliefs.chi[at] - dealt[at]) for at in open_places]
            put(chi.pop(), chance.choices(open_places, weights)[0])
        for where, pile in enumerate(piles):
            pile += (others.pop() for _ in range(room[where]))
            chance.shuffle(pile)
            pile[:0] = self.known[where]
        return Table(cards, piles[1::2], piles[2::2], view.beings, chi, piles[STACK])


def imagine(view: View, *, seed: int | None = None) -> Game:
    """A game that gives the seat this very view. Its chance, too, comes from `seed`."""
    dealer, game = _prepared(view)
    chance = Random(plain(seed))
    table = dealer.deal(chance)
    table.first, table.mover, table.round = view.first, view.mover, view.round
    table.round_limit, table.phase, table.winner = view.rules.round_limit, view.phase, view.winner
    table.placers, table.owed, table.extra_turn = view.placers, view.owed, view.extra_turn
    table.question, table.seen = view.question, _on_offer(view, table)
    if view.question:
        Steps(table, Dice(chance)).guess_promises(view.question.agenda[-1])
        table.seen = _on_offer(view, table)
    return with_cards(game, table, chance)


@keeping_last
def _prepared(view: View) -> tuple[Dealer, Game]:
    if not isinstance(view, View):
        raise MalformedError(f"expected a Mind Game view, not {quote(view)}")
    if view.seat is None:
        raise MalformedError("imagining needs the view of a seat")
    beliefs = Beliefs()
    beliefs.update(view)
    return Dealer(view, view.seat, beliefs), outline(view)


def _on_offer(view: View, table: Table) -> tuple[str, ...]:
    """The cards that whoever is on turn is picking among."""
    if view.phase != "pick" or view.turn in (None, view.seat):
        return view.seen
    last, attack = view.events[-1], view.resolving
    if attack is None:
        assert isinstance(last, PickupEvent)
        return tuple(table.inspiration[: last.count])
    if table.cards.attacks[attack.card].effect[attack.step].do == "give":
        return table.cards.in_order(table.hands[last.seat])
    shown = outcomes_of(last)[-1]
    if shown.owner == view.seat:
        return shown.cards or ()
    cards = table.pile(shown.owner, shown.zone)[: shown.count]
    return table.cards.in_order(cards) if shown.zone == "hand" else tuple(cards)


def seen_place(view: View, seat: int) -> int | None:
    """Where the cards now being picked among lie; None if they are the seat's own."""
    if view.resolving is None:
        return STACK
    step = view.rules.cards.attacks[view.resolving.card].effect[view.resolving.step]
    if step.do == "give" or view.resolving.target == seat:
        return None
    return place(view.resolving.target, step.zone)
