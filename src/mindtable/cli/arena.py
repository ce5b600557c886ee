"""`mindtable arena`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli import matches
from mindtable.cli.cards import Cards, Encoding
from mindtable.cli.output import AsJSON, print_json, warn


def arena(
    game: matches.Game,
    a: Annotated[
        str, typer.Argument(metavar="A", help="The bot to measure: a level, or exec:COMMAND.")
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponents, likewise.")],
    players: matches.Players = None,
    games: Annotated[int, typer.Option(help="How many to play.")] = 100,
    seed: matches.Seed = None,
    partners: Annotated[
        str | None, typer.Option(metavar="BOT", help="Seat one A, with these as its teammates.")
    ] = None,
    rule: matches.Rule = None,
    cards: Cards = None,
    encoding: Encoding = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a record of each game here.")
    ] = None,
    move_time: matches.MoveTime = 10,
    reuse_bots: matches.ReuseBots = False,
    workers: matches.Workers = None,
    cluster: matches.Cluster = None,
    as_json: AsJSON = False,
) -> None:
    """Play one bot against another on paired deals, and report its score."""
    from mindtable.arena import play, words

    rules = matches.read_options(rule, cards, encoding)
    with matches.playing(game, [a, b, partners or ""], workers, cluster) as on_game:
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
            on_game=lambda outcome: on_game(outcome.number, games, outcome.forfeit),
        )
    for caution in words.tell_unpaired(result):
        warn(caution)
    if as_json:
        print_json(words.as_json(result))
    else:
        print(*words.tell(result), sep="\n", flush=True)
    # Apart from the result, which is the same on every run.
    for line in words.tell_timings(result):
        print(line, file=sys.stderr)
