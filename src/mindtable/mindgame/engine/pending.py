"""What is still to be done while a card waits for a choice. All of it is public."""

from typing import Literal

import msgspec

from mindtable.mindgame.effects.terms import Deed, Goal, Kind, Pile
from mindtable.mindgame.effects.triggers import Cue

Job = Literal["steps", "fire", "return", "turn", "pickup", "store", "next"]
"""Run a card's steps; set off a Being; end an Attack; open a phase; or pass the turn on."""


class Task(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A piece of work for `seat`, who is the "you" of any steps."""

    job: Job
    seat: int
    target: int
    cue: Cue | None = None
    card: str | None = None
    placer: int | None = None
    victims: tuple[int, ...] = ()
    """Of an Attack on every rival, until the names that it opens with have been said to all."""
    by_chance: bool = False
    """Whether chance makes every choice, as in a reflected Attack."""
    step: int = 0
    member: int = 0
    """How many of the step's group have had their go."""
    agreed: bool = False
    """Whether the doer has said yes to a step that they may decline."""
    chosen: int | None = None
    result: int = 0
    tally: int = 0
    """What the result of this step has come to so far."""


class Question(msgspec.Struct, frozen=True, kw_only=True, rename={"zone": "from"}):
    """A choice that `card` puts to `seat`: up to `most` of `count` cards, or one of `seats`."""

    seat: int
    card: str
    do: Deed
    owner: int
    zone: Pile
    to: Goal | None = None
    to_seat: int | None = None
    count: int = 0
    most: int = 1
    optional: bool = False
    only: Kind | None = None
    ordered: bool = False
    seats: tuple[int, ...] = ()
    agenda: tuple[Task, ...] = ()
    """The last is the task that waits, and the others follow it from last to first."""
    acts: int = 0
    """How many times Beings have acted, out of `MAX_ACTS`."""


class Resolving(msgspec.Struct, frozen=True):
    """An Attack that waits for a pick at `effect[step]`. Its card is in nobody's Hand."""

    card: str
    target: int
    step: int
    rest: tuple[int, ...] = ()
    """The rivals whom it has yet to reach."""


def resolving(question: Question | None) -> Resolving | None:
    attack, runs = None, []
    for task in reversed(question.agenda if question else ()):
        if task.cue == "played":
            runs.append(task)
        elif task.job == "return":
            attack = task
    if not attack or not attack.card:
        return None
    runs = runs or [attack]
    rest = tuple([it.target for it in runs[1:] if it.seat == attack.seat])
    return Resolving(attack.card, runs[0].target, runs[0].step, rest)
