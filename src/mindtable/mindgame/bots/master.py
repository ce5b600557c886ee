"""`master`: plays its likeliest moves on in hundreds of deals, by a learned instinct."""

from collections.abc import Iterator
from itertools import islice
from math import log
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mindtable.core.edition import has_compiler
from mindtable.mindgame.bots.expert import ExpertBot, candidates
from mindtable.mindgame.bots.judge import Judge, Option
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, AttackCard
from mindtable.mindgame.edition import EDITION
from mindtable.mindgame.engine.costs import payments, skips
from mindtable.mindgame.engine.game import deal
from mindtable.mindgame.engine.legal import cheapest, traits_of
from mindtable.mindgame.engine.moves import Attack, Move, Pickup, Place, Store
from mindtable.mindgame.engine.table import rivals_of
from mindtable.mindgame.inference.imagine import Dealer

if TYPE_CHECKING:
    from mindtable.mindgame.bots.foresight.search import Search

BUDGET = 20_000
"""Steps for the choice of a turn: a step is one seat's imagined turn, or one seat's appraisal."""
MINOR_BUDGET = 3_000
MOST_CANDIDATES = 8
LEAST_LIKING = 0.002
# What a move must gain for being e times less to instinct's liking, or noise would decide.
TRUST = 0.003
HABIT = 0.002


class MasterBot(ExpertBot):
    def _decide(self, judge: Judge, usual: Move) -> Move:
        if not has_compiler():  # as plain Python, the search would take many seconds
            return super()._decide(judge, usual)
        view = judge.view
        moves = list(dict.fromkeys([usual, *islice(_choices(judge), 200)]))
        if len(moves) == 1:
            return usual
        search = self._imagine(judge)
        if view.phase == "turn":
            liked = sorted(zip(search.likings(moves), moves, strict=True), key=lambda it: -it[0])
            liked = [liked[0], *(it for it in liked[1:] if it[0] > LEAST_LIKING or it[1] == usual)]
            moves = [move for _, move in liked[:MOST_CANDIDATES]]
            priors = [TRUST * log(max(liking, LEAST_LIKING)) for liking, _ in liked]
        else:
            moves, priors = moves[:MOST_CANDIDATES], [HABIT] + [0.0] * MOST_CANDIDATES
        if len(moves) == 1:
            return moves[0]
        budget = BUDGET if view.phase == "turn" else MINOR_BUDGET
        # Two players' steps are quicker.
        return search.best(moves, priors, budget * 5 // 3 if view.players == 2 else budget)

    def _imagine(self, judge: Judge) -> "Search":
        from mindtable.mindgame.bots.foresight.search import Search

        return Search(judge, Dealer(judge.view, judge.seat, self._beliefs), self._chance)


def warm_up(level: str) -> None:
    if level == "master":
        with EDITION.compiling(level):
            game, bot = deal(2, seed=0), MasterBot(0)
            while game.round < 3:
                game.play(bot.choose(game.view(game.turn)))


def _choices(judge: Judge) -> Iterator[Move]:
    view = judge.view
    if view.phase == "turn":
        yield from _ways_to_meditate(judge, judge.meditation()[1])
        for option in judge.actions():
            if not _reaches_nobody(judge, option):
                yield from _ways_to_act(judge, judge.action(option), option.cost)
    elif view.phase == "pickup":
        yield from _ways_to_meditate(judge, judge.pickup(max(judge.pickups())[1]))
    else:
        yield from candidates(judge)
        if view.phase != "pick":
            held = view.rules.cards.affinities
            yield from (Store(judge.seat, card) for card in view.hand if card in held)


def _reaches_nobody(judge: Judge, option: Option) -> bool:
    """Such an Attack keeps a fleeting Being in place, but as a hint it would only baffle."""
    view, card = judge.view, option.card
    if not isinstance(card, AttackCard) or card.target != "all":
        return False
    return all(skips(card, traits_of(view, it)) for it in rivals_of(judge.seat, view.players))


def _ways_to_meditate(judge: Judge, usual: Move) -> Iterator[Move]:
    yield usual
    view = judge.view
    held = [card for card in view.hand if card in view.rules.cards.affinities]
    for _, source in judge.pickups() if isinstance(usual, Pickup) else ():
        yield judge.pickup(source)
        for card in (None, *held[-1:]) if source != "inspiration" else ():
            yield Pickup(judge.seat, source, card)


def _ways_to_act(judge: Judge, move: Place | Attack, cost: int) -> Iterator[Move]:
    """The usual way; then with no Affinity given away, and with no clash risked."""
    yield move
    view, picks = judge.view, move.pick if isinstance(move, Attack) else ()
    cards = view.rules.cards
    if move.discount and move.discount not in judge.known:
        full = cheapest(cost, payments(cards, view.hand), ())
        if full and not set(full.pay).intersection(picks):
            yield replace(move, pay=full.pay, discount=None)
    if isinstance(move, Attack) and cards.attacks[move.card].effect[0].do == "name":
        own = {*view.hand, *view.memory}
        risky = [it for it, foe in ((LIGHT, DARK), (DARK, LIGHT)) if it in picks and foe in own]
        if risky and len(picks) > len(risky):
            yield replace(move, pick=tuple(card for card in picks if card not in risky))
