"""Names and phrases that the coach's sentences share."""

from collections.abc import Iterable, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.reading import all_of, counted
from mindtable.mindgame.cardsets.wording import listed
from mindtable.mindgame.engine.legal import own_pick, pending_pick
from mindtable.mindgame.engine.moves import Attack, Draw, Meditate, Move, Pick, Pickup, Place, Store
from mindtable.mindgame.engine.view import LegalPick, View

_VERBS = {"give": "give away", "sink": "put away", "move": "pick"}


def affinities(count: float) -> str:
    return counted(count, "Affinity", "Affinities")


def named(view: View, cards: Iterable[str | None]) -> str:
    return listed(view.rules.cards, view.rules.cards.in_order(filter(None, cards)))


def chi_in(view: View, cards: Iterable[str]) -> int:
    return sum(view.rules.cards.chi.get(card, 0) for card in cards)


def choice_in(view: View, move: Move) -> tuple[LegalPick, tuple[str, ...]] | None:
    """The choice among cards that a move makes, if any, and the cards chosen."""
    if isinstance(move, Pick):
        return pending_pick(view), move.cards
    if isinstance(move, Attack):
        card = view.rules.cards.attacks[move.card]
        if choice := own_pick(view, move.seat, card, move.target, move.pay):
            return choice, move.pick
    return None


def deed(view: View, move: Move, names: Sequence[str], *, brief: bool = False) -> str:
    """A move as an order: `play Rip on Fox for 2 Chi, showing Fire`. A brief one has no price."""
    match move:
        case Draw():
            return f"draw from the {move.stack.title()} Stack"
        case Meditate():
            return "meditate"
        case Store():
            return f"store {named(view, [move.card])}"
        case Pickup(source="inspiration"):
            return "pick up Inspiration"
        case Pickup():
            card = view.memory[0] if move.source == "memory" else view.beings[move.seat]
            where = "from Memory" if move.source == "memory" else "from the table"
            store = f" and store {named(view, [move.store])}"
            if move.store == card:
                store = " and store it" + " again" * (move.source == "memory")
            return f"pick up {named(view, [card])} {where}{store}"
        case Pick():
            return _answer(view, move, names)
        case Place() | Attack():
            return _action(view, replace(move, pay=(), discount=None) if brief else move, names)
    return "make a Revelation"


def _answer(view: View, move: Pick, names: Sequence[str]) -> str:
    do = pending_pick(view).do
    if do == "may":
        return "decline" if move.target is UNSET else "agree"
    if move.target is not UNSET:
        return f"choose {'yourself' if move.target == move.seat else names[move.target]}"
    cards = listed(view.rules.cards, move.cards) if do == "name" else named(view, move.cards)
    return f"{_VERBS.get(do, do)} {cards}"


def _action(view: View, move: Place | Attack, names: Sequence[str]) -> str:
    verb, where = ("place", "in front of") if isinstance(move, Place) else ("play", "on")
    target = "yourself" if move.target == move.seat else names[move.target]
    aim = "any" if isinstance(move, Place) else view.rules.cards.attacks[move.card].target
    whom = {"all": " on every rival", "self": ""}.get(aim, f" {where} {target}")
    price = f" for {chi_in(view, move.pay)} Chi" if move.pay else ""
    means = [f"showing {named(view, [move.discount])}"] if move.discount else []
    if (made := choice_in(view, move)) and made[1]:
        naming = f"naming {listed(view.rules.cards, made[1])}"
        means.append(naming if made[0].do == "name" else f"choosing {named(view, made[1])}")
    how = f", {all_of(means)}" if means else ""
    return f"{verb} {named(view, [move.card])}{whom}{price}{how}"
