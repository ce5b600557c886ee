"""`expert`: exact odds and no more. It is the yardstick for other bots, so it must not change."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.mindwar.bots.base import MARGIN, Bot, Option
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, mask_of
from mindtable.mindwar.engine.legal import LegalAsk
from mindtable.mindwar.engine.moves import Ask, Claim, Move, Sneak
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import may_declare_after
from mindtable.mindwar.inference.clues import Clues

if TYPE_CHECKING:
    from mindtable.mindwar.inference.odds import Odds

NERVE = 0.9  # the chance at which it declares
RESTLESS_NERVE = 0.5
PATIENCE = 40  # the repeats after which it is restless
THEFT = 3.0  # the weight of the risk that a House is completed in the open


class ExpertBot(Bot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._odds: Odds | None = None

    def _play(self, view: View, seat: int) -> Move:
        from mindtable.mindwar.inference.odds import Odds  # slow to import

        try:
            odds = self._odds = Odds(view, self._odds)
        except MalformedError:  # its events contradict each other, but any move beats none
            odds = Odds(msgspec.structs.replace(view, events=()))
        if view.legal.ask is None:
            return self._best(_declarations(view, seat, odds, 0.0))
        nerve = RESTLESS_NERVE if view.repeats >= PATIENCE else NERVE
        if sure := list(_declarations(view, seat, odds, nerve - MARGIN)):
            return self._best(sure)
        return self._best(_asks(view, seat, view.legal.ask, odds, self._memory.recall(view)))


def _declarations(view: View, seat: int, odds: "Odds", least: float) -> Iterator[Option]:
    """Those with at least that chance. None is likelier than its least likely card."""
    claim, side = view.legal.claim, seat % 2
    if claim is None:
        return
    for house in claim.houses:
        rows = [odds.cards[card] for card in HOUSE_CARDS[house]]
        options: list[Option] = []
        if all(sum(row[side::2]) >= least for row in rows):
            if not claim.targets:
                options.append((odds.claim[house], Claim(seat, house)))
            elif split := odds.split.get(house):
                options.append((split.chance, Claim(seat, house, split.holders)))
            else:
                options.append((0.0, Claim(seat, house, dict.fromkeys(HOUSE_CARDS[house], seat))))
        may_steal = view.legal.sneak and all(max(row[1 - side :: 2]) >= least for row in rows)
        if may_steal and (sneak := odds.sneak.get(house)):
            options.append((sneak.chance, Sneak(seat, house, sneak.holders)))
        yield from (option for option in options if option[0] >= least)


def _asks(view: View, seat: int, legal: LegalAsk, odds: "Odds", clues: Clues) -> Iterator[Option]:
    team = range(seat % 2, view.players, 2)
    shares = {
        house: sum([sum(odds.cards[card][seat % 2 :: 2]) for card in HOUSE_CARDS[house]]) / 6
        for house in {HOUSE_OF[card] for card in legal.cards}
    }
    for card in legal.cards:
        others = [other for other in HOUSE_CARDS[HOUSE_OF[card]] if other != card]
        in_the_open = (mask_of(others) & ~clues.moved).bit_count() <= 1
        for target in legal.targets:
            ask, hit, risk = Ask(seat, target, card), odds.cards[card][target], 0.0
            if hit and in_the_open and not may_declare_after(view, clues, ask):
                risk = odds.together({card: [target], **dict.fromkeys(others, team)})
            yield hit * (1 + shares[HOUSE_OF[card]]) - THEFT * risk, ask
