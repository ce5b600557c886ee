"""What one seat knows for sure by counting cards, which odds for single cards cannot hold."""

from collections import defaultdict
from collections.abc import Sequence

from mindtable.mindgame.cardsets.checks import DEALT_INSPIRATION
from mindtable.mindgame.engine.facts import Fact, Moved, Seen
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.following import CHI, STACK, place, seat_at
from mindtable.mindgame.inference.sightings import Sightings


class Counting(Sightings):
    stack: list[str | None]
    """The Inspiration Stack, top first, with the cards that the seat saw go there."""
    least: defaultdict[int, int]
    """By place, how many Affinities must be there."""

    def most(self, seat: int) -> int:
        """How many Affinities a seat can have, beside the Beings and Attacks that it must have."""
        sure = (it.card for it in self._near(place(seat, "hand")) if not it.doubted)
        kinds = (self._cards.by_id[card].kind for card in sure)
        return self._inspired[seat] - sum(kind in ("being", "attack") for kind in kinds)

    def _begin(self, view: View) -> None:
        super()._begin(view)
        # By seat, the most cards that may not be Chi.
        self._inspired: defaultdict[int, int] = defaultdict(lambda: DEALT_INSPIRATION)
        self.stack, self.least = [None] * self.sizes[STACK], defaultdict(int)

    def _hear(self, facts: Sequence[Fact]) -> None:
        super()._hear(facts)
        for fact in facts:
            if type(fact) is Moved:
                self._restack(fact)
            elif type(fact) is Seen and fact.zone == "inspiration" and fact.cards:
                self.stack[: fact.count] = fact.cards

    def _restack(self, fact: Moved) -> None:
        stack, cards = self.stack, fact.cards or ()
        if fact.zone == "inspiration":
            sifted = len(stack if fact.only else stack[: fact.among])
            stack[:sifted] = [None] * sifted
            del stack[: fact.count]
            if sifted and fact.top:
                cards = ()  # since the next fact may take the rest from beneath them
        if fact.to == "stack":
            known: list[str | None] = [card for card in cards if card not in self._cards.chi]
            at = 0 if fact.top else len(stack)
            stack[at:at] = known or [None] * (fact.count - fact.chi)

    def _affinities(self, cards: Sequence[str]) -> int:
        return sum(card in self._cards.affinities for card in cards)

    def _moved(self, origin: int, to: int, fact: Moved) -> None:
        super()._moved(origin, to, fact)
        self._count_affinities(origin, to, fact)
        if (source := seat_at(origin)) != (goal := seat_at(to)):
            if fact.cards is not None:
                fewest = most = sum(card not in self._cards.chi for card in fact.cards)
            else:
                most = 0 if origin == CHI or fact.only == "chi" else fact.count - fact.chi
                fewest = most if fact.only or fact.to == "stack" else 0
            self._inspired[source] -= fewest
            self._inspired[goal] += most

    def _count_affinities(self, origin: int, to: int, fact: Moved) -> None:
        had = self.least[origin]
        if fact.cards is not None:
            fewest = most = self._affinities(fact.cards)
        elif to == CHI or fact.only:
            fewest = most = fact.count * (fact.only == "affinity")
        else:
            fewest, most = had - (self.sizes[origin] - fact.count), fact.count - fact.chi
        self.least[origin] = max(0, had - most)
        self.least[to] += max(0, fewest)

    def _seen(self, where: int, cards: Sequence[str], fact: Seen) -> None:
        super()._seen(where, cards, fact)
        self.least[where] = max(self.least[where], self._affinities(cards))
