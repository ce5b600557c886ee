"""`read_view` takes every real view, and lets through nothing that would crash a bot."""

import json
from collections import Counter
from itertools import islice
from random import Random
from typing import get_args

import msgspec
import pytest

from mindtable import MalformedError, mindgame
from mindtable.mindgame.arrays.encoding import Encoding
from mindtable.mindgame.effects.terms import Pile
from mindtable.mindgame.engine.pending import Job
from mindtable.mindgame.inference.sightings import Sightings
from tests.mindgame.positions import attack, position
from tests.mindgame.wild import any_game, wildly
from tests.support.effort import by_effort

WORDS = [
    None,
    [],
    *get_args(Pile),
    *get_args(Job),
    "stack",
    "play",
    "pick",
    "draw",
    "start",
    "over",
]


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def some_views(seed):
    game, chance = any_game(seed, rounds=6), Random(seed)
    for view, _ in wildly(game, seed):
        if chance.random() < (0.5 if view.question else 0.04):
            yield chance.choice([view, game.view(chance.choice([None, *range(game.players)]))])
    yield game.view(0)


def garble(value, chance, cards):
    """Change one part of a JSON value, in place."""
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    old = value[key]
    if isinstance(old, dict | list) and old and chance.random() < 0.85:
        garble(old, chance, cards)
    elif isinstance(old, list) and old:
        value[key] = chance.choice([old[1:], old[:-1], old + old[-1:], old[::-1]])
    elif isinstance(old, bool):
        value[key] = not old
    elif isinstance(old, int):
        value[key] = chance.choice([0, 1, 2, old + 1, old - 1, 99, 10**30, None])
    else:
        value[key] = chance.choice(cards if old in cards else [*WORDS, 0, chance.choice(cards)])


@pytest.mark.parametrize("seed", range(by_effort(4, 16)))
def test_a_real_view_is_read_back(seed):
    for view in some_views(seed):
        assert mindgame.read_view(as_json(view)) == view


def test_a_garbled_view_is_refused_or_can_be_played_on():
    chance, verdicts = Random(0), Counter()
    views = [view for seed in range(12) for view in some_views(seed) if view.seat is not None]
    for _ in range(tries := by_effort(150, 600)):
        real = chance.choice(views)
        fields = as_json(msgspec.structs.replace(real, rules=None, legal=None))
        del fields["rules"], fields["legal"]
        parts = [fields, fields, fields["question"], fields["events"], fields["events"][-1:]]
        for _ in range(chance.randint(1, 2)):
            garble(chance.choice([it for it in parts if it]), chance, [*real.rules.cards.by_id])
        try:
            view = mindgame.read_view(fields | {"rules": as_json(real.rules)})
            Sightings().notes(view)
            game = mindgame.imagine(view, seed=0)
        except MalformedError:
            verdicts["refused"] += 1
        else:
            Encoding(view.players, view.rules).observe(view)
            list(islice(wildly(game), 12))
            verdicts["played"] += 1
    assert min(verdicts["refused"], verdicts["played"]) > tries / 10


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda it: it.update(most=9), "not the one that its card would ask"),
        (lambda it: it["agenda"].pop(0), "that the rules cannot leave"),
        (lambda it: it["agenda"][-1].update(step=4), "that the rules cannot leave"),
        (lambda it: it["agenda"].extend(it["agenda"][-1:] * 20), "that the rules cannot leave"),
        (lambda it: it["agenda"][-1].update(result=10**6), '"result" must be from 0 to'),
    ],
)
def test_a_question_that_no_card_could_have_asked_is_refused(change, words):
    game = position("three rip", "fire one")
    attack(game, "rip", pay="three")
    view = as_json(game.view(0))
    change(view["question"])
    with pytest.raises(MalformedError, match=words):
        mindgame.read_view(view)
