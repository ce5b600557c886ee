"""The options that `mindtable arena` and `mindtable league` share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.cards import open_cards
from mindtable.cli.waiting import progress, warm_up
from mindtable.core.errors import MalformedError
from mindtable.core.reading import fold, one_of, parse_json, quote
from mindtable.games import GAMES, rulebook

MAX_RULE_LENGTH = 200

Game = Annotated[str, typer.Argument(metavar="GAME", help=f"{one_of(GAMES)}.")]
Players = Annotated[int | None, typer.Option(help="The table size.", show_default="6; Mind Game 4")]
Seed = Annotated[
    int | None, typer.Option(help="The same seed gives the same games.", show_default="a new one")
]
Rule = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A rule option, such as standoff=0. Repeatable."),
]
MoveTime = Annotated[
    float, typer.Option(metavar="SECONDS", help="An exec: bot's limit for each move.")
]
ReuseBots = Annotated[
    bool, typer.Option("--reuse-bots", help="Keep exec: bots running from game to game.")
]
Workers = Annotated[int | None, typer.Option(help="Processes.", show_default="one a core")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]


@contextmanager
def playing(
    game: str, bots: list[str], workers: int | None, cluster: str | None, *, logged: bool = False
) -> Iterator[Callable[[int, int, str | None], None]]:
    """Gives the function to call after each game: with those done, the total, and any forfeit."""
    from mindtable.jobs.local import exiting_on_signals, one_thread_each

    def on_game(done: int, total: int, forfeit: str | None) -> None:
        if forfeit:
            print(f"mindtable: forfeit: {forfeit}", file=sys.stderr)
        report(done, total)

    if cluster is None:
        warm_up(rulebook(game).bots, *map(fold, bots))
    elif workers is not None:
        raise MalformedError("a cluster has its own workers, so leave out --workers")
    with exiting_on_signals(), one_thread_each(), progress("Playing", logged=logged) as report:
        yield on_game


def read_options(
    settings: list[str] | None, cards: Path | None, encoding: str | None
) -> dict[str, object]:
    options: dict[str, object] = {}
    for setting in settings or ():
        if len(setting) > MAX_RULE_LENGTH:
            raise MalformedError(f"--rule may have at most {MAX_RULE_LENGTH} characters")
        spelt, equals, value = setting.partition("=")
        if not equals:
            raise MalformedError(f"--rule takes NAME=VALUE, as in limit=100, not {quote(setting)}")
        if (name := fold(spelt)) in options:
            raise MalformedError(f"--rule sets {quote(name)} twice")
        if name == "cards":
            raise MalformedError("give a card set with --cards FILE")
        try:
            options[name] = parse_json(value)
        except MalformedError:
            options[name] = value  # a bare word
    if cards:
        options["cards"] = open_cards(cards, encoding)
    return options
