"""`mindtable cards`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindtable.cli.output import AsJSON, print_json, warn
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import check_encoding, printable
from mindtable.core.writing import write_file

if TYPE_CHECKING:
    from mindtable.mindgame import CardSet

CardFile = Annotated[
    Path | None,
    typer.Argument(
        help="A TOML or CSV card file, or a built-in set: second-sight or classic.",
        metavar="[FILE]",
        show_default="second-sight",
    ),
]
Cards = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="A Mind Game card file or built-in set.", show_default="second-sight"
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="For a CSV that is not Unicode, such as windows-1252."),
]


def cards(
    file: CardFile = None,
    encoding: Encoding = None,
    export: Annotated[
        Path | None,
        typer.Option(help="Write the set to edit: as a spreadsheet, for a .csv.", metavar="FILE"),
    ] = None,
    as_json: AsJSON = False,
) -> None:
    """Check a Mind Game card set, and list its cards."""
    found, pictures = open_design(file, encoding)
    if export:
        _export(found, pictures, export)
    if as_json:
        print_json(found.cards)
    elif export:
        print(printable(f"Wrote {export}. Edit it, then check it: mindtable cards {export}"))
    else:
        _list(found)


def open_cards(file: Path | None, encoding: str | None) -> "CardSet":
    return open_design(file, encoding)[0]


def open_design(file: Path | None, encoding: str | None) -> tuple["CardSet", dict[str, str]]:
    """A set, and the files of its designer's pictures. Any warnings go to standard error."""
    from mindtable.mindgame.cardsets import reading, writing

    check_encoding(encoding)
    if name := reading.built_in_name(file):
        return reading.built_in(name), {}
    with located(str(file)):
        design = reading.examine(reading.CardFile(reading.read_card_file(file or ""), encoding))
        for warning in writing.all_warnings(design):
            warn(f"{file}: {warning}")
        return reading.sound_cards(design), design.pictures


def _export(found: "CardSet", pictures: dict[str, str], path: Path) -> None:
    from mindtable.mindgame.cardsets.writing import as_csv, as_toml

    if (suffix := path.suffix.lower()) in (".xlsx", ".xls", ".ods", ".numbers", ".tsv", ".json"):
        raise MalformedError(f"--export writes no {suffix} file: end the name in .csv or .toml")
    data = (as_csv if suffix == ".csv" else as_toml)(found, pictures).encode()
    size = path.stat().st_size if path.is_file() else 0
    if size and (size != len(data) or path.read_bytes() != data):
        raise MalformedError(f"{path} exists and may hold your edits: remove it, or use a new name")
    write_file(path, data)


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
                table.add_row(
                    Text(card.name),
                    *figures,
                    Text.assemble(card.text, (f"\n{card.flavour}" * bool(card.flavour), "italic")),
                )
        console.print(table)
