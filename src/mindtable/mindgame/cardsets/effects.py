"""Reading a card's `effect`, by what each part says of its own fields."""

from collections.abc import Iterable, Sequence
from typing import Any

from mindtable.core.reading import fold, one_of
from mindtable.core.words import say
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.fields import Fields
from mindtable.mindgame.effects.conditions import Comparison
from mindtable.mindgame.effects.operations import COMMON_KEYS, OPERATIONS, Faults, order_of
from mindtable.mindgame.effects.steps import Order, Step
from mindtable.mindgame.effects.terms import GROUPS, MAX_STEPS, STACKS, WHOLE, Aim, Field, fields_of
from mindtable.mindgame.effects.traits import NO_TRAITS, Traits
from mindtable.mindgame.effects.triggers import WITH_RIVAL, Trigger

_STEP, _TRAITS = fields_of(Step), fields_of(Traits)
_STEP_KEYS, _TRAIT_KEYS = ("do", *_STEP), (*_TRAITS, "steps")
_SPANS = {
    "your-being": (0, 1),
    "their-being": (0, 1),
    "beings": (0, PLAYER_COUNTS[-1]),
    "players": (PLAYER_COUNTS[0], PLAYER_COUNTS[-1]),
}


def read_traits(card: Fields) -> Traits:
    """From a table, or a list of them. Each holds traits, or a step, or both."""
    raw = card.get("effect", {})
    parts = raw if isinstance(raw, list | tuple) else [raw]
    if len(parts) > (most := MAX_STEPS + len(_TRAITS)):
        card.fault("effect", f'"effect": a Being has at most {most} parts, not {len(parts)}')
        return NO_TRAITS
    values: dict[str, Any] = {}
    steps: list[object] = []
    for part, step in map(_parted, parts):
        fields = card.effect(part, _TRAIT_KEYS)
        for key, value in _values(fields, _TRAITS.values()).items():
            if key in values:
                fields.fault(key, f'"{key}" is given twice')
            values[key] = value
        more = fields.get("steps", [])
        steps += [*step, *(more if isinstance(more, list | tuple) else [more])]
    read = _read_steps(card, steps, None) if steps else ()
    traits = Traits(**values, steps=read)
    for key, reason in _clashes(traits) if len(read) == len(steps) else ():
        card.effect({}, ()).fault(key, say("mindgame/faults:traits", reason=reason), reason)
    return traits


def _parted(part: object) -> tuple[object, list[object]]:
    """A table's traits, and its step if it has one."""
    words = {key: fold(str(key)[:20]) for key in part} if isinstance(part, dict) else {}
    if not isinstance(part, dict) or {"do", "when"}.isdisjoint(words.values()):
        return part, []
    traits = {key: part[key] for key, it in words.items() if it.replace("-", "_") in _TRAIT_KEYS}
    return traits, [{key: value for key, value in part.items() if key not in traits}]


def _clashes(traits: Traits) -> Faults:
    if traits.counter and (traits.ward or traits.reflect):
        yield "counter", "two-blocks"
    if traits.pickup_cost and traits.no_pickup:
        yield "pickup_cost", "no-pickup"
    if traits.blocks and any(step.when == "attacked" for step in traits.steps):
        yield "steps", "never-attacked"
    acts = {order.act for script in traits.scripts.values() for order in script}
    if traits.returns and not (traits.blocks or "leave" in acts):
        yield "returns", "never-leaves"


def read_steps(card: Fields, target: Aim) -> tuple[Step, ...]:
    """None at all if a fault leaves it unclear what the Attack does."""
    raw = card.get("effect")
    return () if raw is None else _read_steps(card, raw, target)


def _read_steps(card: Fields, raw: object, target: Aim | None) -> tuple[Step, ...]:
    """A Being's have no `target`."""
    keys = [key for key in _STEP_KEYS if key != "when" or not target]
    if not isinstance(raw, list | tuple):
        parts = [card.effect(raw, keys)]
    elif 1 <= len(raw) <= MAX_STEPS:
        parts = [card.effect(step, keys, number) for number, step in enumerate(raw, 1)]
    else:
        whose = "an Attack has from 1 to" if target else "a Being has at most"
        message = f'"effect": {whose} {MAX_STEPS} steps, not {len(raw)}'
        card.fault("effect", message, None if raw else "no-steps")
        return ()
    steps: list[Step] = []
    for place, fields in enumerate(parts):
        if step := _read_step(fields, steps[-1].when if steps else None):
            earlier = [it for it in steps if it.when == step.when]
            aim = target or ("other" if step.when in WITH_RIVAL else "self")
            faults = _faults(step, aim, earlier, is_attack=bool(target))
            # What it needs may be in an earlier step that could not be read.
            unsure = ("unchosen", "no-result") if len(steps) < place else ()
            _report(fields, step, (it for it in faults if it[1] not in unsure))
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
    _report(fields, step, operation.faults(step))
    return operation.completed(step) if fields.faultless else None


def _report(fields: Fields, step: Step, faults: Faults) -> None:
    for key, reason in faults:
        message = say(
            "mindgame/faults:step",
            reason=reason,
            key=key,
            value=str(getattr(step, key, "")),
            do=step.do,
            zone=str(step.zone),
            when=str(step.when),
            amount="leave" if step.leave else "up_to",
            aims=_either(OPERATIONS[step.do].aims(step)),
        )
        fields.fault(key, message, reason)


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
        yield "when", "no-trigger"
    elif roles == {"you", "target"} and aim not in OPERATIONS[step.do].aims(step):
        yield ("do", "aim") if is_attack else ("on", "no-rival")
    elif len(roles) == 1 and step.on and "self" not in OPERATIONS[step.do].aims(step):
        yield "on", "oneself"
    if roles >= set(GROUPS):
        yield "by", "two-groups"
    if "chosen" in roles and not any(it.do == "choose" for it in earlier):
        yield "do", "unchosen"
    if "placer" in roles and is_attack:
        yield "do", "no-placer"
    if order.act == "leave" and step.when == "picked-up":
        yield "do", "gone"
    if order.bottom and (order.see or order.leave or order.amount) == WHOLE:
        yield "bottom", "no-bottom"
    if _is_idle(order, aim):
        yield "do", "idle"
    yield from _count_faults(step, earlier)
    counts = (order.amount, *(order.test or ())[:2])
    if aim == "self" and order.them == "target" and any("their" in str(it) for it in counts):
        yield "do", "no-them"


def _is_idle(order: Order, aim: Aim) -> bool:
    ends = {order.owner, order.receiver}
    is_one_player = len(ends) == 1 or (aim == "self" and ends == {"you", "target"})
    if not is_one_player or order.to != ("stack" if order.zone in STACKS else order.zone):
        return False
    is_unchanged = order.top != order.bottom or (order.amount == WHOLE and not order.leave)
    is_blind = not (order.see or order.only)
    return order.act == "swap" or order.zone in ("hand", "being") or (is_blind and is_unchanged)


def _count_faults(step: Step, earlier: Sequence[Step]) -> Faults:
    if step.provided and step.unless:
        yield "unless", "two-tests"
    bounds = [key for key in ("above", "below") if getattr(step, key) is not None]
    if bounds and not step.test:
        yield bounds[0], "no-test"
    if len(bounds) > 1:
        yield "below", "two-bounds"
    if step.test and _is_settled(step.test):
        yield "if" if step.provided else "unless", "settled"
    if not earlier and "result" in (step.pick, step.up_to, *(step.test or ())[:2]):
        yield "do", "no-result"


def _is_settled(test: Comparison) -> bool:
    (least, most), (low, high) = (
        (it, it) if isinstance(it, int) else _SPANS.get(it, (0, WHOLE)) for it in test[:2]
    )
    return test.greater == test.lesser or least > high or most <= low
