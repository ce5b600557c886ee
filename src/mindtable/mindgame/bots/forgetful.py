"""`novice`, `casual` and `keen`: they judge as `regular` does, but forget and overlook."""

from typing import ClassVar

from mindtable.mindgame.bots.judge import Judge, Option
from mindtable.mindgame.bots.regular import RegularBot
from mindtable.mindgame.engine.facts import Guarded, Turn
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import Odds, guess


def _lately_seen(view: View, turns: int) -> set[str]:
    """The cards seen or named in that many turns before this one."""
    seen = set[str]()
    for fact in (fact for event in reversed(view.events) for fact in reversed(event.facts)):
        if isinstance(fact, Turn):
            if (turns := turns - (fact.how == "begins")) < 0:
                break
        elif not isinstance(fact, Guarded):
            seen.update(fact.cards or ())
    return seen


class ForgetfulBot(RegularBot):
    """What it has forgotten follows from its view, so a new bot forgets just the same."""

    span: ClassVar[int]
    """For how many turns, of any player, it keeps track of an Affinity that it has seen."""
    noticed: ClassVar[float]
    """The chance that it thinks of an Action."""
    vigilance: ClassVar[float]
    """How much it minds who leads, where `regular` has 1."""

    def _judge(self, view: View, seat: int) -> Judge:
        vague = guess(view)
        # Shuffled, or it would name the same forgotten Affinities again and again.
        rows = dict(self._chance.sample([*vague.rows.items()], len(vague.rows)))
        if not self.span:
            return Judge(view, seat, vague._replace(rows=rows), self.vigilance)
        self._beliefs.update(view)
        kept = _lately_seen(view, self.span).union(view.hand, view.memory)
        for card, row in rows.items():
            copies = view.rules.cards.by_id[card].copies
            rows[card] = self._beliefs.rows[card] if card in kept else [copies * it for it in row]
        return Judge(view, seat, Odds.of(rows, vague.chi), self.vigilance)

    def _options(self, judge: Judge) -> list[Option]:
        return [option for option in judge.actions() if self._chance.random() < self.noticed]


class NoviceBot(ForgetfulBot):
    span, noticed, vigilance = 0, 0.25, 0.0


class CasualBot(ForgetfulBot):
    span, noticed, vigilance = 2, 0.35, 0.0


class KeenBot(ForgetfulBot):
    span, noticed, vigilance = 4, 0.55, 0.5
