"""Why a cell of the grid is known, or what its chance rests on."""

from collections.abc import Sequence

from mindtable.mindwar.cards import card_name
from mindtable.mindwar.odds import Odds
from mindtable.mindwar.view import View


def explain(view: View, card: str, seat: int, names: Sequence[str]) -> str:
    chance = Odds(view).together({card: [seat]})
    return f"{names[seat]} holds the {card_name(card)} in {chance:.0%} of the deals that fit."
