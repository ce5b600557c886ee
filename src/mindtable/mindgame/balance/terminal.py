"""A balance report as tables in the terminal."""

from collections.abc import Iterator

from rich.box import SIMPLE_HEAD
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from mindtable.mindgame.balance import figures
from mindtable.mindgame.balance.changes import compare, edits, ordinal
from mindtable.mindgame.balance.figures import percent, percent_range
from mindtable.mindgame.balance.findings import findings
from mindtable.mindgame.balance.report import Balance


def render(report: Balance, old: Balance | None = None) -> Iterator[RenderableType]:
    """Names go in `Text`, so that none is read as markup."""
    yield Text(report.name, style="bold")
    yield Text(figures.method(report))
    summary = _table("Measure", "Value", "Range")
    for row in figures.summary(report):
        summary.add_row(*map(Text, row))
    for place, wins in enumerate(report.seat_wins):
        summary.add_row(f"Wins of the {ordinal(place)} player", percent(wins), percent_range(wins))
    yield summary

    columns = ("Plays\na game", "Played\nin", "Its players\nwin", "Range")
    for kind, winners in (("being", "Winners\nwith it"), ("attack", "Winners'\nlast")):
        table = _table(kind.title(), *columns, winners)
        for card in report.cards.values():
            if card.kind == kind:
                fare = percent(card.players_win), percent_range(card.players_win)
                plays, wins_too = f"{card.plays.value:.2f}", card.winners_with or card.last_attack
                table.add_row(
                    Text(card.name), plays, percent(card.played_in), *fare, percent(wins_too)
                )
        yield table
    yield Text(figures.WIN_NOTE, style="dim")
    table = _table(*figures.WORTH_COLUMNS)
    for card in figures.by_worth(report):
        table.add_row(Text(card.name), *figures.worth_cells(card))
    yield table
    yield Text(figures.worth_note(report), style="dim")
    yield from (Text(finding, style="yellow") for finding in findings(report))

    if old:
        yield Text("\nAgainst the old set", style="bold")
        yield from (Text(str(edit)) for edit in edits(report.card_set, old.card_set))
        table = _table(*figures.CHANGE_COLUMNS, "")
        for change in figures.worth_listing(compare(report, old)):
            cells = map(Text, figures.change_cells(change))
            table.add_row(*cells, "clear" * change.clear, style="bold" if change.clear else None)
        yield table
        yield Text(figures.CHANGE_NOTE, style="dim")


def _table(first: str, *others: str) -> Table:
    table = Table(box=SIMPLE_HEAD)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right", no_wrap=True)
    return table
