"""The game that the tutorial plays. Its words are in `web/mindgame/tutorial.js`, by move number."""

from collections import Counter
from functools import cache

from mindtable.mindgame.engine.game import Game, play_recorded
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
)
from mindtable.mindgame.engine.record import Deal, Record
from mindtable.mindgame.engine.rules import Rules

YOU, FOX = range(2)

# The top of each stack: your deal, Fox's deal, then the draws.
_CHI = (*("one-chi", "three-chi"), *("three-chi", "zero-chi"), "one-chi", "zero-chi", "one-chi")
_INSPIRATION = (
    *("fire", "sentinel", "dredge"),
    *("water", "dark", "barter"),
    *("forget", "earth", "light", "daydream", "monk"),
)

_MOVES = (
    Draw(YOU, "inspiration"),
    Draw(FOX, "inspiration"),
    Store(YOU, "fire"),
    Store(FOX, "water"),
    *(Meditate(YOU), Pickup(YOU, "inspiration"), Store(YOU, "light")),
    *(Meditate(FOX), Pickup(FOX, "inspiration"), Store(FOX, "daydream")),
    # Both of your Affinities are in your Memory, so there is no discount yet.
    Place(YOU, "sentinel", YOU, pay=("one-chi",)),
    *(Meditate(FOX), Pickup(FOX, "inspiration"), Store(FOX, "earth")),
    Attack(YOU, "dredge", FOX, pay=("three-chi",)),
    Pick(YOU, ("water", "earth")),
    # Fox spoils a winning hand with Dark.
    Attack(FOX, "barter", YOU, pay=("three-chi",), chance=(("one-chi", "dredge", "forget"),)),
    *(Pick(FOX, ("dredge",)), Pick(FOX, ("dark",))),
    Attack(YOU, "forget", YOU, pay=("one-chi",), discount="dark", pick=("dark",)),
    *(Meditate(FOX), Pickup(FOX, "inspiration"), Store(FOX)),
    Reveal(YOU),
)


@cache
def lesson() -> Record:
    chi, inspiration = (
        (*top, *(Counter(stack) - Counter(top)).elements())
        for top, stack in zip((_CHI, _INSPIRATION), Rules().cards.stacks(), strict=True)
    )
    game = Game(Deal(players=2, first=YOU, chi=chi, inspiration=inspiration))
    for move in _MOVES:
        play_recorded(game, move)
    return game.record(["You", "Fox"])
