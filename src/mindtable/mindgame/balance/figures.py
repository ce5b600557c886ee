"""A balance report's figures as words, the same in the terminal and on the page."""

from collections.abc import Sequence

from mindtable.core.estimates import Estimate
from mindtable.core.reading import counted
from mindtable.mindgame.balance.report import Balance, Change

CHANGE_COLUMNS = ("Measure", "Old", "New", "Change", "95% interval")
CHANGE_NOTE = (
    "A card's figure is listed only if its interval leaves out zero. "
    "Among so many figures, a few may do that by luck."
)
WIN_NOTE = (
    "“Its players win” is how often someone who played the card won that game. "
    "It shows a link, not a cause: a leader can afford more cards."
)


def method(report: Balance) -> str:
    return (
        f"{counted(report.games, 'game')} of {report.players} players, "
        f"with the regular bot in every seat and seed {report.seed}. Ranges are 95% intervals."
    )


def percent(estimate: Estimate | None) -> str:
    return f"{estimate.value:.1%}" if estimate else "–"


def percent_range(estimate: Estimate | None) -> str:
    return f"{100 * estimate.low:.1f}–{100 * estimate.high:.1f}" if estimate else ""


def worth_listing(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.card is None or change.clear]


def change_cells(change: Change) -> tuple[str, ...]:
    """A row under `CHANGE_COLUMNS`."""
    counted = change.measure in ("median_rounds", "plays")
    scale, unit, digits = (1, "", 2 if change.card else 1) if counted else (100, "%", 1)
    gap = change.change
    value, low, high = (f"{scale * x:+.{digits}f}" for x in (gap.value, gap.low, gap.high))
    old, new = (f"{scale * x:.{digits}f}{unit}" for x in (change.old, change.new))
    return change.label, old, new, value, f"{low} to {high}"
