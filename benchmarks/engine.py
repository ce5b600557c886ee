"""Measure the engine against OpenSpiel's `go_fish`: `python -m benchmarks.engine`.

Each figure is the number of calls in a second of processor time, on one core, with six players
and random moves unless it says otherwise. The measures take turns, and each ratio is the median of
those within a round, so a busy machine slows both sides alike.
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import Any

from benchmarks import go_fish
from mindtable import mindgame, mindwar
from mindtable.jobs.local import cores
from mindtable.mindwar import Ask, Batch, Claim, Lead, Rules

Measure = Callable[[float], float]

BARE = "A step of go_fish"
OBSERVED = "A step of go_fish, with an observation"
CLONE = "A clone of go_fish"
CLAIM_CHANCE = 0.01
SETTLING_STEPS = 2000

_seeds = count()


def ordinary_steps(seconds: float) -> float:
    """`game.legal`, a random choice and `game.play`, over whole games of about 400 moves."""
    chance = Random(next(_seeds))
    choice, random = chance.choice, chance.random
    steps, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        game = mindwar.deal(6, seed=next(_seeds))
        while (seat := game.turn) is not None:
            legal = game.legal
            # Claiming as often as asking would end a game in a dozen moves.
            if (ask := legal.ask) and not (legal.claim and random() < CLAIM_CHANCE):
                game.play(Ask(seat, choice(ask.targets), choice(ask.cards)))
            elif legal.claim:
                game.play(Claim(seat, choice(legal.claim.houses)))
            elif legal.lead:
                game.play(Lead(seat, choice(legal.lead.targets)))
            steps += 1
    return steps / spent


def mind_game_steps(seconds: float) -> float:
    """A view, all its `legal_moves`, a random choice and `game.play`, at four players."""
    rules = mindgame.Rules(round_limit=20, cards=mindgame.load_cards("classic"))
    choice = Random(next(_seeds)).choice
    steps, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        game = mindgame.deal(4, seed=next(_seeds), rules=rules)
        while (seat := game.turn) is not None:
            game.play(choice(list(mindgame.legal_moves(game.view(seat, legal=False)))))
            steps += 1
    return steps / spent


def mid_game(module: Any, players: int, moves: int) -> Any:
    game, bot = module.deal(players, seed=1), module.bot("regular", seed=1)
    for _ in range(moves):
        game.play(bot.choose(game.view(game.turn)))
    return game


def calls(function: Callable[[], object], seconds: float) -> float:
    made, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        for _ in range(100):
            function()
        made += 100
    return made / spent


def imagining(module: Any, game: Any) -> Callable[[], object]:
    view = game.view(game.turn)
    module.imagine(view)
    return lambda: module.imagine(view, seed=next(_seeds))


def batch_steps(batch: Batch, seconds: float, clock: Callable[[], float] = process_time) -> float:
    """Choosing the actions, checking them, stepping, dealing again, observations and masks."""
    steps, start = 0, clock()
    while (spent := clock() - start) < seconds:
        batch.step(batch.random_actions())
        steps += len(batch)
    return steps / spent


def settled(size: int, rules: Rules, threads: int | None = 1) -> Batch:
    """A batch that is compiled, with its tables at all stages of a game."""
    batch = Batch(size, seed=0, rules=rules, threads=threads)
    for _ in range(SETTLING_STEPS):
        batch.step(batch.random_actions())
    return batch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.25, help="for a measure, each round")
    parser.add_argument("--size", type=int, default=2048, help="tables for each core")
    parser.add_argument("--all-cores", action="store_true", help="also that, by the wall clock")
    options = parser.parse_args()

    # Each measure, and the peer's that it is compared with.
    measures: dict[str, tuple[Measure, str | None]] = {
        BARE: (partial(go_fish.steps_per_second, False), None),
        OBSERVED: (partial(go_fish.steps_per_second, True), None),
        CLONE: (partial(calls, go_fish.mid_game().clone), None),
        "A step of Mind War": (ordinary_steps, BARE),
        "A step of Mind Game, with four players": (mind_game_steps, BARE),
    }
    for title, module, moves in (("Mind War", mindwar, 50), ("Mind Game", mindgame, 120)):
        game = mid_game(module, 6, moves)
        measures[f"A copy of {title}"] = (partial(calls, game.copy), CLONE)
        measures[f"An imagined deal of {title}"] = (partial(calls, imagining(module, game)), BARE)
    for title, rules in (("Mind War", Rules()), ("Literature", Rules(preset="literature"))):
        batch = settled(options.size, rules)
        measures[f"A step in a batch of {title}"] = (partial(batch_steps, batch), OBSERVED)
    if options.all_cores:
        batch = settled(2 * options.size * cores(), Rules(), threads=None)
        every_core = partial(batch_steps, batch, clock=perf_counter)
        measures[f"A step in a batch of Mind War, on {cores()} cores"] = (every_core, OBSERVED)

    rounds = [
        {name: measure(options.seconds) for name, (measure, _) in measures.items()}
        for _ in range(options.rounds)
    ]
    print("| What is timed | How many in a second | How that compares |\n|---|---:|---|")
    for name, (_, peer) in measures.items():
        speed, comparison = median(speeds[name] for speeds in rounds), ""
        if peer:
            ratio = median(speeds[name] / speeds[peer] for speeds in rounds)
            faster = f"It is {ratio:.2f} times as fast"
            slower = f"It takes {1 / ratio:.2f} times as long"
            comparison = f"{faster if ratio >= 1 else slower} as {peer.lower()}."
        print(f"| {name} | {round(speed, -2):,.0f} | {comparison} |")


if __name__ == "__main__":
    main()
