"""Sharing out cards among places, each with a fixed size and its own choice of cards."""

from collections.abc import Sequence


class Matching:
    """One way to fill every place, found by augmenting paths. Sets of cards are bit masks."""

    def __init__(self, cards: int, allowed: Sequence[int], sizes: Sequence[int]) -> None:
        self.allowed = list(allowed)
        self.held = [0] * len(allowed)
        self._loose = cards
        self._seen = 0
        self.complete = sum(sizes) == cards.bit_count() and all(
            self._fill(place, size) for place, size in enumerate(sizes)
        )
        """False if there is no way, and then nothing else here has a meaning."""

    def prune(self) -> None:
        """Leave in `allowed` only the cards that a place gets in some way of filling them all.

        A place can have another's card only if a cycle of swaps joins the two, so each keeps the
        cards of its own strongly connected component (Régin's rule).
        """
        allowed, held = self.allowed, self.held
        places = list(range(len(held)))
        while places:
            first = places[0]
            taken = giving = held[first]
            wanted, before = allowed[first], (0, 0)
            while before != (taken, giving):
                before = (taken, giving)
                for place in places:
                    if held[place] & wanted:
                        taken |= held[place]
                        wanted |= allowed[place]
                    if allowed[place] & giving:
                        giving |= held[place]
            component = taken & giving
            allowed[first] &= component
            for place in places:
                if held[place] & component:
                    allowed[place] &= component
            places = [place for place in places[1:] if not held[place] & component]

    def avoid(self, place: int, cards: int) -> bool:
        """Rearrange so that `place` holds none of `cards`, if that can be done."""
        allowed, held = self.allowed[place], self.held.copy()
        self._loose = held[place] & cards
        self.held[place] &= ~cards
        self.allowed[place] &= ~cards
        done = self._fill(place, self._loose.bit_count())
        self.allowed[place] = allowed
        if not done:
            self.held = held
        return done

    def _fill(self, place: int, size: int) -> bool:
        for _ in range(size):
            self._seen = 0
            if not self._take(place):
                return False
        return True

    def _take(self, place: int) -> bool:
        """Add a card to `place`: a loose one, or one that another place can replace."""
        held, allowed = self.held, self.allowed[place]
        if cards := allowed & self._loose:
            card = cards & -cards
            self._loose ^= card
            held[place] |= card
            return True
        self._seen |= held[place]
        for other in range(len(held)):
            if (cards := allowed & held[other] & ~self._seen) and self._take(other):
                card = cards & -cards
                held[other] ^= card
                held[place] |= card
                return True
        return False
