"""What the workshop's menus offer. It all comes from the effects' own descriptions."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from mindtable.core.words import say
from mindtable.mindgame.cardsets import building, emblems
from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, BeingCard
from mindtable.mindgame.cardsets.checks import PUBLISHED_TOTALS
from mindtable.mindgame.cardsets.fields import MAX_NAME_LENGTH
from mindtable.mindgame.cardsets.parts import Effect, examples
from mindtable.mindgame.cardsets.reading import MAX_KINDS
from mindtable.mindgame.cardsets.wording import condition_text
from mindtable.mindgame.effects.conditions import CONDITIONS
from mindtable.mindgame.effects.operations import COMMON_KEYS, OPERATIONS, Operation, order_of
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import MAX_STEPS, Field, Kind, Pile, Who, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import WITH_RIVAL, Trigger

Value = int | str | bool
_STEP = fields_of(Step)
# Some values make sense only beside these.
_SETTINGS: tuple[dict[str, Any], ...] = ({}, {"see": 3}, {"see": 3, "only": "being"})


class Idea(msgspec.Struct):
    """A sound step to start from."""

    step: Step
    text: str


class Offer(msgspec.Struct):
    """What an operation takes, with one `from`."""

    barred: dict[str, list[Value]]
    """For each key that it takes, the values that it never does."""
    sighted: list[str]
    """The keys that need the cards to be seen."""


class Verb(msgspec.Struct):
    emblem: str
    ideas: dict[Kind, Idea]
    offers: dict[str, Offer]
    """By `from`, which is empty if it takes none."""
    usual_kind: Kind | None
    """Of the cards that it concerns."""
    is_giving: bool
    """Whether the cards are the doer's, and go to the player whom it is `on`."""
    subjects: dict[Who, Who | None]
    """For each doer, whom it is on unless the step says."""


class Option(msgspec.Struct):
    value: Value
    text: str


class Trait(msgspec.Struct):
    emblem: str
    options: list[Option]
    usual: Value


class Menus(msgspec.Struct):
    verbs: dict[str, Verb]
    values: dict[str, list[Value]]
    """Of each key of a step."""
    triggers: dict[str, str]
    with_rival: list[str]
    """The triggers that have a target."""
    traits: dict[str, Trait]
    conditions: dict[str, str]
    emblems: list[str]
    published: dict[Kind, int]
    most: dict[str, int]


@cache
def menus() -> Menus:
    told: set[str] = set()
    return Menus(
        verbs={word: _verb(operation, told) for word, operation in OPERATIONS.items()},
        values={key: _values(field) for key, field in _STEP.items()},
        triggers={it: _lead(it) for it in get_args(Trigger)},
        with_rival=sorted(WITH_RIVAL),
        traits={key: _trait(field) for key, field in fields_of(Traits).items()},
        conditions={it: condition_text(it) for it in CONDITIONS},
        emblems=[*emblems.EMBLEMS],
        published=PUBLISHED_TOTALS,
        most={
            "name": MAX_NAME_LENGTH,
            "flavour": building.MAX_FLAVOUR_LENGTH,
            "wording": building.MAX_WORDING_LENGTH,
            "copies": building.MAX_COPIES,
            "chi": MAX_SPEND,
            "steps": MAX_STEPS,
            "kinds": MAX_KINDS,
        },
    )


def _lead(trigger: Trigger) -> str:
    return say("mindgame/cards:sentence", lead=trigger, clause="…").removesuffix(".")


def _values(field: Field) -> list[Value]:
    numbers = range(field.range.low, field.range.high + 1) if field.range else ()
    return [*numbers, *field.words] or [True]


def _trait(field: Field) -> Trait:
    values = [value for value in _values(field) if value]
    cards = {value: next(examples({field.key: value}, ()), None) for value in values}
    options = [
        Option(value, card[0].text if card else say("mindgame/parts:trait", word=field.key))
        for value, card in cards.items()
    ]
    usual = 1 if field.range else values[0]
    emblem = emblems.being_emblem(Traits(**{field.attribute: usual}))  # type: ignore[arg-type]
    return Trait(emblem, options, usual)


def _verb(operation: Operation, told: set[str]) -> Verb:
    ideas = dict(_ideas(operation, told))
    step = ideas["being"].step
    is_giving = "on" in operation.keys and order_of(replace(step, on="left")).owner != "left"
    subjects = {by: operation.subject(replace(step, by=by)) for by in get_args(Who)}
    return Verb(
        operation.emblem,
        ideas,
        {zone or "": _offer(operation, step, zone) for zone in operation.zones or [None]},
        order_of(step).only,
        is_giving,
        {by: None if is_giving and on == by else on for by, on in subjects.items()},
    )


def _ideas(operation: Operation, told: set[str]) -> Iterator[tuple[Kind, Idea]]:
    """For each kind of card, its plainest use that no earlier operation has `told` of."""
    is_lone = operation.subject(Step(operation.word, next(iter(operation.zones), None))) == "you"
    fields = [_STEP[key] for key in operation.keys]
    effects: list[Effect] = [{"do": operation.word, "from": it} for it in operation.zones or [None]]
    trigger = {"when": "meditation-end" if is_lone else "attacked"}
    aim = "self" if is_lone else "other"
    for cards in (
        (card for it in effects for card, _ in examples(it, fields, target=aim)),
        (card for it in effects for card, _ in examples(it | trigger, fields)),
    ):
        card = next((it for it in cards if it.text not in told), None)
        if isinstance(card, AttackCard | BeingCard):
            told.add(card.text)
            steps = card.effect if isinstance(card, AttackCard) else card.effect.steps
            yield card.kind, Idea(steps[0], card.text)


def _offer(operation: Operation, idea: Step, zone: Pile | None) -> Offer:
    keys = [it for it in (*COMMON_KEYS, *operation.keys_for(zone)) if it not in ("do", "from")]
    plain = Step(idea.do, zone, to=idea.to, when=idea.when)

    def is_sound(key: str, value: Value, setting: dict[str, Any]) -> bool:
        step = replace(plain, **setting | {_STEP[key].attribute: value})
        return key not in dict(operation.faults(step))

    values = {key: _values(_STEP[key]) for key in keys}
    barred = {
        key: [it for it in values[key] if not any(is_sound(key, it, s) for s in _SETTINGS)]
        for key in keys
    }
    return Offer(barred, [it for it in keys if not any(is_sound(it, v, {}) for v in values[it])])
