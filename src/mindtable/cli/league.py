"""`mindtable league`."""

import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli import matches
from mindtable.cli.cards import Cards, Encoding
from mindtable.cli.output import AsJSON, Html, check_destination, print_json, warn
from mindtable.core.writing import write_file


def league(
    game: matches.Game,
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT BOT...", help="Each a level, or exec:COMMAND.")
    ],
    players: matches.Players = None,
    games: Annotated[int, typer.Option(help="How many each pair plays.")] = 100,
    seed: matches.Seed = None,
    rule: matches.Rule = None,
    cards: Cards = None,
    encoding: Encoding = None,
    journal: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep each result here, and go on from those it has."),
    ] = None,
    allow_changes: Annotated[
        bool, typer.Option("--allow-changes", help="Go on though a bot or Mindtable has changed.")
    ] = False,
    html: Html = None,
    move_time: matches.MoveTime = 10,
    reuse_bots: matches.ReuseBots = False,
    workers: matches.Workers = None,
    cluster: matches.Cluster = None,
    as_json: AsJSON = False,
) -> None:
    """Play every pair of bots on the same deals, and rate them."""
    from mindtable import arena
    from mindtable.arena.leagues import words

    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: warn(message)
        rules = matches.read_options(rule, cards, encoding)
        if html:
            check_destination(html, {cards: "card file", journal: "journal"})
        if journal:
            doing = "going on from" if journal.exists() else "to stop and go on later, keep"
            print(f"mindtable: {doing} {journal}", file=sys.stderr)
        with matches.playing(game, bots, workers, cluster, logged=True) as on_game:
            standings = arena.league(
                game,
                bots,
                players=players,
                games=games,
                seed=seed,
                rules=rules,
                journal=journal,
                allow_changes=allow_changes,
                move_time=move_time,
                reuse_bots=reuse_bots,
                workers=workers,
                cluster=cluster,
                on_game=on_game,
            )
        if as_json:
            print_json(standings)
        else:
            print(*words.tell(standings), sep="\n")
        if html:
            write_file(html, words.page(standings).encode())
