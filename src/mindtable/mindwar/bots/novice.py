"""`novice`: a casual player."""

from collections.abc import Iterator
from statistics import fmean

from mindtable.mindwar.bots.base import MARGIN, Bot, Option
from mindtable.mindwar.bots.hunches import SURE, Hunches
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.engine.legal import LegalAsk
from mindtable.mindwar.engine.moves import Ask, AskEvent, Move
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import Deduction

RECALL = 6  # moves back that it remembers
OWN_RECALL = 18  # the same, for asks in the Houses that it holds
NERVE = 0.75  # the chance at which it declares
FRETTING = 0.02  # how much lower that falls with each repeat, so that games do not drag
MOST_FRETS = 32


class NoviceBot(Bot):
    """Remembers only recent asks, takes any sure card, then chases its most promising House.

    It does not count cards, and gives no thought to realms or to what it gives away.
    """

    def _known(self, view: View) -> Deduction:
        return Deduction(view, Clues(view.players, _remembered(view)), counting=False)

    def _play(self, view: View, seat: int) -> Move:
        hunches = Hunches(self._known(view), seat)
        declarations = list(_declarations(view, hunches))
        nerve = NERVE - FRETTING * min(max(view.repeats, 0), MOST_FRETS)
        if view.legal.ask is None or any(chance >= nerve - MARGIN for chance, _ in declarations):
            return self._best(declarations)
        return self._best(_asks(view.legal.ask, seat, hunches))


def _remembered(view: View) -> Iterator[AskEvent]:
    """For each House these run unbroken to the present, so nothing remembered is out of date."""
    own = {HOUSE_OF[card] for card in view.hand}
    recent = view.events[-OWN_RECALL:]
    for age, event in zip(range(len(recent), 0, -1), recent, strict=True):
        if isinstance(event, AskEvent) and (age <= RECALL or HOUSE_OF[event.card] in own):
            yield event


def _declarations(view: View, hunches: Hunches) -> Iterator[Option]:
    claim, sneak = view.legal.claim, view.legal.sneak
    if not claim:
        return
    for house in claim.houses:
        yield hunches.claim(house, claim.targets)
        if sneak:
            yield hunches.sneak(house, sneak.targets)


def _asks(legal: LegalAsk, seat: int, hunches: Hunches) -> Iterator[Option]:
    for card in legal.cards:
        share = fmean(map(hunches.ours, HOUSE_CARDS[HOUSE_OF[card]]))
        for target in legal.targets:
            hit = hunches.chance[card][target]
            yield hit * share**2 + (hit >= SURE), Ask(seat, target, card)
