"""What one seat knows for sure by counting cards, which odds for single cards cannot hold."""

from collections import defaultdict
from collections.abc import Sequence

from mindtable.mindgame.engine.facts import Fact, Moved, Seen
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.following import CHI, STACK, Follower


class Counting(Follower):
    stack: list[str | None]
    """The Inspiration Stack, top first, with the cards that the seat saw go there."""
    least: defaultdict[int, int]
    """By place, how many Affinities must be there."""

    def _begin(self, view: View) -> None:
        self._cards = view.rules.cards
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
        self.least[where] = max(self.least[where], self._affinities(cards))

    def _lacked(self, places: Sequence[int], cards: Sequence[str]) -> None:
        pass
