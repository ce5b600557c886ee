"""`random`: the floor of the ladder."""

from mindtable.mindgame.bots.base import Bot
from mindtable.mindgame.cardsets.cards import MAX_SPEND
from mindtable.mindgame.engine.legal import legal_for, own_pick
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
)
from mindtable.mindgame.engine.view import Legal, LegalPick, View


class RandomBot(Bot):
    """Declares Meditation, Action or Revelation at random, and makes every later choice so too."""

    def _play(self, view: View, seat: int) -> Move:
        legal, choice = legal_for(view), self._chance.choice
        if legal.draw:
            return Draw(seat, choice(legal.draw.stacks))
        if legal.pick:
            if seats := legal.pick.seats:
                declined = [Pick(seat)] * (not legal.pick.least)
                return choice([*(Pick(seat, target=it) for it in seats), *declined])
            return Pick(seat, self._pick(legal.pick))
        if view.phase == "turn":
            can_reveal, can_act = bool(legal.reveal), any(it.targets for it in legal.actions)
            declared = choice(["meditation", *["revelation"] * can_reveal, *["action"] * can_act])
            if declared == "revelation":
                return Reveal(seat)
            if declared == "action":
                return self._act(view, seat, legal)
        if legal.store and not (legal.pickup and self._chance.random() < 0.5):
            return Store(seat, choice([*legal.store.cards, *[None] * (not legal.store.required)]))
        if legal.pickup:
            pickup = choice(legal.pickup)
            return Pickup(seat, pickup.source, choice([*(pickup.store or ()), None]))
        return Meditate(seat)

    def _act(self, view: View, seat: int, legal: Legal) -> Move:
        choice = self._chance.choice
        action = choice([action for action in legal.actions if action.targets])
        target = choice(action.targets)
        dues: list[tuple[int, str | None]] = [(target.cost, None)]
        if target.discounted is not None:
            dues.append((target.discounted, choice(legal.discounts)))
        pay, discount = choice(
            [(pay, shown) for due, shown in dues if due <= MAX_SPEND for pay in legal.payments[due]]
        )
        if action.type == "place":
            return Place(seat, action.card, target.seat, pay, discount)
        own = own_pick(view, seat, view.rules.cards.attacks[action.card], target.seat, pay)
        return Attack(seat, action.card, target.seat, pay, discount, self._pick(own) if own else ())

    def _pick(self, pick: LegalPick) -> tuple[str, ...]:
        return tuple(self._chance.sample(pick.cards, self._chance.randint(pick.least, pick.most)))
