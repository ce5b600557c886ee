"""Ways to play Mind Game that a good set should not reward. Each is `regular` with one change."""

from collections.abc import Sequence

from mindtable.mindgame.bots.forgetful import ForgetfulBot
from mindtable.mindgame.bots.judge import Judge, Option
from mindtable.mindgame.bots.regular import RegularBot
from mindtable.mindgame.bots.worth import profiles
from mindtable.mindgame.cardsets.cards import AttackCard
from mindtable.mindgame.engine.view import View


def _steals(judge: Judge, option: Option) -> bool:
    use = profiles(judge.view.rules.cards, judge.view.players).get(option.card.id)
    return bool(use and (use.hand or use.memory))


class Forgetful(ForgetfulBot):
    """Knows only what is on the table now, so it names Affinities at random."""

    span, noticed, vigilance = 0, 1.0, 1.0


class Meditator(RegularBot):
    """Only meditates, and reveals as soon as that wins."""

    def _options(self, judge: Judge) -> list[Option]:
        return []


class Pickpocket(RegularBot):
    """Plays its cheapest steal whenever it can pay, on the best target; else it meditates."""

    def _options(self, judge: Judge) -> list[Option]:
        steals = [option for option in judge.actions() if _steals(judge, option)]
        lowest = min((option.card.cost for option in steals), default=0)
        return [it._replace(worth=it.worth + 100) for it in steals if it.card.cost == lowest]


class Loner(RegularBot):
    """Never plays a Being."""

    def _options(self, judge: Judge) -> list[Option]:
        return [option for option in judge.actions() if isinstance(option.card, AttackCard)]


class Devotee(RegularBot):
    """Plays Beings, but of Attacks only the first steal that it ever uses."""

    _favourite: str | None = None

    def _options(self, judge: Judge) -> list[Option]:
        if judge.view.round == 1:
            self._favourite = None
        options = judge.actions()
        steals = [option for option in options if _steals(judge, option)]
        best = max(steals, key=lambda option: option.worth, default=None)
        if best and not self._favourite and best.worth > judge.meditation()[0]:
            self._favourite = best.card.id
        return [it for it in options if it.card.kind == "being" or it.card.id == self._favourite]


class _Hoarding(Judge):
    def store(self, hand: Sequence[str], memory: Sequence[str]) -> str | None:
        held = [it for it in hand if it in self.view.rules.cards.affinities and it != self.spare]
        return held[-1] if held else super().store(hand, memory)

    def _recalling(self, card: str) -> float:
        hidden = card in self.view.rules.cards.affinities and not self.view.clash
        return -1.0 if hidden else super()._recalling(card)


class Storer(RegularBot):
    """Stores an Affinity whenever it can, and leaves it in Memory."""

    def _judge(self, view: View, seat: int) -> Judge:
        return _Hoarding(view, seat, super()._judge(view, seat).odds)


class Hider(Storer):
    """And meditates, to store it, for as long as an Affinity is in its Hand."""

    def _options(self, judge: Judge) -> list[Option]:
        view = judge.view
        exposed = not view.rules.cards.affinities.isdisjoint(view.hand)
        return [] if exposed and not view.clash else judge.actions()


class Lurker(RegularBot):
    """Saves its Chi, and steals only to win at a stroke, or from a rival who is about to win."""

    def _options(self, judge: Judge) -> list[Option]:
        view, options, there = judge.view, judge.actions(), judge.odds.affinities
        rivals = (it for it in range(view.players) if it != judge.seat)
        danger = any(there[2 * it + 1] + there[2 * it + 2] > view.needed - 0.5 for it in rivals)
        selfish = Judge(view, judge.seat, judge.odds, vigilance=0.0)
        best = max((it.worth for it in selfish.actions() if _steals(judge, it)), default=0.0)
        if danger or best >= view.needed - view.held - 0.5:
            return options
        return [option for option in options if not _steals(judge, option)]


class Latecomer(RegularBot):
    """Steals nothing until enough Affinities for a win have left the stack."""

    def _options(self, judge: Judge) -> list[Option]:
        ripe = sum(judge.odds.affinities[1:]) >= judge.view.needed
        return [option for option in judge.actions() if ripe or not _steals(judge, option)]
