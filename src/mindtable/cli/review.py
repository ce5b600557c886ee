"""`mindtable review`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindtable.cli.output import AsJSON, print_json
from mindtable.cli.waiting import progress, warm_up
from mindtable.core import reviews
from mindtable.core.coaching import Chart, Review
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import counted
from mindtable.games import load_record

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_STYLES = {
    "best": "green",
    "good": "cyan",
    "inaccuracy": "yellow",
    "mistake": "dark_orange",
    "blunder": "bold red",
}
_BARS, _PLAIN_BARS = " ▁▂▃▄▅▆▇█", " _.-=#"
_LABEL = 16  # the most columns that a name takes in a table


def review(
    file: Annotated[Path, typer.Argument(help="A game record, finished or not.", metavar="FILE")],
    seat: Annotated[int | None, typer.Option(help="Judge only this seat.", metavar="S")] = None,
    as_json: AsJSON = False,
) -> None:
    """Give each move a verdict and a reason, and show where the game turned."""
    with located(str(file)):
        book, record = load_record(file)
        if book.coach is None:
            raise MalformedError(f"{book.title} has no coach")
        warm_up(book.bots, *book.bots.compiled)
        with progress("Reviewing") as report:
            result = reviews.review(book, record, seat, report)
        if as_json:
            print_json(result)
            return
        from rich.console import Console

        # Names and card texts are anybody's, so nothing printed is read as markup.
        console = Console(markup=False, emoji=False, highlight=False)
        _show(console, result, list(book.tell(record)), record.names)


def _show(console: "Console", result: Review, story: list[str], names: Sequence[str]) -> None:
    """The summary comes last, where a terminal leaves it in sight."""
    from rich.text import Text

    told = story[-len(result.chart.lines[0].values) : -1]  # a line for each move
    console.print(story[0], style="bold")
    for move in result.moves:
        console.print(told[move.number - 1])
        points = int(move.loss or 0)  # rounded up, it could reach the next verdict's
        cost = f", {counted(points, 'point')}" if move.advice and points else ""
        grade = f"{move.verdict.title()}{cost}. "
        verdict = Text.assemble((grade, _STYLES[move.verdict]), move.why)
        for line in verdict.wrap(console, max(console.width - 4, 1)):
            line.rstrip()
            console.print(Text("    ") + line)
    console.print(f"\n{story[-1]}", style="bold")
    console.print(f"\n{result.chart.title}, from the deal to move {len(told)}", style="bold")
    console.print(_chart(result.chart, console))
    if result.turning_points:
        console.print("\nTurning points", style="bold")
        for point in result.turning_points:
            console.print(f"Move {point.number}: {point.why}")
    if result.moves:
        console.print()
        console.print(_players(result, names))


def _chart(chart: Chart, console: "Console") -> "RenderableType":
    from rich.table import Table

    bars = _PLAIN_BARS if console.options.ascii_only else _BARS
    table = Table.grid(padding=(0, 1))
    table.add_column(max_width=_LABEL, no_wrap=True)
    # Two teams' chances mirror each other, so one is drawn, and taller.
    lines, rows = (chart.lines[:1], 5) if chart.unit == "chance" else (chart.lines, 1)
    for line in lines:
        last = len(line.values) - 1
        steps = min(last, max(console.width - _LABEL - 10, 8))
        heights = [line.values[last * n // max(steps, 1)] / chart.top for n in range(steps + 1)]
        labels = {rows - 1: f"{line.label} 100%", rows // 2: "50%", 0: "0%"}
        for row in reversed(range(rows)):
            fills = (min(max(height * rows - row, 0), 1) for height in heights)
            drawn = "".join(bars[round(fill * (len(bars) - 1))] for fill in fills)
            if rows == 1:
                table.add_row(line.label, drawn, f"{line.values[-1]:.0f} of {chart.top:.0f}")
            else:
                table.add_row(labels.get(row, "").rjust(len(labels[rows - 1])), drawn)
    return table


def _players(result: Review, names: Sequence[str]) -> "RenderableType":
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    table.add_column("Player", max_width=_LABEL, no_wrap=True)
    table.add_column("Accuracy", justify="right")
    for grade, style in _STYLES.items():
        table.add_column(grade.title(), justify="right", header_style=style)
    counts = Counter[tuple[int, str]]((move.seat, move.verdict) for move in result.moves)
    for seat in sorted({move.seat for move in result.moves}):
        accuracy = result.accuracy[seat]
        figures = (str(counts[seat, grade]) for grade in _STYLES)
        table.add_row(names[seat], "-" if accuracy is None else f"{accuracy:.0f}", *figures)
    return table
