"""A card's rules text, made from its effect so that the two cannot disagree."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from hashlib import sha256
from itertools import groupby
from pathlib import Path

import msgspec

from mindtable.core.reading import all_of
from mindtable.core.words import say
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    AffinityCard,
    AttackCard,
    BeingCard,
    Card,
    CardSet,
    ChiCard,
    is_paper_only,
)
from mindtable.mindgame.cardsets.sentences import Script
from mindtable.mindgame.effects.conditions import CONDITIONS, Condition
from mindtable.mindgame.effects.terms import fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import Cue, Trigger

TOLD_AS_STEPS = ("solace", "spy", "exposed", "expires", "returns")
WRITTEN = Path(__file__).with_name("texts.json")
"""The built-in cards' texts, which `scripts/card_texts.py` writes. Loading Fluent to make them
would double the time that a program takes to deal its first game."""


@lru_cache(maxsize=1024)  # every record holds its cards, and most hold the same ones
def card_text(card: Card, dark: str, light: str) -> str:
    """Of a card that has none yet, in a set with those names for the two that clash."""
    return _written().get(text_key(card, dark, light)) or fresh_text(card, dark, light)


def text_key(card: Card, dark: str, light: str) -> str:
    return sha256(msgspec.json.encode([card, dark, light])).hexdigest()[:32]


@cache
def _written() -> dict[str, str]:
    return msgspec.json.decode(WRITTEN.read_bytes(), type=dict[str, str])


def fresh_text(card: Card, dark: str, light: str) -> str:
    if isinstance(card, ChiCard):
        return say("mindgame/cards:chi", value=card.value)
    if isinstance(card, AffinityCard):
        rival = {DARK: light, LIGHT: dark}.get(card.id)
        clash = [say("mindgame/cards:clash", rival=rival)] if rival else []
        return " ".join([say("mindgame/cards:affinity"), *clash])
    if is_paper_only(card):
        return ""
    if isinstance(card, AttackCard):
        return " ".join(_attack(card))
    return " ".join(_being(card.effect, dark, light)) or say("mindgame/cards:idle")


@lru_cache(maxsize=1024)
def step_text(card: Card, cue: Cue | None, step: int) -> str:
    """The sentence that tells one step of an Attack, or of a Being's script."""
    if isinstance(card, AttackCard):
        return [*Script(card.effect, card.target).sentences("first")][step - len(card.effect)]
    assert isinstance(card, BeingCard)
    when, script = next(it for it in _scripts(card.effect).items() if it[0] == cue)
    return [*script.sentences(when)][step]


def condition_text(when: Condition | None) -> str:
    return say("mindgame/cards:only-when", when=when) if when else ""


def overruled(traits: Traits) -> list[str]:
    """Traits that never act, as their Being stops the Attack first."""
    idle = ["veil", "grip", "solace"] * traits.blocks + ["ward"] * traits.reflect
    return [key for key in idle if getattr(traits, key)]


def _scripts(traits: Traits) -> dict[Trigger, Script]:
    idle = overruled(traits)
    steps = [it for it in traits.all_steps() if it.when != "attacked" or "solace" not in idle]
    return {
        cue: Script([it for it in steps if it.when == cue], cue, returns=traits.returns)
        for cue in dict.fromkeys(it.when for it in steps if it.when)
    }


def _being(traits: Traits, dark: str, light: str) -> Iterator[str]:
    idle, scripts = overruled(traits), _scripts(traits)
    for key in fields_of(Traits):
        if (value := getattr(traits, key)) and key not in (*TOLD_AS_STEPS, *idle):
            number, zone = (0, value) if isinstance(value, str) else (value, "")
            yield say(
                f"mindgame/cards:trait-{key}",
                size=abs(number),
                up=number > 0,
                total=number + 1,
                zone=zone,
                returns=traits.returns,
                clash=bool(dark and light),
                dark=dark,
                light=light,
            )
        if key == "chi_draw" and value and (script := scripts.pop("meditation-start", None)):
            yield from script.sentences("instead" if value < 0 else "then")
    for cue, script in scripts.items():
        yield from script.sentences(cue)


def _attack(card: AttackCard) -> Iterator[str]:
    if card.when:
        yield condition_text(card.when)
    is_aimed = card.when is not None and CONDITIONS[card.when].test.of_them
    yield from Script(card.effect, card.target).sentences("first", is_aimed=is_aimed)
    if card.piercing:
        yield say("mindgame/cards:piercing")
    elif card.target == "all":
        yield say("mindgame/cards:spares")
    if card.once:
        yield say("mindgame/cards:once")


def listed(cards: CardSet, ids: Iterable[str | None]) -> str:
    """Cards by name, in the order given: `One Chi ×2 and Fire`."""
    runs = [(cards.by_id[card].name, len(list(run))) for card, run in groupby(ids) if card]
    return all_of([name + f" ×{count}" * (count > 1) for name, count in runs] or ["nothing"])


def clashing(cards: CardSet, link: str = "and") -> str:
    """The two Affinities that clash, as a set that has both names them."""
    return f"{cards.by_id[DARK].name} {link} {cards.by_id[LIGHT].name}"
