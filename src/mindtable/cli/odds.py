"""`mindtable odds`."""

from pathlib import Path
from typing import Annotated

import typer

from mindtable.cli.output import AsJSON, print_json
from mindtable.cli.waiting import warm_up
from mindtable.core.errors import MalformedError, located


def odds(
    file: Annotated[Path, typer.Argument(help="A record of Mind War or Literature.")],
    seat: Annotated[int, typer.Option(help="Whose knowledge to use.")],
    at: Annotated[int | None, typer.Option(help="Stop after this many moves.")] = None,
    as_json: AsJSON = False,
) -> None:
    """Show where each card may be, and each House's odds, as one seat can know them."""
    from mindtable import mindwar
    from mindtable.games import load_record

    with located(str(file)):
        book, record = load_record(file)
        if not isinstance(record, mindwar.Record):
            raise MalformedError("odds are for Mind War and Literature, and this is another game")
        view = mindwar.replay(record, at).view(seat)
        warm_up(book.bots, "expert")  # which needs only the odds
        known = mindwar.Odds(view)
    if as_json:
        print_json(known.report())
    else:
        from rich.console import Console

        from mindtable.mindwar.art.terminal import heat_map

        Console().print(heat_map(record, view, known))
