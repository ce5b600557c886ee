"""`regular`: a practised player."""

from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.bots.hunches import Hunches
from mindtable.mindwar.cards import BIT, HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.clues import Memory
from mindtable.mindwar.deduction import Deduction
from mindtable.mindwar.moves import Ask, Claim, Move
from mindtable.mindwar.view import View


class RegularBot(Bot):
    """Forgets nothing, deduces what follows, makes Sneak Attacks and guards against them."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._memory = Memory()

    def _play(self, view: View, seat: int) -> Move:
        clues = self._memory.recall(view)
        known = Deduction(view, clues)
        hunches = Hunches(known, seat)
        ask, claim, sneak = view.legal.ask, view.legal.claim, view.legal.sneak
        options: list[tuple[float, Move]] = []
        if claim:
            options += [(hunches.claim(house), Claim(seat, house)) for house in claim.houses]
        if sneak:
            options += [hunches.sneak(house, sneak.targets) for house in sneak.houses]
        if options:
            chance, move = max(options, key=lambda option: option[0])
            if not ask or chance >= (0.9 if view.repeats < 40 else 0.5):
                return move
        assert ask
        wary = view.rules.declare == "turn-start" and not view.standoff and view.repeats < 40
        asks = []
        for card in ask.cards:
            house = HOUSE_CARDS[HOUSE_OF[card]]
            others = [other for other in house if other != card]
            worth = 1 + sum(map(hunches.ours, house)) / 6
            if wary and sum(not clues.moved & BIT[other] for other in others) <= 1:
                risk = 3.0
                for other in others:
                    risk *= hunches.ours(other)
                worth -= risk
            asks += [(hunches.chance[card][t] * worth, Ask(seat, t, card)) for t in ask.targets]
        return self._best(asks)
