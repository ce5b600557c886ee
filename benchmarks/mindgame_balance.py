"""Measure a built-in Mind Game set at each table size, with one level of bot in every seat.

python -m benchmarks.mindgame_balance [--cards SET] [--bot LEVEL] [--players 2 4] [--games N]
"""

import argparse
from collections.abc import Iterator

from mindtable import mindgame
from mindtable.mindgame.balance.report import Balance, findings, measure
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.reading import BUILT_IN


def sentences(report: Balance) -> Iterator[str]:
    card, finishes = report.finisher
    shares = ", ".join(f"{wins.value:.1%}" for wins in report.seat_wins)
    yield f"Somebody won {report.won.value:.2%} of the games."
    yield f"The median game took {report.median_rounds.value:g} rounds."
    yield f"In the median game, the largest Hand had {report.median_largest_hand.value:g} cards."
    yield f"The winners' commonest last Attack was {card}, in {finishes.value:.1%} of wins."
    yield f"A winner's last Attack took {report.last_haul.value:.1f} Affinities on average."
    yield f"{report.being_turns.value:.1%} of turns placed a Being."
    yield f"In order of play, the seats won {shares}."
    yield f"The furthest from a fair share was {100 * report.seat_gap:.1f} points away."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", choices=BUILT_IN, default=BUILT_IN[0])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    rules = mindgame.Rules(cards=mindgame.load_cards(options.cards))
    for players in options.players:
        report = measure(
            rules, players, options.games, options.seed, level=options.bot, workers=options.workers
        )
        heading = f"With {players} players, over {report.games:,} games:"
        print(heading, *sentences(report), *findings(report), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
