"""How true `master`'s win estimates are in its own games, and what those games show.

python -m benchmarks.self_play [--game literature] [--players 6] [--games 1000]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from multiprocessing import get_context
from operator import or_
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from mindtable import mindwar
from mindtable.games import rulebook
from mindtable.mindwar import Ask, AskEvent, Event, Game, Lead, Rules, Sneak, View, team_of
from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.bots.networks.position import Choice
from mindtable.mindwar.engine.cards import BIT, HOUSE_CARDS, HOUSE_MASK, HOUSE_OF, mask_of
from mindtable.mindwar.inference.clues import Clues

FIRST_SEED = 1_000_000
Fact = tuple[str, float]


class Forecast(NamedTuple):
    win: float
    ours: int
    theirs: int
    score: float


class Watched(MasterBot):
    """Keeps what it thought of its last choices."""

    def _choices(self, view: View, *, every: bool) -> list[Choice]:
        self.last = super()._choices(view, every=every)
        return self.last


def play(rules: Rules, players: int, seed: int) -> tuple[list[Forecast], list[Fact]]:
    game, bot = mindwar.deal(players, seed=seed, rules=rules), Watched(seed)
    forecasts, facts, clues = [], list[Fact](), Clues(players)
    completed: dict[str, tuple[str, int]] = {}
    longest = 0
    while (seat := game.turn) is not None:
        view, hands = game.view(seat), game.hands
        event = game.play(move := bot.choose(view))
        repeats = game.view(None, since=len(view.events) + 1).repeats
        longest = max(longest, repeats)
        facts.append(("A move is a repeat that misses", repeats > 0 and game.turn != seat))
        if not isinstance(event, Lead):
            estimate = next(it for it in bot.last if move in it.moves)
            forecasts.append((estimate.win, seat, list(view.houses.values())))
            facts += _habits(view, hands, clues, event, estimate.success)
            clues.hear([event])
            facts += _thefts(game, clues, event, completed)

    def score(seat: int) -> float:
        return 0.5 if game.winner == "draw" else float(game.winner == team_of(seat))

    facts += [
        ("The moves in a game", len(game.view(None).events)),
        ("The team that leads wins", score(game.view(None).toss)),
        ("The longest run of repeats in a game", longest),
        ("A game is drawn", game.winner == "draw"),
        *((f"A game ends by `{reason}`", game.reason == reason) for reason in ("realm", "limit")),
    ]
    return [
        Forecast(win, won.count(team_of(seat)), won.count(team_of(seat + 1)), score(seat))
        for win, seat, won in forecasts
    ], facts


def _habits(
    view: View, hands: tuple[tuple[str, ...], ...], clues: Clues, event: Event, success: float
) -> Iterator[Fact]:
    seat, hand = event.seat, mask_of(view.hand)
    if isinstance(event, Lead):
        return
    if not isinstance(event, AskEvent):
        kind = "Sneak Attack" if isinstance(event, Sneak) else "claim"
        yield "A declaration is a Sneak Attack", isinstance(event, Sneak)
        yield f"A {kind} is right", event.winner == team_of(seat)
        yield f"A {kind} is right, by its own estimate", success
        return
    house = HOUSE_MASK[HOUSE_OF[event.card]]
    yield "An ask hits", event.hit
    yield "An ask is sure to miss", success == 0
    if len(view.events) == 1:
        longest = max((hand & mask).bit_count() % 6 for mask in HOUSE_MASK.values())
        yield "The first ask is in its longest House", (hand & house).bit_count() == longest
    if not any(named & house for named in clues.named):
        yield "The cards of a House that its first asker holds", (hand & house).bit_count()
    named = reduce(or_, clues.named)
    for card in HOUSE_CARDS[HOUSE_OF[event.card]] if not named & BIT[event.card] else ():
        if card != event.card and clues.may[seat] & ~clues.moved & BIT[card]:
            kind = "a missed" if named & BIT[card] else "an unnamed"
            yield f"It holds {kind} card of a House in which it names a new one", card in view.hand
    theirs = mask_of(card for held in hands[1 - seat % 2 :: 2] for card in held)
    if view.legal.ask and (gifts := mask_of(view.legal.ask.cards) & theirs & clues.moved):
        yield "It takes a card that it saw an opponent win", bool(gifts & BIT[event.card])
    if success:
        for name in view.rules.houses.keys() - view.houses.keys():
            mask = HOUSE_MASK[name]
            shown = (clues.shown[seat] | clues.may[seat] & clues.moved) & mask
            if mask & theirs & clues.moved and not shown and clues.may[seat] & mask:
                chosen = "asks in" if mask == house else "passes over"
                yield (
                    f"It is in a House that it {chosen}, with a sure card there",
                    bool(hand & mask),
                )


def _thefts(
    game: Game, clues: Clues, event: Event, completed: dict[str, tuple[str, int]]
) -> Iterator[Fact]:
    """What becomes of a House that an ask completes, by how many of its cards nobody has seen."""
    if isinstance(event, Ask):
        house = HOUSE_OF[event.card]
        team = {card for hand in game.hands[event.seat % 2 :: 2] for card in hand}
        safe = game.turn == event.seat and game.legal.claim
        if house not in completed and team.issuperset(HOUSE_CARDS[house]) and not safe:
            completed[house] = team_of(event.seat), (HOUSE_MASK[house] & ~clues.moved).bit_count()
    elif not isinstance(event, Lead) and event.house in completed:
        owner, unseen = completed[event.house]
        count = unseen if unseen < 4 else "4 or more"
        yield f"A completed House with {count} unmoved cards is lost", event.winner != owner


def calibration(forecasts: list[Forecast]) -> None:
    win, ours, theirs, score = np.array(forecasts).T
    print("| Estimate | Moves | Mean estimate | Mean score |\n|---|---|---|---|")
    for tenth in range(10):
        inside = np.minimum(win * 10 // 1, 9) == tenth
        means = f"{win[inside].mean():.1%} | {score[inside].mean():.1%}"
        print(f"| {10 * tenth}–{10 * tenth + 10}% | {inside.sum():,} | {means} |")
    # In its favour, the baseline is fitted to these very games.
    standing = (10 * ours + theirs).astype(int)
    baseline = (np.bincount(standing, score) / np.maximum(np.bincount(standing), 1))[standing]
    briers = [np.mean((guess - score) ** 2) for guess in (win, baseline)]
    print(
        "\nThe Brier score is {:.4f}, against {:.4f} from the Houses won alone.\n".format(*briers)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("mind-war", "literature"), default="mind-war")
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    rulebook(options.game).bots.warm_up("master")
    one_game = partial(play, Rules(preset=options.game), options.players)
    forecasts, facts = [], defaultdict(list)
    with ProcessPoolExecutor(options.workers, mp_context=get_context("spawn")) as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + options.games)
        for some, found in pool.map(one_game, seeds, chunksize=20):
            forecasts += some
            for name, value in found:
                facts[name].append(value)
    calibration(forecasts)
    print("| What is counted | Cases | Result |\n|---|---:|---|")
    for name, values in sorted(facts.items()):
        mean, high = fmean(values), np.quantile(np.array(values, float), 0.9)
        spread = f"Mean {mean:.2f}, median {median(values):g}, 90th percentile {high:g}"
        print(f"| {name} | {len(values):,} | {spread if max(values) > 1 else f'{mean:.1%}'} |")


if __name__ == "__main__":
    main()
