"""Names and phrases that the coach's sentences share."""

from collections.abc import Iterable, Mapping, Sequence

from mindtable.core.reading import all_of
from mindtable.mindwar.engine.cards import card_name, house_name, rank_name, team_of
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move


def kind(house: str) -> str:
    """`Ruby`, as in `a Ruby card`."""
    return house.replace("-", " ").title()


def a_card_of(house: str) -> str:
    return f"{'an' if house[0] in 'aeiou' else 'a'} {kind(house)} card"


def the(cards: Iterable[str]) -> str:
    return f"the {all_of(map(card_name, cards))}"


def team_name(seat: int) -> str:
    return team_of(seat).title()


def deed(move: Move, names: Sequence[str], reader: int | None) -> str:
    """A move as an order: `ask Fox for the Ruby King`. `reader` is called `yourself`."""
    names = ["yourself" if seat == reader else name for seat, name in enumerate(names)]
    if isinstance(move, Lead):
        own = move.target == move.seat
        return "take the lead" if own else f"give the lead to {names[move.target]}"
    if isinstance(move, Ask):
        return f"ask {names[move.target]} for {the([move.card])}"
    verb = "claim" if isinstance(move, Claim) else "make a Sneak Attack on"
    naming = f", naming {_naming(move.holders, names)}" if move.holders else ""
    return f"{verb} {house_name(move.house)}{naming}"


def _naming(holders: Mapping[str, int], names: Sequence[str]) -> str:
    seats = sorted(set(holders.values()))
    if len(seats) == 1:
        return f"{names[seats[0]]} for all six"
    return all_of(
        f"{names[seat]} ({', '.join(rank_name(c) for c in holders if holders[c] == seat)})"
        for seat in seats
    )
