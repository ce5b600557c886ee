"""The SVG charts of a balance report."""

from math import ceil

from mindtable.core.estimates import Estimate
from mindtable.mindgame.balance.changes import ordinal
from mindtable.mindgame.balance.report import Balance

_WIDTH, _HEIGHT, _FLOOR, _MARGIN = 420, 190, 165, 14
_BINS = 40


def rounds_chart(report: Balance, old: Balance | None) -> str:
    """A histogram of game lengths, with the old set's as a line."""
    longest = max(*report.rounds, *(old.rounds if old else ()), 10)
    size = ceil(longest / _BINS)
    bins = ceil(longest / size)
    shares = [_binned(each, size, bins) for each in (report, old) if each]
    step, scale = (_WIDTH - 2 * _MARGIN) / bins, (_FLOOR - 10) / max(map(max, shares))
    parts = [
        f'<rect class="bar" x="{_MARGIN + number * step:.1f}" y="{_FLOOR - share * scale:.1f}" '
        f'width="{step - 1:.1f}" height="{share * scale:.1f}"><title>{share:.1%} of games end in '
        f"{_rounds_words(number, size)}</title></rect>"
        for number, share in enumerate(shares[0])
    ]
    if old:
        points = " ".join(
            f"{_MARGIN + (number + 0.5) * step:.1f},{_FLOOR - share * scale:.1f}"
            for number, share in enumerate(shares[1])
        )
        parts.append(f'<polyline class="old" points="{points}"/>')
    tick = next(tick for tick in (2, 5, 10, 25, 50, 250, 1000) if longest <= 10 * tick)
    parts += [
        f'<text x="{_MARGIN + rounds / size * step:.1f}" y="{_FLOOR + 17}">{rounds}</text>'
        for rounds in range(0, bins * size + 1, tick)
    ]
    return _chart("How many rounds the games last", parts)


def _binned(report: Balance, size: int, bins: int) -> list[float]:
    shares = [0.0] * bins
    for rounds, games in report.rounds.items():
        shares[(rounds - 1) // size] += games / report.games
    return shares


def _rounds_words(number: int, size: int) -> str:
    return (
        f"round {number + 1}" if size == 1 else f"rounds {number * size + 1}–{(number + 1) * size}"
    )


def seats_chart(report: Balance) -> str:
    fair = 1 / report.players
    step = (_WIDTH - 2 * _MARGIN) / report.players
    scale = (_FLOOR - 22) / max(fair, *(wins.high for wins in report.seat_wins))
    parts = []
    for place, wins in enumerate(report.seat_wins):
        x = _MARGIN + (place + 0.5) * step
        top, low, high = (_FLOOR - share * scale for share in (wins.value, wins.low, wins.high))
        label = min(high, _FLOOR - fair * scale) - 6
        parts.append(
            f'<rect class="bar" x="{x - step * 0.3:.1f}" y="{top:.1f}" width="{step * 0.6:.1f}" '
            f'height="{_FLOOR - top:.1f}"/>'
            f'<path class="range" d="M{x:.1f} {low:.1f}V{high:.1f}"/>'
            f'<text x="{x:.1f}" y="{label:.1f}">{wins.value:.1%}</text>'
            f'<text x="{x:.1f}" y="{_FLOOR + 17}">{ordinal(place)}</text>'
        )
    parts.append(f'<path class="fair" d="M0 {_FLOOR - fair * scale:.1f}H{_WIDTH}"/>')
    return _chart("Share of wins by place in turn order", parts)


def strip(estimate: Estimate, line: float) -> str:
    """A share as a small bar, with its interval, and a dashed line to judge it by."""
    return (
        '<svg class="strip" viewBox="0 0 110 14" aria-hidden="true">'
        '<rect class="track" y="2" width="110" height="10"/>'
        f'<rect class="bar" y="2" width="{110 * estimate.value:.1f}" height="10"/>'
        f'<path class="range" d="M{110 * estimate.low:.1f} 7H{110 * estimate.high:.1f}"/>'
        f'<path class="fair" d="M{110 * line:.1f} 0V14"/></svg>'
    )


def _chart(label: str, parts: list[str]) -> str:
    return (
        f'<svg class="chart" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{label}">'
        f"{''.join(parts)}</svg>"
    )
