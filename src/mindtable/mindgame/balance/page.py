"""A balance report as one HTML file that needs nothing else, and runs no script."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from mindtable.core.estimates import Estimate
from mindtable.mindgame.balance import charts, figures
from mindtable.mindgame.balance.figures import percent, percent_range
from mindtable.mindgame.balance.report import (
    DOMINANT,
    RARE,
    Balance,
    CardFigures,
    compare,
    edits,
    findings,
)


def render(report: Balance, old: Balance | None = None) -> str:
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    title = escape(f"{report.name}: balance for {report.players} players")
    rounds, faults = report.median_rounds, list(findings(report))
    length = (
        f'<p><span class="big">{rounds.value:g}</span> rounds at the median '
        f"({rounds.low:g}–{rounds.high:g})</p>{charts.rounds_chart(report, old)}"
        f"<p>{percent(report.won)} of games ({percent_range(report.won)}) are won within "
        f"{report.round_limit} rounds.{' The line is the old set.' if old else ''}</p>"
    )
    rows = [_row(escape(label), cells, "figure") for label, *cells in figures.summary(report)]
    seats = (
        f'<p><span class="big">{100 * report.seat_gap:.1f}</span> '
        "points from a fair share, at most</p>"
        f"{charts.seats_chart(report)}<p>Wins by turn order. The dashed line is a fair share.</p>"
    )
    sections = [
        _section("To look into", _list(faults, "findings")) if faults else "",
        f'<div class="pair">{_section("Length", length)}{_section("Fairness", seats)}</div>',
        _section("At a glance", _table("At a glance", ("Measure", "Value", "Range"), rows)),
        _changes(report, old) if old else "",
        _cards(report, "being"),
        _cards(report, "attack"),
    ]
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{title}</title><style>{style}</style></head>\n<body><main><h1>{title}</h1>"
        f"<p>{figures.method(report)}</p>{''.join(sections)}</main></body></html>\n"
    )


def _changes(report: Balance, old: Balance) -> str:
    rows = []
    for change in figures.worth_listing(compare(report, old)):
        label, *cells = map(escape, figures.change_cells(change))
        rows.append(_row(label, cells, "clear" if change.clear else "unclear"))
    table = _table("What changed", figures.CHANGE_COLUMNS, rows)
    note = f"<p>Clear changes are in bold. {escape(figures.CHANGE_NOTE)}</p>"
    return _section("Against the old set", _list(edits(report, old), "edits") + table + note)


def _cards(report: Balance, kind: str) -> str:
    columns = ["Card", "Plays a game", "Played in", "Its players win"]
    columns.append("Winners with it" if kind == "being" else "Winners' last Attack")
    lines = f"The dashed lines mark {RARE:.0%} of games, a fair share, and half of all winners"
    cards = [card for card in report.cards.values() if card.kind == kind]
    cards.sort(key=lambda card: -card.played_in.value)
    title = f"{kind.title()}s"
    table = _table(title, columns, [_card(card, report.players) for card in cards])
    return _section(title, f"{table}<p>{lines}. {figures.WIN_NOTE}</p>")


def _card(card: CardFigures, players: int) -> str:
    heading = (
        f"<b>{escape(card.name)}</b> ×{card.copies}, cost {card.cost}"
        f"<small>{escape(card.text)}</small>"
    )
    cells = [
        f"{card.plays.value:.2f}",
        _share(card.played_in, RARE),
        _share(card.players_win, 1 / players),
        _share(card.winners_with or card.last_attack, DOMINANT),
    ]
    return _row(heading, cells, "card")


def _share(estimate: Estimate | None, line: float) -> str:
    if not estimate:
        return percent(None)
    figure = f'<span title="{percent_range(estimate)}">{percent(estimate)}</span>'
    return figure + charts.strip(estimate, line)


def _section(title: str, body: str) -> str:
    return f"\n<section><h2>{escape(title)}</h2>{body}</section>"


def _list(lines: Iterable[str], kind: str) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f'<ul class="{kind}">{items}</ul>' if items else ""


def _row(heading: str, cells: Iterable[str], kind: str) -> str:
    data = "".join(f"<td>{cell}</td>" for cell in cells)
    return f'\n<tr class="{kind}"><th scope="row">{heading}</th>{data}</tr>'


def _table(label: str, columns: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f'<th scope="col">{column}</th>' for column in columns)
    return (
        f'<div class="scroll" tabindex="0" role="region" aria-label="{label}"><table>'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
    )
