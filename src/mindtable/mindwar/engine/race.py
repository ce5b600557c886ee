"""Whether the Houses already won decide the game."""

from collections.abc import Mapping

from mindtable.mindwar.engine.cards import Owner, houses_ahead, team_of
from mindtable.mindwar.engine.rules import Rules, deck_of, preset_of


def certain_score(rules: Rules, won: Mapping[str, Owner], seat: int) -> float | None:
    """The score of the seat's team, 1, 0.5 or 0, if no play from here can change it."""
    realms = preset_of(rules).realms
    left = len(deck_of(rules).houses) - len(won)
    for side, score in ((seat, 1.0), (seat + 1, 0.0)):
        if any(all(won.get(house) == team_of(side) for house in realm) for realm in realms):
            return score
    for side, score in ((seat, 1.0), (seat + 1, 0.0)):
        blocked = all(any(won.get(house) == team_of(side) for house in realm) for realm in realms)
        if blocked and houses_ahead(won, side) > left:
            return score
    return None if left else 0.5
