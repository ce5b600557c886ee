"""`expert`: tries its likeliest moves on many deals that fit its view."""

from collections.abc import Iterator
from itertools import combinations, islice
from random import Random

from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.outlook import chance_of_winning
from mindtable.mindgame.bots.playout import Playout
from mindtable.mindgame.bots.regular import RegularBot
from mindtable.mindgame.engine.legal import pending_pick
from mindtable.mindgame.engine.moves import Move, Pick, Reveal, Store
from mindtable.mindgame.engine.table import Table
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import place
from mindtable.mindgame.inference.imagine import Dealer

BUDGET = 750
"""Steps for the choice of a turn: a step is one seat's imagined turn, or one seat's appraisal."""
MINOR_BUDGET = 250
MOST_CANDIDATES = 8
DEPTH = 2
# A move must look this much likelier to win than the one `regular` would make, or noise decides.
MARGIN = 0.003


class ExpertBot(RegularBot):
    """Plays each candidate on in the same deals, and drops the worse half, until one is left."""

    _whim = 0.0

    def _play(self, view: View, seat: int) -> Move:
        usual = super()._play(view, seat)
        if isinstance(usual, Reveal) or view.phase == "draw":
            return usual
        judge = self._judge(view, seat)
        if isinstance(usual, Pick):
            usual = Pick(seat, view.rules.cards.in_order(usual.cards))
        return self._decide(judge, usual)

    def _decide(self, judge: Judge, usual: Move) -> Move:
        moves = list(dict.fromkeys([usual, *islice(candidates(judge), 50)]))[:MOST_CANDIDATES]
        return usual

    def _search(self, judge: Judge, moves: list[Move]) -> Move:
        view, usual = judge.view, moves[0]
        dealer = Dealer(view, judge.seat, self._beliefs)
        stages = (len(moves) - 1).bit_length()
        budget = BUDGET if view.phase == "turn" else MINOR_BUDGET
        trials = budget // stages // (DEPTH * view.players // 2 + 1 + view.players)
        totals = dict.fromkeys(moves, 0.0)
        while len(moves) > 1:
            for _ in range(max(1, trials // len(moves))):
                table, seed = dealer.deal(self._chance), self._chance.getrandbits(32)
                totals[usual] += MARGIN
                for move in moves:
                    totals[move] += try_move(judge, table.copy(), move, Random(seed))
            moves = sorted(moves, key=totals.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0]


def try_move(judge: Judge, table: Table, move: Move, chance: Random) -> float:
    """The chance of winning after a move and one more round."""
    view, seat = judge.view, judge.seat
    playout = Playout(table, [0.0] * view.players, chance)
    for rival, hand in enumerate(table.hands):
        playout.misread[rival] = judge.odds.affinities[place(rival, "hand")] - playout.count(hand)
    playout.known.update(judge.known)
    playout.finish(view, move)
    mover = view.first if view.phase == "start" else (seat + 1) % view.players
    for _ in range(DEPTH * view.players // 2):
        if playout.wins(mover):
            break
        playout.turn(mover)
        mover = (mover + 1) % view.players
    if playout.wins(mover):
        return float(mover == seat)
    return chance_of_winning(playout, seat, mover)


def candidates(judge: Judge) -> Iterator[Move]:
    """Moves worth a look, the likeliest first."""
    view, seat = judge.view, judge.seat
    if view.phase == "turn":
        yield judge.meditation()[1]
        options = sorted(judge.actions(), key=lambda option: option.worth, reverse=True)
        yield from (
            judge.action(option) for option in options[:MOST_CANDIDATES] if option.worth > -0.1
        )
    elif view.phase == "pickup":
        yield from (judge.pickup(source) for _, source in judge.pickups())
    elif view.phase == "pick":
        choice = pending_pick(view, seat)
        best = sorted(choice.cards, key=judge.gain, reverse=choice.do != "give")
        for cards in combinations(best[: choice.most + 4], choice.most):
            yield Pick(seat, view.rules.cards.in_order(cards))
    else:
        if view.phase == "store":
            yield Store(seat, None)
        ranked = sorted(view.hand, key=judge.loss)
        yield from (Store(seat, card) for card in ranked[:1] + ranked[-1:])
