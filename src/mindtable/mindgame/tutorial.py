"""The game that the tutorial plays. Its steps are in `web/mindgame/tutorial.js`, by move number."""

from collections import Counter
from functools import cache

from mindtable.mindgame.cardsets.reading import built_in
from mindtable.mindgame.engine.game import Game, play_recorded
from mindtable.mindgame.engine.moves import Attack, Draw, Meditate, Pickup, Place, Reveal, Store
from mindtable.mindgame.engine.record import Deal, Record
from mindtable.mindgame.engine.rules import Rules

YOU, FOX = range(2)

# The top of each stack: your deal, Fox's deal, then the draws.
_CHI = (*("one-chi", "three-chi"), *("two-chi", "three-chi"), "one-chi", "zero-chi", "one-chi")
_INSPIRATION = (
    *("fire", "sentinel", "call"),
    *("water", "hunch", "foist"),
    *("forget", "earth", "light", "dark", "monk"),
)

_MOVES = (
    Draw(YOU, "inspiration"),
    Draw(FOX, "inspiration"),
    Store(YOU, "fire"),
    Store(FOX, "earth"),
    *(Meditate(YOU), Pickup(YOU, "inspiration"), Store(YOU, "light")),
    *(Meditate(FOX), Pickup(FOX, "inspiration"), Store(FOX)),
    # Both of your Affinities are in your Memory, so there is no discount yet.
    Place(YOU, "sentinel", YOU, pay=("one-chi",)),
    # Fox guesses wrong, and gives Water away for a discount.
    Attack(FOX, "hunch", YOU, pay=("two-chi",), discount="water", pick=("air",)),
    Attack(YOU, "call", FOX, pay=("three-chi",), pick=("water", "earth")),
    # Fox spoils a winning hand with Dark.
    Attack(FOX, "foist", YOU, pay=("three-chi",), pick=("dark",)),
    Attack(YOU, "forget", YOU, discount="dark", pick=("dark",)),
    *(Meditate(FOX), Pickup(FOX, "inspiration"), Store(FOX)),
    Reveal(YOU),
)


@cache
def lesson() -> Record:
    rules = Rules(cards=built_in("second-sight"))
    chi, inspiration = (
        (*top, *(Counter(stack) - Counter(top)).elements())
        for top, stack in zip((_CHI, _INSPIRATION), rules.cards.stacks(), strict=True)
    )
    game = Game(Deal(players=2, first=YOU, chi=chi, inspiration=inspiration), rules)
    for move in _MOVES:
        play_recorded(game, move)
    return game.record(["You", "Fox"])
