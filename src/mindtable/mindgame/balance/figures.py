"""A balance report's figures as words, the same in the terminal and on the page."""

from collections.abc import Sequence

from msgspec.structs import astuple

from mindtable.core.estimates import Estimate
from mindtable.core.reading import counted
from mindtable.core.words import say
from mindtable.mindgame.balance.changes import Change
from mindtable.mindgame.balance.report import Balance, CardFigures
from mindtable.mindgame.balance.verdicts import bound

WORTH_COLUMNS = ("Card", "Worth", "Range", "Used by", "Verdict")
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
        f"with the {report.level} bot in every seat and seed {report.seed}. "
        "Ranges are 95% intervals."
    )


def summary(report: Balance) -> list[tuple[str, str, str]]:
    """Each figure of the set as a whole: its name, its value and its range."""

    def number(label: str, it: Estimate, form: str = "g") -> tuple[str, str, str]:
        return label, f"{it.value:{form}}", f"{it.low:{form}}–{it.high:{form}}"

    def part(label: str, it: Estimate) -> tuple[str, str, str]:
        return label, percent(it), percent_range(it)

    card, finishes = report.finisher
    finisher = report.cards[card].name if card else "none"
    return [
        part(f"Won within {report.round_limit} rounds", report.won),
        number("Median rounds", report.median_rounds),
        number("Median largest Hand", report.median_largest_hand),
        part(f"Commonest last Attack of a winner: {finisher}", finishes),
        number("Affinities from a winner's last Attack", report.last_haul, ".1f"),
        part("Turns that place a Being", report.being_turns),
        ("Furthest place from a fair share, in points", f"{100 * report.seat_gap:.1f}", ""),
    ]


def by_worth(report: Balance) -> list[CardFigures]:
    return sorted(report.cards.values(), key=lambda card: -card.worth.value)


def worth_cells(card: CardFigures) -> tuple[str, str, str, str]:
    """A row under `WORTH_COLUMNS`, after the card's name."""
    value, low, high = (f"{100 * it:+.1f}" for it in astuple(card.worth))
    verdict = say("mindgame/playtest:verdict", verdict=card.verdict)
    return value, f"{low} to {high}", f"{card.uptake.value:.0%}", verdict


def worth_note(report: Balance) -> str:
    meaning = say("mindgame/playtest:worth", bound=round(100 * bound(report.players)))
    return (
        f"{meaning} These ranges are wider, so that they hold for all the cards at once. "
        "“Used by” is the share of those who could play it who did, to some effect. "
        f"{say('mindgame/playtest:only-bots')}"
    )


def percent(estimate: Estimate | None) -> str:
    return f"{estimate.value:.1%}" if estimate else "–"


def percent_range(estimate: Estimate | None) -> str:
    return f"{100 * estimate.low:.1f}–{100 * estimate.high:.1f}" if estimate else ""


def worth_listing(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.card is None or change.clear]


def change_cells(change: Change) -> tuple[str, ...]:
    """A row under `CHANGE_COLUMNS`."""
    counted = change.measure in ("median_rounds", "median_largest_hand", "last_haul", "plays")
    scale, unit, digits = (1, "", 2 if change.card else 1) if counted else (100, "%", 1)
    gap = change.change
    value, low, high = (f"{scale * x:+.{digits}f}" for x in (gap.value, gap.low, gap.high))
    old, new = (f"{scale * x:.{digits}f}{unit}" for x in (change.old, change.new))
    return change.label, old, new, value, f"{low} to {high}"
