"""Wins that the seat on turn can force, with moves that it knows will succeed."""

from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_MASK, houses_ahead, mask_of, team_of
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Lead, Move, house_of
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.odds import Odds


def winning_step(view: View, seat: int, likely: list[Move]) -> Move | None:
    """The move, of those likely to succeed, that a forced win starts with. Declarations first."""
    asks_first = view.rules.declare != "turn-start" or view.standoff
    steps = [move for move in likely if asks_first or not isinstance(move, Ask)]
    hopes = [house for move in steps if (house := house_of(move))]
    if not view.can_declare or not clinches(view, seat, hopes):
        return None  # which spares counting the odds
    odds = Odds(view)
    houses = winning_houses(view, seat, odds)
    for move in sorted(steps, key=lambda move: isinstance(move, Ask)):
        if isinstance(move, Lead) or house_of(move) not in houses:
            continue
        if odds.chance(move) == 1 and keeps_win(view, move, odds):
            return move
    return None


def winning_houses(view: View, seat: int, odds: Odds) -> list[str]:
    """Houses that the seat is sure to get in this turn, and that win the game; else none."""
    if not view.can_declare or certain_score(view.rules, view.houses, seat) is not None:
        return []
    sure = [house for house in odds.claim if _is_sure(view, house, odds)]
    gathered = [house for house in odds.claim if _can_gather(view, seat, house, odds)]
    if view.rules.declare != "turn-start":
        sure = list(dict.fromkeys(sure + gathered))
    elif view.standoff:  # its first declaration ends it, and with it the right to ask first
        alone = [house for house in sure + gathered if clinches(view, seat, [house])]
        if alone or _has_asked(view, seat):
            return alone[:1]
    if not clinches(view, seat, sure):
        return []
    for house in sure[::-1]:
        if clinches(view, seat, fewer := [other for other in sure if other != house]):
            sure = fewer
    return sure


def clinches(view: View, seat: int, houses: list[str]) -> bool:
    return certain_score(view.rules, view.houses | dict.fromkeys(houses, team_of(seat)), seat) == 1


def keeps_win(view: View, move: Move, odds: Odds) -> bool:
    """Whether a seat with `winning_houses` is as sure to win after this move."""
    if isinstance(move, Lead):
        return False
    seat, chance = move.seat, odds.chance(move)
    game = odds.imagine(0)  # any deal that fits will do for a sure move
    if chance < 1 and isinstance(move, Claim) and preset_of(view.rules).declarer_plays_on:
        # The turn goes on, so the win may not need this House.
        lost = view.houses | {move.house: team_of(seat + 1)}
        sure = [
            house for house in odds.claim if house != move.house and _is_sure(view, house, odds)
        ]
        after = certain_score(view.rules, lost | dict.fromkeys(sure, team_of(seat)), seat)
        return after == 1 and bool(mask_of(view.hand) & ~HOUSE_MASK[move.house])
    game.play(move)
    if isinstance(move, Ask) and game.over:  # the limit of repeats, hit or miss
        return houses_ahead(view.houses, seat) > 0
    if chance < 1:
        return False
    if certain_score(view.rules, game.houses, seat) == 1:
        return True
    later = game.view(seat)
    return bool(winning_houses(later, seat, Odds(later, odds)))


def _is_sure(view: View, house: str, odds: Odds) -> bool:
    named = preset_of(view.rules).claims_name_holders
    if not named and odds.claim[house] == 1:
        return True
    naming = (odds.split if named else odds.sneak).get(house)
    return naming is not None and naming.chance == 1


def _can_gather(view: View, seat: int, house: str, odds: Odds) -> bool:
    """Whether sure asks would bring in the rest of a House, before the limit of repeats."""
    if not mask_of(view.hand) & HOUSE_MASK[house] or view.repeats + 5 >= view.rules.limit:
        return False
    unnamed = not preset_of(view.rules).claims_name_holders
    return all(
        max(chances) == 1 or (unnamed and not any(chances[1 - seat % 2 :: 2]))
        for chances in map(odds.cards.__getitem__, HOUSE_CARDS[house])
    )


def _has_asked(view: View, seat: int) -> bool:
    """In a standoff the last move was an ask, and only a hit keeps the turn."""
    last = view.events[-1]
    return isinstance(last, AskEvent) and last.seat == seat
