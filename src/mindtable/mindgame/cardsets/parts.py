"""All that a designer can write in an effect, described for the manual."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from mindtable.core.words import say
from mindtable.mindgame.cardsets.building import Design, Entry, build
from mindtable.mindgame.cardsets.cards import Card
from mindtable.mindgame.cardsets.wording import condition_text
from mindtable.mindgame.effects.conditions import CONDITIONS, Count
from mindtable.mindgame.effects.operations import OPERATIONS, Operation
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import Field, Pile, Who, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import Trigger

Effect = dict[str, Any]


class Part(NamedTuple):
    word: str
    help: str
    """For a trait or an operation, it is the text of its example."""
    field: Field | None = None
    """The values that a trait or a key takes."""
    example: Effect | None = None
    keys: dict[Pile | None, tuple[str, ...]] | None = None
    """For each `from` of an operation, the keys that it takes besides `COMMON_KEYS`."""


def parts() -> dict[str, list[Part]]:
    def helped(message: str, words: Iterable[str]) -> list[Part]:
        return [Part(it, say(message, word=it), fields_of(Step).get(it)) for it in words]

    return {
        "traits": [*map(_trait, fields_of(Traits).values())],
        "operations": [*map(_operation, OPERATIONS.values())],
        "keys": helped("mindgame/parts:key", fields_of(Step)),
        "players": helped("mindgame/parts:player", get_args(Who)),
        "counts": helped("mindgame/parts:count", get_args(Count)),
        "triggers": helped("mindgame/parts:trigger", get_args(Trigger)),
        "conditions": [Part(it, condition_text(it)) for it in CONDITIONS],
    }


def _trait(field: Field) -> Part:
    card, example = next(examples({field.key: _samples(field)[0]}, fields_of(Traits).values()))
    return Part(field.key, card.text, field, example)


def _operation(operation: Operation) -> Part:
    effect = {"do": operation.word}
    if operation.zones and not operation.usual_zone:
        effect["from"] = operation.zones[0]
    fields = [fields_of(Step)[key] for key in (*operation.keys, "when")]
    card, example = next(examples(effect, fields))
    keys = {zone: operation.keys_for(zone) for zone in operation.zones or [None]}
    return Part(operation.word, card.text, None, example, keys)


def _samples(field: Field) -> tuple[object, ...]:
    return (1,) if field.range else field.words or (True,)


def examples(least: Effect, fields: Iterable[Field], **more: str) -> Iterator[tuple[Card, Effect]]:
    """Sound effects with their cards: this one, and then this one with a field more."""
    for effect in (least, *(least | {it.key: value} for it in fields for value in _samples(it))):
        raw, design = {"name": "Example", "cost": 1, "effect": effect, **more}, Design()
        is_attack = "do" in effect and "when" not in effect
        (card,) = build([Entry("attack" if is_attack else "being", raw)], design)
        if not design.faults:
            yield card, effect
