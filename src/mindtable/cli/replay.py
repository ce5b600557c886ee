"""`mindtable replay`."""

from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.output import AsJSON, print_json
from mindtable.core.errors import located
from mindtable.core.reading import all_of
from mindtable.core.words import say
from mindtable.games import load_record


def replay(
    file: Annotated[Path, typer.Argument(help="A game record.", metavar="FILE")],
    at: Annotated[int | None, typer.Option(help="Stop after K moves.", metavar="K")] = None,
    as_json: AsJSON = False,
) -> None:
    """Check a record move by move, and tell the game in sentences."""
    with located(str(file)):
        book, record = load_record(file)
        if as_json:
            print_json(book.summary(book.replay(record, at)))
        else:
            *told, standing = book.tell(record, at)
            if (end := record.stopped) and at is None:
                winners = all_of(record.names[seat] for seat in end.winners) if end.winners else ""
                standing = say("replay:stopped", how=end.how, count=len(end.winners), names=winners)
            print(*told, standing, sep="\n")
