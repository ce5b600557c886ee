"""`expert` and `master`: each plays its likeliest moves on in many deals, by instinct."""

from collections.abc import Iterator
from itertools import combinations, islice
from math import log
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mindtable.core.edition import has_compiler
from mindtable.mindgame.bots.judge import Judge, Option
from mindtable.mindgame.bots.regular import RegularBot
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, AttackCard
from mindtable.mindgame.edition import EDITION
from mindtable.mindgame.engine.choices import legal_moves
from mindtable.mindgame.engine.costs import payments, skips
from mindtable.mindgame.engine.game import deal
from mindtable.mindgame.engine.legal import cheapest, pending_pick, storable, traits_of
from mindtable.mindgame.engine.moves import Attack, Move, Pick, Pickup, Place, Source, Store
from mindtable.mindgame.engine.table import rivals_of
from mindtable.mindgame.inference.imagine import Dealer

if TYPE_CHECKING:
    from mindtable.mindgame.bots.search.search import Search

MOST_CANDIDATES = 8
LEAST_LIKING = 0.002
# What a move must gain for being e times less to instinct's liking, or noise would decide.
TRUST = 0.003
HABIT = 0.002
RULES = "rules"
"""The part of the compiled code that comes before the search."""


class MasterBot(RegularBot):
    budget = 18_000
    """The most steps for the choice of a turn. It stops sooner when the choice is clear."""
    minor_budget = 4_000
    """And for any other choice."""
    weights = Path(__file__).with_name("search") / "weights.npy"
    _whim = 0.0

    def _choose(self, judge: Judge) -> Move:
        usual, view = super()._choose(judge), judge.view
        if isinstance(usual, Pick) and not pending_pick(view).ordered:
            usual = replace(usual, cards=view.rules.cards.in_order(usual.cards))
        return self._decide(judge, usual)

    def _decide(self, judge: Judge, usual: Move) -> Move:
        view = judge.view
        moves = list(dict.fromkeys([usual, *islice(_choices(judge), 200)]))
        if len(moves) == 1 or not has_compiler():  # as plain Python, it would take many seconds
            return usual
        # Two players' steps are quicker, and their choices are sooner clear.
        search, scale = self._imagine(judge), 3 if view.players == 2 else 1
        if view.phase != "turn":
            priors = [HABIT] + [0.0] * MOST_CANDIDATES
            return search.best(moves[:MOST_CANDIDATES], priors, self.minor_budget * scale)
        liked = sorted(zip(search.likings(moves), moves, strict=True), key=lambda it: -it[0])
        liked = [liked[0], *(it for it in liked[1:] if it[0] > LEAST_LIKING or it[1] == usual)]
        moves = [move for _, move in liked[:MOST_CANDIDATES]]
        priors = [TRUST * log(max(liking, LEAST_LIKING)) for liking, _ in liked]
        return search.best(moves, priors, self.budget * scale) if len(moves) > 1 else moves[0]

    def _imagine(self, judge: Judge) -> "Search":
        from mindtable.mindgame.bots.search.search import Search

        dealer = Dealer(judge.view, judge.seat, self._beliefs)
        return Search(judge.view, judge.odds, dealer, self._chance, self.weights)


class ExpertBot(MasterBot):
    budget, minor_budget = 60, 20


def warm_up(level: str) -> None:
    """Both levels have the same code."""
    if level == RULES:
        from mindtable.mindgame.bots.search.lore import lore_of

        with EDITION.compiling(RULES):
            lore_of(deal(2, seed=0).rules.cards, 2)
    if level in ("expert", "master"):
        with EDITION.compiling("master"):
            game, bot = deal(2, seed=0), ExpertBot(0)
            while game.round < 3:
                game.play(bot.choose(game.view(game.turn)))


def is_warm(level: str) -> bool:
    return EDITION.is_compiled("master") or (level == RULES and EDITION.is_compiled(RULES))


def _choices(judge: Judge) -> Iterator[Move]:
    """Moves worth a look, the likeliest first."""
    view, seat = judge.view, judge.seat
    if view.phase == "turn":
        yield from _ways_to_meditate(judge, judge.meditation()[1])
        for option in judge.actions():
            if not _reaches_nobody(judge, option):
                yield from _ways_to_act(judge, judge.action(option), option.cost)
    elif view.phase == "pickup":
        for _, source in judge.pickups():
            yield from _ways_to_pick_up(judge, source)
    elif view.phase == "pick":
        yield from _ways_to_pick(judge)
    else:
        ranked = sorted(storable(view, seat), key=judge.loss)
        held = [card for card in ranked if card in view.rules.cards.affinities]
        spared = [] if view.phase == "start" else [None]
        yield from (Store(seat, card) for card in [*spared, *ranked[:1], *ranked[-1:], *held])


def _ways_to_pick(judge: Judge) -> Iterator[Move]:
    view, seat = judge.view, judge.seat
    choice = pending_pick(view)
    if choice.seats:
        yield from legal_moves(view)
    elif choice.do != "name":
        is_wanted = choice.owner != seat or choice.to_seat == seat
        best = sorted(choice.cards, key=judge.gain, reverse=is_wanted)
        if not choice.least:
            yield Pick(seat)
        for cards in combinations(best[: choice.most + 4], choice.most):
            yield Pick(seat, view.rules.cards.in_order(cards))


def _reaches_nobody(judge: Judge, option: Option) -> bool:
    """Such an Attack keeps a fleeting Being in place, but as a hint it would only baffle."""
    view, card = judge.view, option.card
    if not isinstance(card, AttackCard) or card.target != "all":
        return False
    return all(skips(card, traits_of(view, it)) for it in rivals_of(judge.seat, view.players))


def _ways_to_meditate(judge: Judge, usual: Move) -> Iterator[Move]:
    yield usual
    for _, source in judge.pickups() if isinstance(usual, Pickup) else ():
        yield from _ways_to_pick_up(judge, source)


def _ways_to_pick_up(judge: Judge, source: Source) -> Iterator[Move]:
    yield judge.pickup(source)
    view, seat = judge.view, judge.seat
    held = [card for card in storable(view, seat) if card in view.rules.cards.affinities]
    for card in (None, *held[-1:]) if source != "inspiration" else ():
        yield Pickup(seat, source, card)


def _ways_to_act(judge: Judge, move: Place | Attack, cost: int) -> Iterator[Move]:
    """The usual way; then with no Affinity given away, and with no clash risked."""
    yield move
    view, picks = judge.view, move.pick if isinstance(move, Attack) else ()
    cards = view.rules.cards
    if move.discount and move.discount not in judge.known:
        full = cheapest(cost, payments(cards, view.hand), ())
        if full and not set(full.pay).intersection(picks):
            yield replace(move, pay=full.pay, discount=None)
    if isinstance(move, Attack) and cards.attacks[move.card].orders[0].act == "name":
        own = {*view.hand, *view.memory}
        risky = [it for it, foe in ((LIGHT, DARK), (DARK, LIGHT)) if it in picks and foe in own]
        if risky and len(picks) > len(risky):
            yield replace(move, pick=tuple(card for card in picks if card not in risky))
