"""`mindtable puzzles`."""

from itertools import islice
from random import Random
from typing import Annotated

import typer
from msgspec.structs import asdict, replace

from mindtable.cli.output import AsJSON, print_json
from mindtable.core.puzzles import DIFFICULTIES
from mindtable.games import GAMES, rulebook
from mindtable.puzzles import fresh


def puzzles(
    game: Annotated[str, typer.Argument(help=f"{', '.join(GAMES)}.", metavar="GAME")],
    count: Annotated[int, typer.Option(help="How many.", min=1, max=10_000, metavar="N")] = 5,
    seed: Annotated[int | None, typer.Option(help="For the same again.", metavar="N")] = None,
    as_json: AsJSON = False,
) -> None:
    """Make puzzles from fresh games between bots. Each answer is certain from the solver's view."""
    book = rulebook(game)
    made = (
        (replace(record, moves=record.moves[:at]), riddle)
        for record, chosen in fresh(book, Random(seed))
        for at, riddle in chosen
    )
    if as_json:
        print_json([asdict(it) | {"record": record} for record, it in islice(made, count)])
        return
    for number, (record, riddle) in enumerate(islice(made, count), 1):
        print(f"Puzzle {number}, difficulty {riddle.difficulty} of {DIFFICULTIES[-1]}")
        print(f"You are {record.names[riddle.seat]}. {riddle.task}")
        print(f"It follows move {len(record.moves)} of its record, which --json gives.")
        print("Answer:", riddle.why.replace("\n", "\n  "), end="\n\n")
