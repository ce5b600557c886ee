"""Reading a card's `effect`, by what each part says of its own fields."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from mindtable.core.reading import fold, one_of
from mindtable.mindgame.cardsets.fields import Fields
from mindtable.mindgame.effects.operations import COMMON_KEYS, OPERATIONS, Faults, order_of
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import GROUPS, MAX_STEPS, Aim, Field, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import WITH_RIVAL, Trigger

_STEP, _TRAITS = fields_of(Step), fields_of(Traits)
_STEP_KEYS = ("do", *_STEP)


def read_traits(card: Fields) -> Traits:
    """From one table of traits, or from a list in which each part is traits or a step."""
    raw = card.get("effect", {})
    parts = list(raw[: MAX_STEPS + len(_TRAITS)]) if isinstance(raw, list | tuple) else [raw]
    steps = [part for part in parts if _is_step(part)]
    traits: dict[str, Any] = {}
    for part in (it for it in parts if not _is_step(it)):
        fields = card.effect(part, (*_TRAITS, "steps"))
        for key, value in _values(fields, _TRAITS.values()).items():
            if key in traits:
                fields.fault(key, f'"{key}" is given twice')
            traits[key] = value
        more = fields.get("steps", [])
        steps += more if isinstance(more, list | tuple) else [more]
    return Traits(**traits, steps=_read_steps(card, steps, None) if steps else ())


def read_steps(card: Fields, target: Aim) -> tuple[Step, ...]:
    """None at all if a fault leaves it unclear what the Attack does."""
    raw = card.get("effect")
    return () if raw is None else _read_steps(card, raw, target)


def _is_step(part: object) -> bool:
    return isinstance(part, dict) and any(fold(str(key)[:20]) in ("do", "when") for key in part)


def _read_steps(card: Fields, raw: object, target: Aim | None) -> tuple[Step, ...]:
    """A Being's have no `target`."""
    keys = [key for key in _STEP_KEYS if key != "when" or not target]
    if not isinstance(raw, list | tuple):
        parts = [card.effect(raw, keys)]
    elif 1 <= len(raw) <= MAX_STEPS:
        parts = [card.effect(step, keys, number) for number, step in enumerate(raw, 1)]
    else:
        whose = "an Attack has from 1 to" if target else "a Being has at most"
        card.fault("effect", f'"effect": {whose} {MAX_STEPS} steps, not {len(raw)}')
        return ()
    steps: list[Step] = []
    for fields in parts:
        if step := _read_step(fields, steps[-1].when if steps else None):
            earlier = [it for it in steps if it.when == step.when]
            aim = target or ("other" if step.when in WITH_RIVAL else "self")
            for key, message in _faults(step, aim, earlier, is_attack=bool(target)):
                fields.fault(key, message)
            steps.append(step)
    return tuple(steps) if all(fields.faultless for fields in parts) else ()


def _read_step(fields: Fields, trigger: Trigger | None) -> Step | None:
    """A step with no `when` of its own carries on from the one before."""
    operation = OPERATIONS[fields.word("do", OPERATIONS)]
    if not fields.sound("do"):
        return None
    zone = fields.word("from", operation.zones, operation.usual_zone) if operation.zones else None
    if not fields.sound("from"):
        return None
    allowed = {*COMMON_KEYS, *operation.keys_for(zone), "when"} - ({"from"} if not zone else set())
    for key in (it for it in _STEP if it in fields and it not in allowed):
        where = f' from "{zone}"' if key in operation.keys else ""
        fields.fault(key, f'"{key}" has no meaning with "{operation.word}"{where}')
    values = _values(fields, (it for key, it in _STEP.items() if key in allowed and key != "from"))
    if not fields.faultless:
        return None
    values.setdefault("when", trigger)
    step = Step(operation.word, zone, **values)
    for key, message in operation.faults(step):
        fields.fault(key, message)
    return operation.completed(step) if fields.faultless else None


def _values(fields: Fields, described: Iterable[Field]) -> dict[str, Any]:
    return {it.attribute: _value(fields, it) for it in described if it.key in fields}


def _value(fields: Fields, field: Field) -> object:
    key, words = field.key, field.words
    if not field.range:
        return fields.word(key, words) if words else fields.flag(key)
    given = fields.get(key)
    if isinstance(given, str) and (word := fold(given[:20]).replace("_", "-")) in words:
        return word
    return fields.number(key, *field.range, hint=f" (or write {_either(words)})" if words else "")


def _either(words: Iterable[str]) -> str:
    return one_of(f'"{word}"' for word in words)


def _faults(step: Step, aim: Aim, earlier: Sequence[Step], *, is_attack: bool) -> Faults:
    """What is wrong with a step in its place."""
    order = order_of(step)
    roles = {order.doer, order.owner, order.receiver}
    if not is_attack and not step.when:
        yield "when", '"when" is missing: a Being\'s first step must say when it acts'
    elif roles == {"you", "target"} and aim not in (aims := OPERATIONS[step.do].aims(step)):
        if is_attack:
            yield "do", f'with "{step.do}" from "{step.zone}", "target" must be {_either(aims)}'
        else:
            yield "on", f'"{step.when}" concerns no rival, so "on" must say whom "{step.do}" is on'
    elif len(roles) == 1 and step.on and "self" not in OPERATIONS[step.do].aims(step):
        yield "on", f'nobody can "{step.do}" on themselves here: "by" and "on" must differ'
    if roles >= set(GROUPS):
        yield "by", 'one step cannot be for both "rivals" and "everyone"'
    if "chosen" in roles and not any(it.do == "choose" for it in earlier):
        yield "do", '"chosen" needs an earlier step that does "choose"'
    if "placer" in roles and is_attack:
        yield "do", 'only a Being has a "placer"'
    yield from _count_faults(step, earlier)


def _count_faults(step: Step, earlier: Sequence[Step]) -> Iterator[tuple[str, str]]:
    if step.provided and step.unless:
        yield "unless", 'a step has "if" or "unless", but not both'
    bounds = [key for key in ("above", "below") if getattr(step, key) is not None]
    if bounds and not step.test:
        yield bounds[0], f'"{bounds[0]}" has no meaning without "if" or "unless"'
    if len(bounds) > 1:
        yield "below", 'a step has "above" or "below", but not both'
    if not earlier and "result" in (step.pick, step.up_to, *(step.test or ())[:2]):
        yield "do", '"result" is that of an earlier step, and there is none'
