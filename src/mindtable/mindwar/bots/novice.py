"""`novice`: a casual player."""

from collections.abc import Iterator
from itertools import groupby

from mindtable.mindwar.bots.base import MARGIN, Bot, Option
from mindtable.mindwar.bots.hunches import SURE, Hunches
from mindtable.mindwar.bots.recall import Recall
from mindtable.mindwar.engine.cards import HOUSE_OF, NUMBER
from mindtable.mindwar.engine.legal import LegalAsk
from mindtable.mindwar.engine.moves import Ask, Move
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues

RECALL = Recall(own=18, other=6)
NERVE = 0.75  # the chance at which it declares
FRETTING = 0.02  # how much lower that falls with each repeat, so that games do not drag
MOST_FRETS = 32


class NoviceBot(Bot):
    """Remembers only recent asks, takes any sure card, then chases its most promising House.

    It does not count cards, and gives no thought to realms or to what it gives away.
    """

    counting = False

    def _clues(self, view: View) -> Clues:
        return RECALL.clues(view)

    def _play(self, view: View, seat: int) -> Move:
        hunches = Hunches(self._known(view, self._clues(view)), seat)
        declarations = list(hunches.declarations(view))
        nerve = NERVE - FRETTING * min(max(view.repeats, 0), MOST_FRETS)
        if view.legal.ask is None or any(chance >= nerve - MARGIN for chance, _ in declarations):
            return self._best(declarations)
        return self._best(_asks(view.legal.ask, seat, hunches))


def _asks(legal: LegalAsk, seat: int, hunches: Hunches) -> Iterator[Option]:
    """Only for the cards that can have the top score."""
    scored = []
    for house, cards in groupby(legal.cards, HOUSE_OF.__getitem__):
        ours, theirs, rows = hunches.of(house)
        worth = (sum(ours) / 6) ** 2
        for card in cards:
            hit = theirs[rank := NUMBER[card] % 6]
            scored.append((hit * worth + (hit >= SURE), card, worth, rows[rank]))
    top = max(scored)[0] - MARGIN
    for score, card, worth, row in scored:
        if score >= top:
            for target in legal.targets:
                yield row[target] * worth + (row[target] >= SURE), Ask(seat, target, card)
