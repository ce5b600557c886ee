"""A balance report as a page."""

from html import escape

from mindtable.core.estimates import Estimate
from mindtable.core.report_page import bullets, document, row, section, table
from mindtable.mindgame.balance import charts, figures
from mindtable.mindgame.balance.changes import compare, edits
from mindtable.mindgame.balance.figures import percent, percent_range
from mindtable.mindgame.balance.findings import DOMINANT, findings
from mindtable.mindgame.balance.report import Balance, CardFigures
from mindtable.mindgame.balance.verdicts import RARE


def render(report: Balance, old: Balance | None = None) -> str:
    rounds, faults = report.median_rounds, findings(report)
    length = (
        f'<p><span class="big">{rounds.value:g}</span> rounds at the median '
        f"({rounds.low:g}–{rounds.high:g})</p>{charts.rounds_chart(report, old)}"
        f"<p>{percent(report.won)} of games ({percent_range(report.won)}) are won within "
        f"{report.round_limit} rounds.{' The line is the old set.' if old else ''}</p>"
    )
    rows = [row(escape(label), cells, "figure") for label, *cells in figures.summary(report)]
    seats = (
        f'<p><span class="big">{100 * report.seat_gap:.1f}</span> '
        "points from a fair share, at most</p>"
        f"{charts.seats_chart(report)}<p>Wins by turn order. The dashed line is a fair share.</p>"
    )
    sections = [
        section("To look into", bullets(faults, "findings")) if faults else "",
        f'<div class="pair">{section("Length", length)}{section("Fairness", seats)}</div>',
        section("At a glance", table("At a glance", ("Measure", "Value", "Range"), rows)),
        _changes(report, old) if old else "",
        _worth(report),
        _cards(report, "being"),
        _cards(report, "attack"),
    ]
    title = f"{report.name}: balance for {report.players} players"
    return document(title, f"<p>{figures.method(report)}</p>{''.join(sections)}")


def _changes(report: Balance, old: Balance) -> str:
    rows = []
    for change in figures.worth_listing(compare(report, old)):
        label, *cells = map(escape, figures.change_cells(change))
        rows.append(row(label, cells, "clear" if change.clear else "unclear"))
    listing = table("What changed", figures.CHANGE_COLUMNS, rows)
    note = f"<p>Clear changes are in bold. {escape(figures.CHANGE_NOTE)}</p>"
    edited = bullets(map(str, edits(report.card_set, old.card_set)), "edits")
    return section("Against the old set", edited + listing + note)


def _worth(report: Balance) -> str:
    title, cards = "What each card is worth", figures.by_worth(report)
    rows = [row(escape(card.name), figures.worth_cells(card), "figure") for card in cards]
    listing = table(title, figures.WORTH_COLUMNS, rows)
    return section(title, f"{listing}<p>{escape(figures.worth_note(report))}</p>")


def _cards(report: Balance, kind: str) -> str:
    columns = ["Card", "Plays a game", "Played in", "Its players win"]
    columns.append("Winners with it" if kind == "being" else "Winners' last Attack")
    lines = f"The dashed lines mark {RARE:.0%} of games, a fair share, and half of all winners"
    cards = [card for card in report.cards.values() if card.kind == kind]
    cards.sort(key=lambda card: -card.played_in.value)
    title = f"{kind.title()}s"
    listing = table(title, columns, [_card(card, report.players) for card in cards])
    return section(title, f"{listing}<p>{lines}. {figures.WIN_NOTE}</p>")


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
    return row(heading, cells, "card")


def _share(estimate: Estimate | None, line: float) -> str:
    if not estimate:
        return percent(None)
    figure = f'<span title="{percent_range(estimate)}">{percent(estimate)}</span>'
    return figure + charts.strip(estimate, line)
