"""Whatever set a designer writes, if it loads then every bot can play it."""

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from mindtable import mindgame
from mindtable.core.errors import MalformedError
from mindtable.games import rulebook
from mindtable.mindgame.bots import expert
from mindtable.mindgame.cardsets.effects import _RANGES, _ZONES, read_steps
from mindtable.mindgame.cardsets.reading import read_card_data
from tests.mindgame.positions import everything, playing


def any_step(chance, target):
    while True:
        do = chance.choice(list(_ZONES))
        extras = {
            "see": chance.choice([1, 3, "all"]),
            "pick": chance.choice([1, 2, 9]),
            "up_to": chance.choice([1, 9, "players"]),
            "only": chance.choice(["chi", "affinity", "being", "attack"]),
        }
        step = {"do": do, "from": chance.choice(_ZONES[do])}
        step |= {key: value for key, value in extras.items() if chance.random() < 0.45}
        try:
            read_steps(step, target)
        except MalformedError:
            continue
        return step


def any_set(chance):
    cards = [
        {"kind": "chi", "value": value, "copies": chance.randint(4, 12)}
        for value in chance.sample(range(4), chance.randint(1, 4))
    ]
    cards += [
        {"kind": "affinity", "id": card, "copies": chance.randint(1, 6)}
        for card in ("dark", "light", "ice")
    ]
    for _ in range(chance.randint(0, 8)):
        traits = {key: chance.randint(*_RANGES[key]) for key in chance.sample(list(_RANGES), 3)}
        traits[chance.choice(["ward", "no_discount"])] = chance.random() < 0.3
        cards.append({"kind": "being", "cost": chance.randint(1, 3), "effect": traits})
    for _ in range(chance.randint(0, 12)):
        target = chance.choice(["other", "other", "self", "any"])
        steps = [any_step(chance, target) for _ in range(chance.randint(1, 3))]
        when = chance.choice([None, None, None, "chi-stack-empty"])
        attack = {"cost": chance.randint(1, 3), "target": target, "when": when, "effect": steps}
        cards.append({"kind": "attack", "copies": 2} | attack)
    return {"cards": [card | {"name": f"Card {number}"} for number, card in enumerate(cards)]}


@settings(max_examples=80)
@given(st.randoms(use_true_random=True), st.integers(2, 4))
def test_every_bot_plays_any_set_that_loads(chance, players):
    try:
        rules = mindgame.Rules(round_limit=15, cards=read_card_data(any_set(chance)))
        game = mindgame.deal(players, seed=chance.getrandbits(32), rules=rules)
    except MalformedError:
        reject()
    deck = everything(game)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(expert, "BUDGET", 20)
        patch.setattr(expert, "MINOR_BUDGET", 10)
        for _ in playing(game, "expert", "random", "regular", "novice"):
            assert everything(game) == deck
    assert rulebook("mind-game").summary(mindgame.replay(game.record())) == rulebook(
        "mind-game"
    ).summary(game)
    assert len(list(rulebook("mind-game").tell(game.record()))) > len(game.record().moves)
