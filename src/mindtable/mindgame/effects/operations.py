"""One class for each operation: the keys that it takes, what it does, and its emblem.

Its sentence is the message `do-` and its word, in `words/en/mindgame/cards.ftl`.
"""

from collections.abc import Iterator
from typing import Any, ClassVar, get_args

from msgspec.structs import replace

from mindtable.mindgame.effects.steps import Order, Step
from mindtable.mindgame.effects.terms import (
    GROUPS,
    NEIGHBOURS,
    STACKS,
    WHOLE,
    Aim,
    Deed,
    Goal,
    Pile,
    Who,
)

OPERATIONS: dict[str, "Operation"] = {}
COMMON_KEYS = ("do", "from", "by", "may", "if", "unless", "above", "below")
Faults = Iterator[tuple[str, str]]
"""Keys, each with the reason that it is wrong: see `words/en/mindgame/faults.ftl`."""

_RIVALS: tuple[Aim, ...] = ("other", "all")
_CHOOSING = ("see", "pick", "up_to", "only", "leave", "bottom", "rest_under", "shown")
_AMOUNTS = ("pick", "up_to", "leave")


class Operation:
    word: ClassVar[str]
    act: ClassVar[str]
    deed: ClassVar[Deed] = "move"
    emblem: ClassVar[str]
    zones: ClassVar[tuple[Pile, ...]] = ()
    """What `from` may be."""
    usual_zone: ClassVar[Pile | None] = None
    keys: ClassVar[tuple[str, ...]] = ("on",)
    """Those that it takes, besides the common ones."""
    inward: ClassVar[bool] = False
    """Whether another doer does it to themselves, and not to you, unless `on` says otherwise."""

    def __init_subclass__(cls, word: str = "") -> None:
        if word:
            cls.word, OPERATIONS[word] = word, cls()

    def keys_for(self, zone: Pile | None) -> tuple[str, ...]:
        return self.keys

    def aims(self, step: Step) -> tuple[Aim, ...]:
        """The targets on which it means something, when it is between you and the target."""
        return get_args(Aim)

    def faults(self, step: Step) -> Faults:
        yield from ()

    def completed(self, step: Step) -> Step:
        """With the defaults that its data spells out."""
        return step

    def subject(self, step: Step) -> Who:
        """Whom it is done to."""
        if step.on or step.by == "you":
            return step.on or "target"
        return step.by if self.inward else "you"

    def parts(self, step: Step) -> dict[str, Any]:
        """The fields of its order that are not the usual ones."""
        return {}


class Moving(Operation):
    """Cards go from one pile to another."""

    act = "move"
    zones: ClassVar[tuple[Pile, ...]] = ("hand", "memory", "being")
    keys: ClassVar[tuple[str, ...]] = ("on", *_CHOOSING)
    goal: ClassVar[Goal | None]

    def keys_for(self, zone: Pile | None) -> tuple[str, ...]:
        idle = {"bottom"} if zone != "memory" else set()
        idle |= {"on"} if zone in STACKS else {"rest_under"}
        idle |= {"only"} if zone == "chi" else set()
        idle |= set(_CHOOSING) if zone == "being" else set()
        return tuple(key for key in self.keys if key not in idle)

    def faults(self, step: Step) -> Faults:
        given = [key for key in _AMOUNTS if getattr(step, key)]
        for key in given[:-1]:
            yield key, "two-amounts"
        if not step.see and "see" in self.keys:
            for key in ("up_to", "rest_under", *["only"] * (step.pick != "all")):
                if getattr(step, key):
                    yield key, "unseen"
        if step.zone in STACKS and step.pick == "all" and not step.see:
            yield "pick", "whole-stack"
        if step.zone == "inspiration" and step.only == "chi":
            yield "only", "no-chi"
        least = 0 if step.up_to or step.only or step.leave else step.pick or 1
        takes_all = least == "all" or (isinstance(least, int) and least >= _size(step.see))
        if step.rest_under and takes_all:
            yield "rest_under", "no-rest"

    def completed(self, step: Step) -> Step:
        is_counted = step.zone == "being" or step.pick or step.up_to or step.leave
        return step if is_counted else replace(step, pick=1)

    def parts(self, step: Step) -> dict[str, Any]:
        return {"to": self.goal}


class Take(Moving, word="take"):
    deed, goal, emblem = "take", "hand", "hand"

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return _RIVALS if step.zone == "hand" else get_args(Aim)

    def parts(self, step: Step) -> dict[str, Any]:
        return {"to": "hand", "receiver": step.by}


class Bury(Moving, word="bury"):
    deed, goal, emblem, inward = "bury", "stack", "candle", True


class Sink(Moving, word="sink"):
    deed, goal, emblem, inward = "sink", "memory", "weight", True


class Give(Moving, word="give"):
    deed, emblem = "give", "scales"
    zones, usual_zone = ("hand", "memory"), "hand"
    keys = ("on", "pick", "up_to", "only", "leave", "shown")

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return _RIVALS

    def parts(self, step: Step) -> dict[str, Any]:
        return {"owner": step.by, "to": "hand", "see": WHOLE}


class Draw(Moving, word="draw"):
    deed, emblem = "draw", "fountain"
    zones = STACKS
    keys = ("see", "pick", "up_to", "only", "rest_under", "shown")

    def subject(self, step: Step) -> Who:
        return step.by

    def parts(self, step: Step) -> dict[str, Any]:
        return {"to": "hand"}


class Move(Moving, word="move"):
    emblem, inward = "arrows", True
    zones = (*Moving.zones, *STACKS)
    keys = (*Moving.keys, "to", "of", "top")

    def subject(self, step: Step) -> Who:
        return step.by if step.zone in STACKS else super().subject(step)

    def faults(self, step: Step) -> Faults:
        yield from super().faults(step)
        if not step.to:
            yield "to", "no-goal"
        if step.top and step.to not in ("memory", "stack"):
            yield "top", "no-top"
        if step.of and step.to == "stack":
            yield "of", "nobodys"
        if step.to == "being" and step.zone != "being":
            is_one = step.pick in (0, 1) and step.up_to in (0, 1) and not step.leave
            if not (is_one and step.see and step.only == "being"):
                yield "to", "placing"

    def parts(self, step: Step) -> dict[str, Any]:
        return {"to": step.to, "receiver": step.of or self.subject(step)}


class Look(Moving, word="look"):
    deed, emblem = "see", "keyhole"
    zones = ("hand", "memory", *STACKS)
    keys = ("on", "see", "bottom", "shown")

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return get_args(Aim) if step.shown or step.zone in STACKS else _RIVALS

    def subject(self, step: Step) -> Who:
        return step.by if step.zone in STACKS else super().subject(step)

    def completed(self, step: Step) -> Step:
        return replace(step, see=step.see or "all")

    def parts(self, step: Step) -> dict[str, Any]:
        return {"receiver": step.by, "see": 0, "amount": _size(step.see)}


class Show(Moving, word="show"):
    deed, emblem = "show", "lantern"
    zones, usual_zone = ("hand", "memory"), "hand"
    keys = ("on", "pick", "up_to", "only")

    def subject(self, step: Step) -> Who:
        return step.on or step.by

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return _RIVALS

    def completed(self, step: Step) -> Step:
        return step if step.pick or step.up_to else replace(step, pick="all")

    def parts(self, step: Step) -> dict[str, Any]:
        return {"owner": step.by, "see": WHOLE, "shown": not step.on}


class Name(Operation, word="name"):
    act, deed, emblem = "name", "name", "bell"
    zones, usual_zone = ("mind", "hand", "memory"), "mind"
    keys = ("on", "up_to", "until_miss", "only")

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return _RIVALS

    def faults(self, step: Step) -> Faults:
        if step.up_to == "half":
            yield "up_to", "no-such-amount"

    def completed(self, step: Step) -> Step:
        return replace(step, up_to=step.up_to or ("all" if step.until_miss else 1))

    def parts(self, step: Step) -> dict[str, Any]:
        return {"to": "hand", "receiver": step.by, "only": step.only or "affinity"}


class Pay(Operation, word="pay"):
    """Chi by its value, and not by the card: to the stack, or to the player it is `on`."""

    act, emblem = "pay", "funnel"
    keys = ("on", "pick")

    def subject(self, step: Step) -> Who:
        return step.on or step.by

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return _RIVALS

    def faults(self, step: Step) -> Faults:
        if step.pick in ("all", "half"):
            yield "pick", "not-chi"

    def completed(self, step: Step) -> Step:
        return replace(step, pick=step.pick or 1)

    def parts(self, step: Step) -> dict[str, Any]:
        to = "hand" if step.on else "stack"
        return {"owner": step.by, "zone": "hand", "to": to, "only": "chi"}


class Swap(Operation, word="swap"):
    act, deed, emblem = "swap", "swap", "arrows"
    zones, usual_zone = ("being", "hand", "memory"), "being"
    keys = ("on", "with", "to")

    def aims(self, step: Step) -> tuple[Aim, ...]:
        return get_args(Aim) if step.to not in (None, step.zone) else ("other",)

    def faults(self, step: Step) -> Faults:
        if step.to and {step.to, step.zone} not in ({step.zone}, {"hand", "memory"}):
            yield "to", "unlike"

    def parts(self, step: Step) -> dict[str, Any]:
        return {"to": step.to or step.zone, "receiver": step.partner or step.by}


class Shuffle(Operation, word="shuffle"):
    act = "shuffle"
    deed: ClassVar[Deed] = "shuffle"
    emblem, inward = "spiral", True
    zones, usual_zone = ("memory", *STACKS), "memory"

    def keys_for(self, zone: Pile | None) -> tuple[str, ...]:
        return () if zone in STACKS else self.keys

    def subject(self, step: Step) -> Who:
        return step.by if step.zone in STACKS else super().subject(step)


class Reverse(Shuffle, word="reverse"):
    act, deed = "reverse", "reverse"


class Choose(Operation, word="choose"):
    """Any player but the target becomes the `chosen` of later steps."""

    act, deed, emblem = "choose", "choose", "thread"
    keys = ()

    def subject(self, step: Step) -> Who:
        return step.by

    def faults(self, step: Step) -> Faults:
        if step.by in GROUPS:
            yield "by", "many-choose"


class Skip(Operation, word="skip"):
    act, emblem, inward = "turns", "hourglass", True

    def parts(self, step: Step) -> dict[str, Any]:
        return {"amount": -1}


class Again(Operation, word="again"):
    act, emblem = "turns", "bolt"
    keys = ()

    def subject(self, step: Step) -> Who:
        return step.by

    def parts(self, step: Step) -> dict[str, Any]:
        return {"amount": 1}


class Leave(Operation, word="leave"):
    """The Being whose step it is leaves the table."""

    act, deed, emblem = "leave", "expire", "feather"
    keys = ()

    def subject(self, step: Step) -> Who:
        return "you"

    def faults(self, step: Step) -> Faults:
        if not step.when or step.by != "you":
            yield "do", "not-a-being"


def _size(see: int | str) -> int:
    return see if isinstance(see, int) else WHOLE


def order_of(step: Step) -> Order:
    operation = OPERATIONS[step.do]
    subject, amount = operation.subject(step), step.pick or step.up_to
    usual: dict[str, Any] = {
        "act": operation.act,
        "deed": operation.deed,
        "doer": step.by,
        "owner": subject,
        "receiver": subject,
        "zone": step.zone or "being",
        "see": _size(step.see),
        "amount": 1 if step.zone == "being" else WHOLE if amount in ("all", 0) else amount,
        "optional": bool(step.up_to),
        "test": step.test,
    }
    kept = ("leave", "only", "until_miss", "bottom", "top", "rest_under", "shown", "may")
    order = Order(**usual | {key: getattr(step, key) for key in kept} | operation.parts(step))
    roles, ends = (order.doer, order.owner, order.receiver), {order.owner, order.receiver}
    group = next((role for role in roles if role in GROUPS), None)
    passes = len(ends) == 2 and ends <= {"everyone", *NEIGHBOURS} and order.zone not in STACKS
    fits = order.to in ("hand", "memory") or order.to == order.zone
    is_printed = (isinstance(order.amount, int) or order.amount == "players") and not order.leave
    return replace(
        order,
        group=group,
        them=group or ("chosen" if "chosen" in roles else "target"),
        together=order.act == "move" and group == "everyone" and passes and fits and not step.may,
        asks=bool(order.see) and step.pick != "all",
        reports="result" not in (order.test or ())[:2],
        plain=order.doer == "you" and is_printed and not (group or order.test or order.may),
    )
