"""`mindtable cards`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindtable.cli.output import AsJSON, print_json, refusing_bad_input
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import printable, read_file

if TYPE_CHECKING:
    from mindtable.mindgame import CardSet

CardFile = Annotated[
    Path | None,
    typer.Argument(help="A card file.", metavar="[FILE]", show_default="the built-in set"),
]


def cards(
    file: CardFile = None,
    export: Annotated[
        Path | None, typer.Option(help="Write the built-in set, to start from.", metavar="FILE")
    ] = None,
    as_json: AsJSON = False,
) -> None:
    """Check a Mind Game card set, and list its cards."""
    with refusing_bad_input():
        if export and file:
            raise MalformedError("--export writes the built-in set, so name no other card file")
        if export:
            _export(export)
        found = open_cards(file)
        if as_json:
            print_json(found.cards)
        elif export:
            print(printable(f"Wrote {export}. Edit it, then check it: mindtable cards {export}"))
        else:
            _list(found)


def open_cards(file: Path | None) -> "CardSet":
    """The set in a file, or the built-in one. Any warnings go to standard error."""
    from mindtable.mindgame.cardsets.checks import cautions
    from mindtable.mindgame.cardsets.reading import MAX_CARD_FILE_BYTES, load_cards, read_cards

    if file is None:
        return load_cards()
    warnings: list[str] = []
    with located(str(file)):
        found = read_cards(read_file(file, MAX_CARD_FILE_BYTES), warnings)
    for warning in (*warnings, *cautions(found)):
        print(printable(f"mindtable: warning: {file}: {warning}"), file=sys.stderr)
    return found


def _export(path: Path) -> None:
    from mindtable.mindgame.cardsets.reading import built_in_text

    data = built_in_text().encode()
    size = path.stat().st_size if path.is_file() else 0
    if size and (size != len(data) or path.read_bytes() != data):
        raise MalformedError(f"{path} exists and may hold your edits: remove it, or use a new name")
    path.write_bytes(data)


def _list(found: "CardSet") -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from mindtable.mindgame.cardsets.checks import PUBLISHED_TOTALS

    console = Console()
    console.print(Text(f"{found.name}: {sum(card.copies for card in found.cards)} cards", "bold"))
    for kind in PUBLISHED_TOTALS:
        table = Table(box=SIMPLE_HEAD)
        table.add_column(f"{kind.title()} ({len(found.deck(kind))})", overflow="fold", style="bold")
        numbers = ["copies", *{"chi": ["value"], "affinity": []}.get(kind, ["cost"])]
        for number in numbers:
            table.add_column(number.title(), justify="right")
        table.add_column("Text")
        for card in found.cards:
            if card.kind == kind:
                figures = (str(getattr(card, number)) for number in numbers)
                table.add_row(Text(card.name), *figures, card.text)
        console.print(table)
