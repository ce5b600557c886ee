"""The `mindtable` command: thin wrappers that import what they need only when run."""

import io
import sys
from typing import Annotated

import typer

from mindtable.cli.arena import arena
from mindtable.cli.balance import balance
from mindtable.cli.bot import bot
from mindtable.cli.cards import cards
from mindtable.cli.league import league
from mindtable.cli.odds import odds
from mindtable.cli.output import refusing_bad_input
from mindtable.cli.printing import print_deck
from mindtable.cli.puzzles import puzzles
from mindtable.cli.replay import replay
from mindtable.cli.review import review
from mindtable.cli.serve import backup, seat_link, serve

# Typer's tracebacks can show local variables, and those would include hidden cards.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve,
    replay,
    review,
    puzzles,
    odds,
    bot,
    arena,
    league,
    cards,
    balance,
    backup,
    seat_link,
):
    app.command()(refusing_bad_input()(command))
app.command("print")(refusing_bad_input()(print_deck))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"mindtable {version('mindtable')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Play, learn and study card games of memory and deduction."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the console cannot show
    app(prog_name="mindtable")
