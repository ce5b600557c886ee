"""`random`: the floor of the ladder."""

from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.cards import HOUSE_CARDS
from mindtable.mindwar.moves import Ask, Claim, Move
from mindtable.mindwar.view import View


class RandomBot(Bot):
    """Asks at random, and claims a House once all six cards are in its own hand.

    Declaring at random would give away a House a move, and leave no game to play.
    """

    def _play(self, view: View, seat: int) -> Move:
        ask, claim = view.legal.ask, view.legal.claim
        houses = claim.houses if claim else ()
        whole = [house for house in houses if set(HOUSE_CARDS[house]).issubset(view.hand)]
        if whole or not ask:
            return Claim(seat, self._chance.choice(whole or houses))
        return Ask(seat, self._chance.choice(ask.targets), self._chance.choice(ask.cards))
