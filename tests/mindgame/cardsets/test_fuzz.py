"""Whatever a reader is given, it gives a set that can be written out again, or a clear refusal."""

import datetime
import re
from copy import deepcopy
from functools import reduce
from random import Random

import msgspec
import pytest

from mindtable import MalformedError
from mindtable.mindgame import read_cards
from mindtable.mindgame.cardsets.checks import cautions
from mindtable.mindgame.cardsets.reading import read_sent_cards
from mindtable.mindgame.cardsets.writing import as_csv, as_toml
from mindtable.mindgame.effects.operations import OPERATIONS
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import fields_of
from mindtable.mindgame.effects.traits import Traits
from tests.mindgame.positions import CARD_FILE
from tests.mindgame.random_sets import any_set
from tests.support.effort import by_effort

TRIES = by_effort(100, 400)
WISHES = CARD_FILE.with_name("wishes.toml").read_text(encoding="utf-8")
FIELDS = fields_of(Step) | fields_of(Traits)
KEYS = [*FIELDS, "do", "steps", "effect", "kind", "id", "name", "copies", "target", "file", "cards"]
WORDS = sorted({*OPERATIONS, *(word for field in FIELDS.values() for word in field.words)})
HOSTILE = [
    *(None, True, False, 0, -1, 2, 1.5, float("nan"), 10**30, 10**5000, b"\xff", {1, 2}),
    *("", " ", "\0", "\ud800", "\x1b[2J", "{ $x }", "=1+1", "x" * 50_000, "\u0301\u0323" * 25_000),
    *([], {}, [[]], [None], [{}] * 20_000, {None: 1, 2: 3}, datetime.date.min),
    dict.fromkeys(map(str, range(20_000))),
    *(reduce(nest, range(5000), 1) for nest in (lambda it, _: [it], lambda it, _: (it,))),
    reduce(lambda it, _: {"steps": it}, range(5000), 1),
]
SCRAPS = [
    *"[]{}\"',;=#\t\n\r\0\\.\ufeff\u2028",
    *("[[being]]", "[[attack.effect]]", "true", "0x" + "f" * 900, "1e999", "1979-05-27", "'''"),
    *("[" * 900, "{a=" * 300, "a." * 400, "\u0301\u0323" * 200, '"\\ud800"', "," * 200),
]


def check(read, source):
    try:
        cards = read(source)
    except MalformedError as error:
        lines = str(error).split("\n")
        assert len(lines) <= 52
        assert [it for it in lines if not 10 < len(it) < 700 or re.search("[\0-\x1f]", it)] == []
        return str(error).encode()
    list(cautions(cards))
    assert read_sent_cards(msgspec.json.decode(msgspec.json.encode(cards))) == cards
    assert read_cards(as_csv(cards, {})) == cards == read_cards(as_toml(cards, {}))
    return cards


def small_set(chance):
    """Few cards, so that each change is soon read."""
    cards = any_set(chance)["cards"]
    plain = [it | {"copies": 6} for it in cards if "effect" not in it]
    return {"cards": plain + [it for it in cards if "effect" in it][::4]}


def tables_in(value):
    if isinstance(value, dict):
        yield value
    for it in value.values() if isinstance(value, dict) else value:
        if isinstance(it, dict | list):
            yield from tables_in(it)


def spoilt(chance, text):
    for _ in range(chance.choice([1, 1, 3])):
        tokens = re.findall(r"[\w-]+|.", text, re.S)
        at = chance.randrange(len(tokens))
        new = chance.choice(chance.choice([SCRAPS, WORDS, KEYS, tokens, [""]]))
        tokens[at : at + chance.choice([0, 1, 1, 9])] = [new]
        text = "".join(tokens)
    return text


def test_a_set_as_data_with_any_value_anywhere():
    chance = Random(1)
    sets = [small_set(chance) for _ in range(8)]
    for _ in range(TRIES):
        raw = deepcopy(chance.choice(sets))
        table = chance.choice([*tables_in(raw)])
        key = chance.choice(chance.choice([KEYS, [*table] or KEYS]))
        table[key] = chance.choice(chance.choice([HOSTILE, HOSTILE, WORDS]))
        check(read_sent_cards, raw)


@pytest.mark.parametrize("value", HOSTILE, ids=range(len(HOSTILE)))
def test_each_hostile_value_as_a_set_a_card_or_an_effect(value):
    cards = [{"kind": kind, "name": value, "effect": value} for kind in ("being", "attack")]
    cards += [it | {"effect": [{"do": value, "when": value, "steps": value}]} for it in cards]
    for raw in (value, {"cards": value}, {"cards": [value]}, {"cards": cards}, {"file": value}):
        assert isinstance(check(read_sent_cards, raw), bytes)


@pytest.mark.parametrize("write", [as_toml, as_csv])
def test_a_file_with_any_slip(write):
    chance = Random(2)
    files = [WISHES, *(write(read_sent_cards(small_set(chance)), {}) for _ in range(8))]
    for _ in range(TRIES):
        text = spoilt(chance, chance.choice(files))
        data = text.encode(chance.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        check(read_cards, chance.choice([text, text, data, data[: len(data) // 2 | 1]]))


def test_an_id_that_is_nested_deeply_in_a_file_that_extends_a_set():
    deep = ".a" * 480
    text = f'extends = "classic"\n[[being]]\n[being.id{deep}]\nb{deep} = [\n{{c{deep} = 1}}]'
    assert b'"id" must be text' in check(read_cards, text)


def test_no_part_of_a_long_list_is_dropped_unread():
    being = {"kind": "being", "name": "Long", "cost": 1, "effect": [*[{}] * 99, {"ward": True}]}
    assert b"not 100" in check(read_sent_cards, {"cards": [being]})
