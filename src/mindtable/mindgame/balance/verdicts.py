"""The verdict on a card. It is given only when the whole of a widened interval bears it out."""

from typing import Literal

from mindtable.core.estimates import Estimate

Verdict = Literal["strong", "weak", "unplayable", "useless", "fine", "unsure"]

RARE = 0.05
FEWEST_GAMES = 50
"""With fewer, an interval is itself too rough to be trusted."""


def bound(players: int) -> float:
    """How much a fine card may be worth, either way: about what makes the odds half as good again.

    A point counts for more at a large table, where a fair chance is small.
    """
    return (12 - players) / 100


def seat_slack(players: int) -> float:
    """How far a fair seat may be from an even share of the wins."""
    return 0.05 if players == 2 else 0.03


def judge(
    worth: Estimate, playable: Estimate, uptake: Estimate, players: int, won: float
) -> Verdict:
    most, playable, uptake = bound(players), playable.widened(), uptake.widened()
    if worth.low > most:
        return "strong"
    if playable.high < RARE:
        return "unplayable"
    if uptake.high < RARE:
        return "useless"
    is_played = min(playable.low, uptake.low) > RARE
    if is_played and worth.high < -most:
        return "weak"
    # Where hardly anyone wins, every card would seem fine.
    return (
        "fine" if is_played and -most < worth.low and worth.high < most and won > 0.5 else "unsure"
    )
