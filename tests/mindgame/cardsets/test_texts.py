"""Each card's text."""

import re
from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import asdict, replace

from mindtable.mindgame import load_cards
from mindtable.mindgame.cardsets.building import Design, Entry, build
from mindtable.mindgame.cardsets.sheets import _read_effect
from mindtable.mindgame.cardsets.wording import overruled, step_text
from mindtable.mindgame.effects.conditions import CONDITIONS
from mindtable.mindgame.effects.operations import OPERATIONS
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.terms import MAX_STEPS, fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import WITH_RIVAL
from tests.mindgame.positions import CARD_FILE
from tests.mindgame.random_sets import any_steps, any_traits, any_value
from tests.support.effort import by_effort

AIMS = ("other", "self", "any", "all")

WISHES = {
    "mirror-monk": "The next Attack on you happens to the attacker instead, as if you had played "
    "it. Then this returns to your Hand.",
    "chi-leech": "When you meditate, draw no Chi. Instead, whoever placed this draws a Chi card.",
    "oracle": "When you pick up Inspiration, see the top 3 cards, keep one, "
    "and put the rest under.",
    "berserker": "Your Attacks cost 1 less. You may not store cards.",
    "twilight-sage": "You may win with both Dark and Light.",
    "chatterbox": "Your Hand lies face up. Picking this up costs 1 Chi.",
    "pickpocket": "Take a random card from a rival’s Hand.",
    "name-the-thought": "Name an Affinity to a rival, and take it if it is in their Hand. "
    "If not, they take a random card from your Hand.",
    "total-recall": "Target any player, even yourself. "
    "They take all of their Memory into their Hand.",
    "body-swap": "Target any player, even yourself. Choose any other player. "
    "Then swap those two players’ Beings, even if one place is empty.",
    "psychic-storm": "Each player gives a card of their choice from their Hand to the player on "
    "their left, all at the same time.",
    "hypnosis": "Target a rival. They may show you an Affinity from their Hand. "
    "If they do not, they skip their next turn.",
}
# A target, if it is an Attack; an effect, as in a spreadsheet; and its text.
EXAMPLES = """
other | do = take, from = hand, see = all, up_to = players
See a rival’s Hand and take up to X cards from it, where X is the number of players in the game.

all | do = bury, from = hand, see = 3, only = chi
Target each rival in turn. See 3 random cards from their Hand and put a Chi card from among them
under the Chi Stack. A rival is safe if their Being would make this cost more.

all | do = name, up_to = 2; unless = result, do = look, from = hand
Name up to 2 Affinities to every rival, and take any that are in their Hand or Memory. Then target
each rival in turn. If no card was handed over by that rival, see their Hand. A rival is
safe if their Being would make this cost more.

other | do = take, from = being; if = result, do = give; unless = result, do = again
Take a rival’s Being into your Hand. If a card was moved that way, give them a card of your choice
from your Hand. Otherwise, gain an extra turn.

other | do = choose; do = move, from = memory, leave = 2, to = hand, of = chosen, by = target
Target a rival. Choose any other player. Then the target puts the top cards of their own Memory into
the chosen player’s Hand, until only 2 cards are left there.

self | by = everyone, do = bury, from = hand, pick = half, if = their-hand, above = your-hand
For each player, if there are more cards in their Hand than cards in your Hand, they put X random
cards from their Hand under the stacks that they belong to, where X is half the number of cards in
their Hand, rounded down.

other | by = target, do = pay, pick = 2, may; unless = result, do = skip
Target a rival. They may pay 2 Chi, or all their Chi if that is less. If it is not paid in full,
they skip their next turn.

self | by = rivals, do = pay; unless = result, do = again
Each rival pays 1 Chi, or all their Chi if that is less. If no full payment was made that way, gain
an extra turn.

 | when = robbed, do = look, from = hand; do = give, on = left, may
After a rival removes cards from your Hand or Memory, see their Hand. Then you may give a card of
your choice from your Hand to the player on your left.

 | ward, solace = 2, veil = 1, returns
The next Attack on you is blocked, and then this returns to your Hand.

 |
This does nothing, but takes up the place of a Being.
"""


def card_of(raw):
    """None if it is refused."""
    design, kind = Design(), "attack" if "target" in raw else "being"
    (card,) = build([Entry(kind, {"name": "Card", "cost": 1} | raw)], design)
    return None if design.faults else card


def test_the_cards_that_a_designer_wished_for():
    cards = load_cards(CARD_FILE.with_name("wishes.toml")).by_id
    assert {card: cards[card].text for card in WISHES} == WISHES


@pytest.mark.parametrize("example", EXAMPLES.strip().split("\n\n"), ids=lambda it: it[:30])
def test_an_example_reads_as_it_should(example):
    head, *lines = example.split("\n")
    aim, effect = map(str.strip, head.split("|"))
    raw = {"effect": _read_effect(effect)} | ({"target": aim} if aim else {})
    assert card_of(raw).text == " ".join(lines)


def test_a_step_that_is_offered_is_quoted_from_its_card():
    effect = "do = name; do = draw, from = chi, may; do = give"
    attack = card_of({"target": "all", "effect": _read_effect(effect)})
    assert step_text(attack, "played", 1) == "You may draw a Chi card."
    effect = "when = placed, do = draw, from = chi; when = turn-end, do = leave, may"
    being = card_of({"effect": _read_effect(effect)})
    assert being.text.endswith(f". {step_text(being, 'turn-end', 0)}")


def any_card(chance):
    if chance.random() < 0.4:
        return {"effect": any_traits(chance)}
    aim = chance.choice(AIMS)
    return {"target": aim, "effect": any_steps(chance, aim, MAX_STEPS)}


def changed(chance, raw):
    """With one field given another value, or left out."""
    raw = deepcopy(raw)
    if "target" in raw and chance.random() < 0.1:
        options = {"target": AIMS, "when": [*CONDITIONS], "piercing": [True], "once": [True]}
        key = chance.choice([*options])
        return raw | {key: chance.choice(options[key])}
    part = chance.choice(raw["effect"])
    fields = fields_of(Step if "do" in part else Traits)
    key = chance.choice([*part, *part, *fields])
    if key == "do":
        part[key] = chance.choice([*OPERATIONS])
    elif key in part and chance.random() < 0.3:
        del part[key]
    else:
        part[key] = any_value(chance, fields[key])
    return raw


def meaning(card):
    """What the rules are given. Several spellings can come to the same."""
    if card.kind == "attack":
        scripts, rest = {card.target: card.orders}, (card.when, card.piercing, card.once)
    else:
        traits = replace(card.effect, **dict.fromkeys(overruled(card.effect), 0))
        scripts, rest = traits.scripts, replace(traits, steps=())
    return rest, {cue: [plainly(it, cue) for it in orders] for cue, orders in scripts.items()}


def plainly(order, cue):
    fields = asdict(order) | {"test": order.test and (order.test.bounds or order.test)}
    if cue not in ("other", "any", "all", *WITH_RIVAL):
        fields = {key: "you" if it == "target" else it for key, it in fields.items()}
    if order.act == "turns" and not order.may:
        fields["doer"] = None
    return fields | {"deed": order.deed == "take", "plain": None}


@pytest.mark.parametrize("seed", range(by_effort(1, 4)))
def test_cards_that_differ_in_one_field_read_differently(seed):
    chance, compared = Random(seed), 0
    for _ in range(60):
        card = card_of(raw := any_card(chance))
        for other in (changed(chance, raw) for _ in range(12)):
            if (twin := card_of(other)) and meaning(twin) != meaning(card):
                assert twin.text != card.text, (raw, other)
                assert re.fullmatch(r"([A-Z][\w’]*(,? [\w’]+)*\.( |$))+", twin.text), twin.text
                compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("effect", "piles"),
    [
        ("do = give, from = memory", {"hand"}),
        ("do = show, on = target", set()),
        ("do = sink, from = hand", {"hand"}),
        ("do = swap, on = you, with = target, from = hand, to = memory", {"memory"}),
    ],
)
def test_an_attack_is_on_the_piles_of_the_target_that_its_text_names(effect, piles):
    assert card_of({"target": "other", "effect": _read_effect(effect)}).reaches == piles
