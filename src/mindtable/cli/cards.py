"""`mindtable cards`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindtable.cli.output import AsJSON, print_json, warn
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import check_encoding, printable
from mindtable.core.writing import write_file

if TYPE_CHECKING:
    from rich.text import Text

    from mindtable.mindgame import CardSet
    from mindtable.mindgame.cardsets.cards import Card
    from mindtable.mindgame.cardsets.reading import Found

CardFile = Annotated[
    Path | None,
    typer.Argument(
        help="A workbook, CSV, TOML or ZIP of cards, or a built-in set: second-sight or classic.",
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
        typer.Option(
            help="Write the set as .xlsx, .csv or .toml, or with its pictures as .zip.",
            metavar="FILE",
        ),
    ] = None,
    as_json: AsJSON = False,
) -> None:
    """Check a Mind Game card set, and list its cards."""
    from mindtable.mindgame.cardsets.reading import sound_cards

    design = open_design(file, encoding)
    found = sound_cards(design)
    if export:
        _export(file, design, found, export)
    if as_json:
        print_json(found.cards)
    elif export:
        print(printable(f"Wrote {export}. Edit it, then check it: mindtable cards {export}"))
    else:
        _list(found)


def open_cards(file: Path | None, encoding: str | None) -> "CardSet":
    from mindtable.mindgame.cardsets.reading import sound_cards

    return sound_cards(open_design(file, encoding))


def open_design(file: Path | None, encoding: str | None) -> "Found":
    """A set that has no faults. Any warnings go to standard error."""
    from mindtable.mindgame.cardsets import reading, writing

    check_encoding(encoding)
    with located(str(file)):
        design = reading.examine_file(file, encoding)
        for warning in [] if reading.built_in_name(file) else writing.all_warnings(design):
            warn(f"{file}: {warning}")
        reading.sound_cards(design)
        return design


def open_photos(file: Path | None, design: "Found") -> dict[str, bytes]:
    from mindtable.mindgame.cardsets.files import photos_of

    with located(str(file)):
        return photos_of(design, room=3)  # one's own computer has more to spare than a server


def _export(file: Path | None, design: "Found", found: "CardSet", path: Path) -> None:
    from mindtable.core.workshop import SUFFIXES
    from mindtable.mindgame.cardsets.files import export

    suffix = path.suffix.lower()[1:]
    if suffix in ("xls", "xlsm", "xlsb", "ods", "numbers", "tsv", "json", "pdf"):
        raise MalformedError(f"--export writes no .{suffix} file: use .xlsx, .csv, .toml or .zip")
    photos = open_photos(file, design) if suffix == "zip" else {}
    data = export(found, design.pictures, suffix if suffix in SUFFIXES else "toml", photos)
    size = path.stat().st_size if path.is_file() else 0
    if size and (size != len(data) or path.read_bytes() != data):
        raise MalformedError(f"{path} exists and may hold your edits: remove it, or use a new name")
    write_file(path, data)
    if not photos and not all(
        (path.parent / it.replace("\\", "/")).is_file() for it in design.pictures.values()
    ):
        warn(f"{path} names pictures that are not beside it: copy them there, or export a .zip")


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
                    _words(card),
                )
        console.print(table)


def _words(card: "Card") -> "Text":
    """As on the printed card, and then the text that the designer's wording hides."""
    from rich.text import Text

    played = card.wording and (f"Played as: {card.text}" if card.text else "Only on paper.")
    parts = ((card.wording or card.text, ""), (played, "dim"), (card.flavour, "italic"))
    return Text("\n").join(Text(*part) for part in parts if part[0])
