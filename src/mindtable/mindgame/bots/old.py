"""Scaffolding for the bots that are being rewritten."""

from typing import Literal

from mindtable.mindgame.effects.terms import WHOLE

Operation = Literal[
    "take", "bury", "sink", "look", "give", "shuffle", "reverse", "swap", "name", "draw"
]
REARRANGING = ("shuffle", "reverse", "swap")


def unmet_condition(*a): ...
def extent(step, mine, theirs, players):
    """How many cards a step sees, and how many it moves. `theirs` is None on yourself."""
    count = step.pick or step.up_to
    if isinstance(count, str):
        count = players if count == "players" else WHOLE
    if step.do == "name":
        return 0, max(1, count + mine.voice)
    if step.do == "give":
        return WHOLE, count
    if step.zone == "being":
        return 0, 1
    see = WHOLE if step.see == "all" else step.see
    if see and theirs is not None:
        if see != WHOLE:
            see = max(1, see + mine.sight - theirs.veil)
        if step.do == "take":
            count = max(1, count + mine.reach - theirs.grip)
    return see, count
