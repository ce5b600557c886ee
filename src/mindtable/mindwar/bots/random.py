"""`random`: the floor of the ladder."""

from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.legal import opponents_with_cards
from mindtable.mindwar.engine.moves import Ask, Claim, Move
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Clues


class RandomBot(Bot):
    """Asks at random, and claims a House once all six cards are in its own hand.

    Declaring at random would give away a House a move, and leave no game to play.
    """

    counting = False

    def _clues(self, view: View) -> Clues:
        return Clues(view.players)

    def _play(self, view: View, seat: int) -> Move:
        ask, claim = view.legal.ask, view.legal.claim
        houses = claim.houses if claim else ()
        whole = [house for house in houses if set(HOUSE_CARDS[house]).issubset(view.hand)]
        if whole or not ask:
            house = self._chance.choice(whole or houses)
            return Claim(seat, house, self._holders(view, seat, house))
        return Ask(seat, self._chance.choice(ask.targets), self._chance.choice(ask.cards))

    def _holders(self, view: View, seat: int, house: str) -> dict[str, int] | None:
        if not preset_of(view.rules).claims_name_holders:
            return None
        team = opponents_with_cards(seat + 1, view.counts)
        partners = [other for other in team if other != seat] or [seat]
        return {
            card: seat if card in view.hand else self._chance.choice(partners)
            for card in HOUSE_CARDS[house]
        }
