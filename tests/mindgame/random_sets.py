"""Card sets that a designer might write, made from what the parts say of their own fields."""

from typing import get_args

from mindtable.mindgame.cardsets.effects import read_steps, read_traits
from mindtable.mindgame.cardsets.fields import Fields
from mindtable.mindgame.effects.conditions import CONDITIONS
from mindtable.mindgame.effects.operations import OPERATIONS
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import MAX_STEPS, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import Trigger

_COMMON = {"by": 0.4, "may": 0.1, "if": 0.12, "unless": 0.08, "above": 0.1, "below": 0.1}


def any_value(chance, field):
    if field.range and not (field.words and chance.random() < 0.4):
        low, high = field.range
        return chance.randint(low, high) if chance.random() < 0.3 else min(high, max(low, 1))
    if "all" in field.words and chance.random() < 0.5:
        return "all"
    if "result" in field.words and chance.random() < 0.3:
        return "result"
    return chance.choice(field.words) if field.words else True


def is_sound(effect, target):
    faults = []
    card = Fields({"effect": effect}, ["effect"], faults)
    read_steps(card, target) if target else read_traits(card)
    return not faults


def any_step(chance, target, earlier):
    """For an Attack with that target, or with None for a Being."""
    operation = chance.choice([*OPERATIONS.values(), *(OPERATIONS[it] for it in ("take", "move"))])
    for _ in range(60):
        zone = chance.choice(operation.zones or [None])
        step = {"do": operation.word} | ({"from": zone} if zone else {})
        if not target and (not earlier or chance.random() < 0.4):
            step["when"] = chance.choice(get_args(Trigger))
        for key, odds in (dict.fromkeys(operation.keys_for(zone), 0.4) | _COMMON).items():
            if chance.random() < odds:
                step[key] = any_value(chance, fields_of(Step)[key])
        if is_sound([*earlier, step], target):
            return step
    return any_step(chance, target, earlier)


def any_steps(chance, target, most):
    steps = []
    for _ in range(chance.randint(1, most)):
        steps.append(any_step(chance, target, steps))
    return steps


def any_traits(chance):
    fields = chance.sample([*fields_of(Traits).values()], chance.randint(0, 4))
    effect = [{it.key: any_value(chance, it) for it in fields}]
    effect += any_steps(chance, None, 3) if chance.random() < 0.6 else []
    return effect if is_sound(effect, None) else any_traits(chance)


def any_set(chance):
    cards = [
        {"kind": "chi", "value": value, "copies": chance.randint(4, 12)}
        for value in chance.sample(range(4), chance.randint(1, 4))
    ]
    cards += [
        {"kind": "affinity", "id": card, "copies": chance.randint(1, 6)}
        for card in ("dark", "light", "ice")
    ]
    for _ in range(chance.randint(0, 10)):
        effect = any_traits(chance)
        cards.append({"kind": "being", "copies": 2, "cost": chance.randint(1, 2), "effect": effect})
    for _ in range(chance.randint(0, 12)):
        target = chance.choice(["other", "other", "self", "any", "all"])
        whens = [*CONDITIONS] if target == "other" else ["chi-stack-empty"]
        attack = {
            "cost": chance.randint(1, 3),
            "target": target,
            "when": chance.choice(whens) if chance.random() < 0.2 else None,
            "piercing": chance.random() < 0.2,
            "effect": any_steps(chance, target, MAX_STEPS),
        }
        cards.append({"kind": "attack", "copies": 2, "once": chance.random() < 0.2} | attack)
    return {"cards": [card | {"name": f"Card {number}"} for number, card in enumerate(cards)]}
