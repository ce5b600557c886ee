"""`mindtable print`."""

from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.cards import Cards, Encoding, open_design, open_photos
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import counted, printable
from mindtable.core.writing import write_file


def print_deck(
    game: Annotated[str, typer.Argument(help="mind-war or mind-game.", metavar="GAME")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The file to write.", metavar="FILE.pdf")
    ],
    cards: Cards = None,
    encoding: Encoding = None,
    only: Annotated[
        list[str] | None,
        typer.Option(help="Just these cards, as in rip,seer, and no rules.", metavar="IDS"),
    ] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.", metavar="SIZE")] = "a4",
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Outlines and pale tints on white.")
    ] = False,
    backs: Annotated[bool, typer.Option(help="Follow each sheet with its backs.")] = True,
    tabletop: Annotated[
        bool, typer.Option("--tabletop", help="Write a .zip for Tabletop Simulator instead.")
    ] = False,
) -> None:
    """Make a deck to print and cut out, with its rules."""
    from mindtable.printing import PrintOrder, deck_for, make

    _check_output(output, cards, tabletop)
    found = open_design(cards, encoding) if cards else None
    order = PrintOrder(game, found and found.cards, paper, ink_saving, backs, tabletop)
    deck = deck_for(order, open_photos(cards, found) if found else None)
    if only:
        with located("--only"):
            deck = deck.only([it.strip() for it in ",".join(only).split(",") if it.strip()])
    write_file(output, make(order, deck))
    sides = "on both sides, flipping on the long edge" if backs else "on one side"
    advice = "Its README.txt says how to load it" if tabletop else f"Print it at 100%, {sides}"
    print(printable(f"Wrote {output}, with {counted(len(deck.cards))}. {advice}."))


def _check_output(output: Path, cards: Path | None, tabletop: bool) -> None:
    suffix = output.suffix.lower()
    if tabletop and suffix != ".zip":
        raise MalformedError("--tabletop writes a ZIP of pictures, so end the file's name in .zip")
    if not tabletop and suffix in (".zip", ".png", ".jpg", ".jpeg"):
        raise MalformedError("this writes a PDF: name a .pdf file, or a .zip with --tabletop")
    if cards and cards.exists() and output.exists() and output.samefile(cards):
        raise MalformedError(f"{output} is the card file: name another file to write")
