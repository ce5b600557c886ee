"""`mindtable arena`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.cards import open_cards
from mindtable.cli.output import AsJSON, print_json, refusing_bad_input
from mindtable.cli.progress import progress
from mindtable.cli.waiting import warm_up
from mindtable.core.errors import MalformedError
from mindtable.core.reading import fold, one_of, parse_json, quote
from mindtable.games import GAMES, rulebook

MAX_RULE_LENGTH = 200


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{one_of(GAMES)}.")],
    a: Annotated[
        str, typer.Argument(metavar="A", help="The bot to measure: a level, or exec:COMMAND.")
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponents, likewise.")],
    players: Annotated[
        int | None, typer.Option(help="The table size.", show_default="6; Mind Game 4")
    ] = None,
    games: Annotated[int, typer.Option(help="How many to play.")] = 100,
    seed: Annotated[
        int | None,
        typer.Option(help="The same seed gives the same games.", show_default="a new one"),
    ] = None,
    partners: Annotated[
        str | None, typer.Option(metavar="BOT", help="Seat one A, with these as its teammates.")
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A rule option, such as standoff=0. Repeatable."),
    ] = None,
    cards: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A Mind Game card file or built-in set.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a record of each game here.")
    ] = None,
    move_time: Annotated[
        float, typer.Option(metavar="SECONDS", help="An exec: bot's limit for each move.")
    ] = 10,
    reuse_bots: Annotated[
        bool, typer.Option("--reuse-bots", help="Keep exec: bots running from game to game.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(help="Processes.", show_default="one a core")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: AsJSON = False,
) -> None:
    """Play one bot against another on paired deals, and report its score."""
    from mindtable.arena import Outcome, play, words
    from mindtable.jobs.local import exiting_on_signals, one_thread_each

    def on_game(outcome: Outcome) -> None:
        if outcome.forfeit:
            print(f"mindtable: forfeit: {outcome.forfeit}", file=sys.stderr)
        advance()

    with refusing_bad_input():
        if cluster is not None and workers is not None:
            raise MalformedError("a cluster has its own workers, so leave out --workers")
        rules = _read_options(rule or [])
        if cards:
            rules["cards"] = open_cards(cards)
        if cluster is None:
            warm_up(rulebook(game).bots, *(fold(name or "") for name in (a, b, partners)))
        with exiting_on_signals(), one_thread_each(), progress("Playing", games) as advance:
            result = play(
                game,
                a,
                b,
                players=players,
                games=games,
                seed=seed,
                rules=rules,
                partners=partners,
                save=save,
                move_time=move_time,
                reuse_bots=reuse_bots,
                workers=workers,
                cluster=cluster,
                on_game=on_game,
            )
        for caution in words.tell_unpaired(result):
            print(f"mindtable: warning: {caution}", file=sys.stderr)
        if as_json:
            print_json(words.as_json(result))
        else:
            print(*words.tell(result), sep="\n", flush=True)
        # Apart from the result, which is the same on every run.
        for line in words.tell_timings(result):
            print(line, file=sys.stderr)


def _read_options(settings: list[str]) -> dict[str, object]:
    options: dict[str, object] = {}
    for setting in settings:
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
    return options
