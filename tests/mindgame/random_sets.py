"""Card sets that a designer might write."""

from mindtable.mindgame.cardsets.effects import _FLAGS, _RANGES, _WORDS, _ZONES, read_steps
from mindtable.mindgame.cardsets.fields import Fields


def any_step(chance, target, earlier):
    while True:
        do = chance.choice(list(_ZONES))
        extras = {
            "see": chance.choice([1, 3, "all"]),
            "pick": chance.choice([1, 2, 9]),
            "up_to": chance.choice([1, 9, "players", "all"]),
            "until_miss": True,
            "only": chance.choice(["chi", "affinity", "being", "attack"]),
        }
        step = {"do": do, "from": chance.choice(_ZONES[do])}
        step |= {key: value for key, value in extras.items() if chance.random() < 0.45}
        faults = []
        read_steps(Fields({"effect": [*earlier, step]}, ["effect"], faults), target)
        if not faults:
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
        traits[chance.choice(_FLAGS)] = chance.random() < 0.5
        traits |= {key: chance.choice([*words, None, None]) for key, words in _WORDS.items()}
        cards.append({"kind": "being", "cost": chance.randint(1, 3), "effect": traits})
    for _ in range(chance.randint(0, 12)):
        target = chance.choice(["other", "other", "self", "any", "all"])
        steps = []
        for _ in range(chance.randint(1, 3)):
            steps.append(any_step(chance, target, steps))
        when = chance.choice([None, None, None, "chi-stack-empty"])
        attack = {"cost": chance.randint(1, 3), "target": target, "when": when, "effect": steps}
        cards.append({"kind": "attack", "copies": 2, "once": chance.random() < 0.2} | attack)
    return {"cards": [card | {"name": f"Card {number}"} for number, card in enumerate(cards)]}
