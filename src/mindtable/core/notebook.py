"""Pictures for notebooks: HTML with its own styles, for a light theme or a dark one."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

ACCENT = "#8570dc"
_CELL = "padding:3px 8px;text-align:left;border:0;background:none"


class Range(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    words: str


def card(name: str, colour: str, ground: str) -> str:
    return (
        f'<span style="display:inline-block;margin:1px;padding:2px 6px;border-radius:5px;'
        f'border:2px solid {colour};background:{ground};color:#fff">{escape(name)}</span>'
    )


def backs(count: int) -> str:
    back = (
        '<span style="display:inline-block;width:9px;height:16px;margin-right:1px;'
        f'border-radius:2px;vertical-align:middle;background:{ACCENT}"></span>'
    )
    return f"{back * min(count, 30)} {count}"


def heat(chance: float, words: str) -> str:
    return (
        f'<div style="min-width:3em;padding:2px;text-align:center;border-radius:3px;'
        f'background:{ACCENT}{round(230 * chance):02x}">{escape(words)}&nbsp;</div>'
    )


def grid(caption: str, rows: Iterable[Sequence[str]]) -> str:
    """Each row is a heading in plain text, and then cells in HTML."""
    body = "".join(
        f'<tr style="background:none"><th style="{_CELL};white-space:nowrap">{escape(heading)}</th>'
        + "".join(f'<td style="{_CELL}">{cell}</td>' for cell in cells)
        + "</tr>"
        for heading, *cells in rows
    )
    return f"<div><p><b>{escape(caption)}</b></p><table>{body}</table></div>"


def ranges(title: str, rows: Sequence[Range], span: tuple[float, float], par: float) -> str:
    """Values with their intervals, along one axis, and a dashed line at `par`."""

    def x(value: float) -> str:
        return f"{4 + 92 * (value - span[0]) / (span[1] - span[0]):.1f}%"

    height = 44 * len(rows)
    parts = [
        f'<line x1="{x(par)}" x2="{x(par)}" y1="{top + 22}" y2="{top + 42}" stroke="currentColor" '
        'stroke-dasharray="3 2" opacity=".6"/>'
        f'<text y="{top + 16}" style="fill:currentColor;font-size:14px;text-anchor:start">'
        f"{escape(row.words)} · {escape(row.label)}</text>"
        f'<line x1="{x(row.low)}" x2="{x(row.high)}" y1="{top + 32}" y2="{top + 32}" '
        f'stroke="{ACCENT}" stroke-width="4"/>'
        f'<circle cx="{x(row.value)}" cy="{top + 32}" r="6" fill="{ACCENT}"/>'
        for top, row in zip(range(0, height, 44), rows, strict=True)
    ]
    return (
        f'<svg width="100%" height="{height}" style="max-width:44rem" role="img" '
        f'aria-label="{escape(title)}">{"".join(parts)}</svg>'
    )
