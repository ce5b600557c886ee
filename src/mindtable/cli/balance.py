"""`mindtable balance`."""

from functools import partial
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.cards import CardFile, Encoding, open_cards
from mindtable.cli.matches import Workers
from mindtable.cli.output import AsJSON, Html, check_destination, print_json
from mindtable.cli.waiting import progress
from mindtable.core.errors import located
from mindtable.core.reading import keyword
from mindtable.core.writing import write_file

MAX_GAMES = 100_000


def balance(
    file: CardFile = None,
    encoding: Encoding = None,
    players: Annotated[int, typer.Option(min=2, max=7, help="The table size.")] = 4,
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bot: Annotated[
        str, typer.Option(metavar="LEVEL", help="The bot in every seat, from random to master.")
    ] = "regular",
    against: Annotated[
        Path | None,
        typer.Option(metavar="OLD", help="Compare with this card file or built-in set."),
    ] = None,
    html: Html = None,
    workers: Workers = None,
    as_json: AsJSON = False,
) -> None:
    """Have bots play a Mind Game card set, and report how it fares."""
    from rich.console import Console

    from mindtable.mindgame import Rules
    from mindtable.mindgame.balance import as_data, page, terminal
    from mindtable.mindgame.balance import report as lab
    from mindtable.mindgame.bots import LEVELS
    from mindtable.mindgame.cardsets.checks import check_playable

    level = keyword(bot, LEVELS, "bot level")
    paths = [file, *([None if str(against) == "built-in" else against] if against else [])]
    sets = [open_cards(path, encoding) for path in paths]
    for path, cards in zip(paths, sets, strict=True):
        with located(str(path)):
            check_playable(cards, players)
    if html:
        check_destination(html, dict.fromkeys(paths, "card file"))

    played, total = count(1), games * len(sets)
    with progress("Playing") as report:
        measure = partial(
            lab.measure, level=level, workers=workers, on_game=lambda: report(next(played), total)
        )
        reports = [measure(Rules(cards=cards), players, games, seed) for cards in sets]
    if html:
        write_file(html, page.render(*reports).encode())
    if as_json:
        print_json(as_data.as_json(*reports))
    else:
        Console().print(*terminal.render(*reports), sep="\n")
