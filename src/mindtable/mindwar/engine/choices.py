"""Every legal move, one by one."""

from collections.abc import Iterator
from itertools import product

from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.legal import LegalClaim, LegalSneak
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak
from mindtable.mindwar.engine.view import View


def legal_moves(view: View) -> Iterator[Move]:
    """Each legal move of the view's seat, once. Those that name six holders come last."""
    if not isinstance(view, View):
        raise MalformedError(f"expected a Mind War view, not {quote(view)}")
    return iter(()) if view.seat is None else _moves(view, view.seat)


def _moves(view: View, seat: int) -> Iterator[Move]:
    legal = view.legal
    if legal.lead:
        yield from [Lead(seat, target) for target in legal.lead.targets]
    if ask := legal.ask:
        yield from [Ask(seat, target, card) for card in ask.cards for target in ask.targets]
    if legal.claim and legal.claim.targets:
        yield from (Claim(seat, *naming) for naming in _namings(legal.claim))
    elif legal.claim:
        yield from [Claim(seat, house) for house in legal.claim.houses]
    if legal.sneak:
        yield from (Sneak(seat, *naming) for naming in _namings(legal.sneak))


def _namings(legal: LegalClaim | LegalSneak) -> Iterator[tuple[str, dict[str, int]]]:
    for house in legal.houses:
        for seats in product(legal.targets, repeat=6):
            yield house, dict(zip(HOUSE_CARDS[house], seats, strict=True))
