"""A table, and a seat's odds, as a notebook shows them."""

from collections.abc import Mapping, Sequence

from mindtable.core import notebook
from mindtable.core.coaching import percent
from mindtable.mindwar.art.palette import HOUSE_COLOURS, SUIT_COLOURS
from mindtable.mindwar.engine.cards import HOUSE_OF, card_name, house_name, team_of
from mindtable.mindwar.engine.view import View, standing


def _card(name: str, house: str) -> str:
    tones = (HOUSE_COLOURS | SUIT_COLOURS).get(house.rpartition("-")[2], HOUSE_COLOURS["iron"])
    return notebook.card(name, tones["main"], tones["deep"])


def of_table(view: View, hands: Mapping[int | None, Sequence[str]]) -> str:
    """The seats that are not in `hands` show only backs."""
    rows = [
        (
            f"Seat {seat}, {team_of(seat).title()}{' ◀' * (seat == view.turn)}",
            "".join(_card(card_name(it), HOUSE_OF[it]) for it in hands.get(seat, ()))
            or notebook.backs(count),
        )
        for seat, count in enumerate(view.counts)
    ]
    for owner in sorted(set(view.houses.values())):
        won = [_card(house_name(it), it) for it in view.houses if view.houses[it] == owner]
        rows.append(("Void" if owner == "void" else f"Won by {owner.title()}", "".join(won)))
    return notebook.grid(standing(view), rows)


def of_odds(view: View, cards: Mapping[str, Sequence[float]]) -> str:
    rows = [["", *(f"Seat {seat}" for seat in range(view.players))]]
    for card, chances in cards.items():
        rows.append([card_name(card), *(notebook.heat(it, figure(it)) for it in chances)])
    return notebook.grid(f"Where the cards are, for all that seat {view.seat} knows", rows)


def figure(chance: float) -> str:
    return percent(chance).replace("under ", "<").replace("over ", ">") if chance else ""
