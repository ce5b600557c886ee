"""The language's words as numbers. None is 0, and a number in their place stays itself."""

from itertools import chain
from typing import get_args

from mindtable.mindgame.effects.operations import OPERATIONS
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import Aim, Kind, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.engine.pending import Job, Task
from mindtable.mindgame.engine.table import Phase

FIRST = -16
"""Words count down from here, so that a negated word can index an array."""

_CUES = fields_of(Task)["cue"].words
_FIELDS = [*fields_of(Order).values(), *fields_of(Traits).values()]
_WORDS = dict.fromkeys(
    chain(
        *(get_args(Kind), _CUES, *(field.words for field in _FIELDS)),
        *(get_args(Job), get_args(Phase), get_args(Aim), ("meet", "meditate", "place", "reveal")),
        (operation.act for operation in OPERATIONS.values()),
    )
)
CODES = {word: FIRST - index for index, word in enumerate(_WORDS)}
KIND_ROWS, CUE_ROWS, ROWS = (
    1 - min(map(CODES.__getitem__, it)) for it in (get_args(Kind), _CUES, CODES)
)


def codes(words: str) -> list[int]:
    return [CODES[word] for word in words.split()]


CHI, AFFINITY, BEING, ATTACK = codes("chi affinity being attack")
HAND, MEMORY, INSPIRATION, MIND, STACK = codes("hand memory inspiration mind stack")
YOU, TARGET, CHOSEN, PLACER = codes("you target chosen placer")
LEFT, RIGHT, RIVALS, OTHER, ANY, ALL = codes("left right rivals other any all")
RESULT, PLAYERS, HALF, SEE, TAKE, MAY = codes("result players half see take may")
PLAYED, STRIKE, ATTACKED, ROBBED = codes("played strike attacked robbed")
STEPS, FIRE, RETURN, NEXT, MEET = codes("steps fire return next meet")
DRAW, START, TURN, PICKUP, STORE, PICK, OVER = codes("draw start turn pickup store pick over")
MEDITATE, PLACE, REVEAL = codes("meditate place reveal")
