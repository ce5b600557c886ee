"""`regular`: makes the move that looks best now."""

from mindtable.mindgame.bots.base import Bot
from mindtable.mindgame.bots.judge import Judge, Option
from mindtable.mindgame.engine.legal import open_stacks, would_win
from mindtable.mindgame.engine.moves import Draw, Move, Reveal, Store
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import Beliefs


class RegularBot(Bot):
    """Tracks the Affinities that it has seen, robs the leader, and sheds a clash."""

    _whim = 0.05
    """How far, in Affinities, chance may sway its choice of turn."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._beliefs = Beliefs()

    def _judge(self, view: View, seat: int) -> Judge:
        self._beliefs.update(view)
        return Judge(view, seat, self._beliefs.odds())

    def _play(self, view: View, seat: int) -> Move:
        if view.phase == "turn" and would_win(view):
            return Reveal(seat)
        if view.phase == "draw":
            return Draw(seat, open_stacks(view)[-1])
        return self._choose(self._judge(view, seat))

    def _choose(self, judge: Judge) -> Move:
        view, seat = judge.view, judge.seat
        match view.phase:
            case "start":
                card = judge.store(view.hand, ()) or min(view.hand, key=judge.loss)
                return Store(seat, card)
            case "pickup":
                return judge.meditation()[1]
            case "store":
                return Store(seat, judge.store(view.hand, view.memory))
            case "pick":
                return judge.answer()
        return self._turn(judge)

    def _options(self, judge: Judge) -> list[Option]:
        """The Actions that it thinks of."""
        return judge.actions()

    def _turn(self, judge: Judge) -> Move:
        random, whim = self._chance.random, self._whim
        worth, meditation = judge.meditation()
        best, chosen = worth + whim * random(), None
        for option in self._options(judge):
            if (worth := option.worth + whim * random()) > best:
                best, chosen = worth, option
        return judge.action(chosen) if chosen else meditation
