"""What a report points out, as messages of the catalogue."""

from collections.abc import Iterator

import msgspec

from mindtable.core.words import say
from mindtable.mindgame.balance.report import Balance, CardFigures
from mindtable.mindgame.balance.verdicts import FEWEST_GAMES, RARE, seat_slack

DOMINANT = 0.5
USUALLY_WON = 0.95
OVER_AND_OVER = 5
"""Plays of one card in one game by one player."""


class Line(msgspec.Struct, frozen=True):
    """A sentence, before it is put into words."""

    message: str
    values: dict[str, str | int]

    def __str__(self) -> str:
        return say(self.message, **self.values)


def line(message: str, **values: str | float) -> Line:
    """Figures are rounded to whole numbers."""
    return Line(
        message, {key: it if isinstance(it, str) else round(it) for key, it in values.items()}
    )


def findings(report: Balance) -> list[str]:
    flagged = [(card.name, why) for card in report.cards.values() if (why := reason(card))]
    told = [say("mindgame/playtest:flagged", name=name, **why.values) for name, why in flagged]
    return [*told, *map(str, faults(report))]


def reason(card: CardFigures) -> Line | None:
    """The figure behind its verdict, if that calls for a change."""
    if card.verdict in ("fine", "unsure"):
        return None
    return line(
        "mindgame/playtest:reason",
        verdict=card.verdict,
        points=100 * abs(card.worth.value),
        able=100 * card.playable.value,
        used=100 * card.uptake.value,
    )


def faults(report: Balance) -> Iterator[Line]:
    """Those that the games show beyond reasonable doubt, other than the verdicts."""
    if report.abandoned:
        yield line("mindgame/playtest:abandoned", games=report.abandoned)
    elif report.won.widened().high < USUALLY_WON:
        won, limit = 100 * report.won.value, report.round_limit
        yield line("mindgame/playtest:seldom-won", won=won, limit=limit)
    fair, slack = 1 / report.players, seat_slack(report.players)
    for place, wins in enumerate((it.widened() for it in report.seat_wins), 1):
        if wins.low > fair + slack or wins.high < fair - slack:
            won = 100 * wins.value
            yield line("mindgame/playtest:unfair", place=place, won=won, fair=100 * fair)
    for card in report.cards.values():
        ending, repeats = card.winners_with or card.last_attack, card.repeats
        if ending and ending.widened().low > DOMINANT:
            won = 100 * ending.value
            yield line("mindgame/playtest:dominant", kind=card.kind, name=card.name, won=won)
        is_common = card.played_in.widened().low > RARE and report.games >= FEWEST_GAMES
        if is_common and repeats and repeats.widened().low > OVER_AND_OVER:
            yield line("mindgame/playtest:repeated", name=card.name, times=repeats.value)
