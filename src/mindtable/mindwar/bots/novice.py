"""`novice`: a casual player."""

from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.bots.hunches import Hunches
from mindtable.mindwar.cards import HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.clues import Clues
from mindtable.mindwar.deduction import Deduction
from mindtable.mindwar.moves import Ask, Claim, Move
from mindtable.mindwar.view import View

RECALL = 12
NERVE = 0.7
FADE = 0.02


class NoviceBot(Bot):
    """Remembers the last few moves, and goes after the House that is nearest to complete."""

    def _play(self, view: View, seat: int) -> Move:
        known = Deduction(view, Clues(view.players, view.events[-RECALL:]), counting=False)
        hunches = Hunches(known, seat)
        ask, claim, sneak = view.legal.ask, view.legal.claim, view.legal.sneak
        options: list[tuple[float, Move]] = []
        if claim:
            options += [(hunches.claim(house), Claim(seat, house)) for house in claim.houses]
        if sneak:
            options += [hunches.sneak(house, sneak.targets) for house in sneak.houses]
        if options:
            chance, move = max(options, key=lambda option: option[0])
            if not ask or chance >= max(0.3, NERVE - FADE * view.repeats):
                return move
        assert ask
        share = {h: sum(map(hunches.ours, HOUSE_CARDS[h])) / 6 for h in known.houses}
        return self._best(
            (hunches.chance[card][target] * share[HOUSE_OF[card]] ** 2, Ask(seat, target, card))
            for card in ask.cards
            for target in ask.targets
        )
