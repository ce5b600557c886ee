"""A league's standings for a terminal, and as a page."""

from collections.abc import Iterator
from html import escape

from mindtable.arena.leagues.standings import Standings
from mindtable.core import notebook
from mindtable.core.reading import counted
from mindtable.core.report_page import document, row, section, table
from mindtable.games import rulebook

_CROSS = "Each row's score against each column, in per cent."


def _set_up(league: Standings) -> str:
    return (
        f"{rulebook(league.game).title}, {league.players} players, "
        f"{counted(league.games, 'game')} for each pair, seed {league.seed}"
    )


def tell(league: Standings) -> Iterator[str]:
    yield _set_up(league)
    yield ""
    yield "     Rating    95% interval  Bot"
    for place, it in enumerate(league.ratings, 1):
        low, high = it.interval
        yield f"{place:3}. {it.rating:6.0f}  {f'{low:.0f} to {high:.0f}':>14}  {it.bot}"
    yield ""
    yield _CROSS
    names, scores = [it.bot for it in league.ratings], league.scores()
    yield " " * 4 + "".join(f"{place:5}." for place in range(1, len(names) + 1))
    for place, a in enumerate(names, 1):
        cells = "".join("     ·" if a == b else f"{100 * scores[a, b]:6.1f}" for b in names)
        yield f"{place:3}.{cells}  {a}"
    if forfeits := sum(it.forfeits for it in league.pairs):
        yield f"\n{counted(forfeits, 'game')} ended by forfeit."


def page(league: Standings) -> str:
    names, scores = [it.bot for it in league.ratings], league.scores()
    rows = [
        row(
            f"{place}. {escape(a)}",
            [
                "" if a == b else notebook.heat(0.7 * scores[a, b], f"{100 * scores[a, b]:.0f}")
                for b in names
            ],
            "figure",
        )
        for place, a in enumerate(names, 1)
    ]
    cross = table("Cross-table", ["Bot", *map(str, range(1, len(names) + 1))], rows)
    pairs = [
        notebook.Range(f"{it.a} against {it.b}", it.score, *it.interval, f"{it.score:.0%}")
        for it in league.pairs
    ]
    sections = [
        section(
            "Ratings",
            f"{league._repr_html_()}<p>The bars are 95% intervals, and the dashed line is the "
            "mean. 400 points are odds of ten to one.</p>",
        ),
        section("Cross-table", f"{cross}<p>{_CROSS}</p>"),
        section("Each pair", notebook.ranges("Each pair's score", pairs, (0, 1), 0.5)),
    ]
    title = f"A league of {len(names)} bots"
    return document(title, f"<p>{escape(_set_up(league))}.</p>{''.join(sections)}")
