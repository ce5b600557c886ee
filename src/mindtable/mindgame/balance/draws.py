"""What a card is worth, from the luck of who draws it.

A card that nobody has seen is as likely to be any of those that are left, whatever has happened so
far. So each blind draw is a small randomised trial, and a leader's riches cannot pass for a cause.
"""

from collections import defaultdict
from collections.abc import Sequence

from mindtable.mindgame.cardsets.checks import DEALT_INSPIRATION
from mindtable.mindgame.engine.facts import Fact, Moved, Seen
from mindtable.mindgame.engine.record import Deal


class BlindDraws:
    """Follows the Inspiration Stack as it was shuffled, to see who gets each card unseen."""

    def __init__(self, deal: Deal) -> None:
        self._order = deal.inspiration
        self._gone = self._seen = DEALT_INSPIRATION * deal.players
        self.drawers = {
            at: (deal.first + at // DEALT_INSPIRATION) % deal.players for at in range(self._gone)
        }
        """By a card's place in that order, the seat that drew it."""

    def follow(self, facts: Sequence[Fact]) -> None:
        for fact in facts:
            if type(fact) is Moved:
                if fact.zone == "inspiration":
                    self._take(fact)
                if fact.top and fact.to == "stack" and fact.count > fact.chi:
                    self._lose_track()
            elif type(fact) is Seen and fact.zone == "inspiration":
                self._seen = max(self._seen, self._gone + fact.count)

    def _take(self, fact: Moved) -> None:
        fresh = range(max(self._gone, self._seen), min(self._gone + fact.count, len(self._order)))
        self._gone += fact.count
        if fact.do in ("shuffle", "reverse"):
            self._lose_track()
        elif fact.receiver is not None:
            self.drawers |= dict.fromkeys(fresh, fact.receiver)

    def _lose_track(self) -> None:
        self._seen = len(self._order)

    def luck(self, winner: int | None, players: int) -> dict[str, tuple[float, int]]:
        """For each card, the wins that went with it beyond what any card would bring; and draws.

        A draw's outcome goes to the card that came, less a share to each that could have come.
        """
        gains, draws, shared = defaultdict[str, float](float), defaultdict[str, int](int), 0.0
        for at, card in enumerate(self._order):
            if (seat := self.drawers.get(at)) is not None:
                outcome = 0.0 if winner is None else (seat == winner) - 1 / players
                shared += outcome / (len(self._order) - at)
                gains[card] += outcome
                draws[card] += 1
            gains[card] -= shared
        return {card: (gain, draws[card]) for card, gain in gains.items()}
