"""`mindtable replay`."""

from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.output import AsJSON, print_json
from mindtable.core.errors import located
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
            print("\n".join(book.tell(record, at)))
            if record.stopped and at is None:
                print(f"Here it was {record.stopped.how.replace('-', ' ')}.")
