"""`master`'s move, with its reason."""

from collections.abc import Sequence

from mindtable.core.coaching import Hint
from mindtable.mindwar.bots.master import estimates
from mindtable.mindwar.cards import card_name, house_name
from mindtable.mindwar.moves import Ask, Lead
from mindtable.mindwar.view import View


def hint(view: View, names: Sequence[str]) -> Hint:
    move, _, success = estimates(view)[0]
    if isinstance(move, Lead):
        return Hint(move, f"Give the lead to {names[move.target]}.")
    if isinstance(move, Ask):
        deed = f"Ask {names[move.target]} for the {card_name(move.card)}"
        return Hint(move, f"{deed}: it has a {success:.0%} chance.")
    return Hint(move, f"Declare {house_name(move.house)}: it has a {success:.0%} chance.")
