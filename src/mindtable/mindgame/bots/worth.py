"""What a card is worth, in Affinities, judged by its effect and never by its name."""

from functools import lru_cache
from typing import NamedTuple

from mindtable.mindgame.bots.old import extent
from mindtable.mindgame.cardsets.cards import AttackCard, CardSet
from mindtable.mindgame.effects.traits import NO_TRAITS, Traits
from mindtable.mindgame.inference.beliefs import expected_pick

CHI = 0.08
"""One Chi, to a player who has few."""
_FLEETING = 0.7


class Profile(NamedTuple):
    """What an Attack is for."""

    power: float
    """The Affinities that it takes from a typical rival, less its cost."""
    hand: bool
    memory: bool
    partial: bool
    sheds: bool


class Holder(NamedTuple):
    """What a Being's worth depends on."""

    exposure: float
    """The Affinities that the player stands to lose to thieves."""
    in_memory: float
    """The share of them that is in the Memory."""
    armed: float
    """How ready the player is to attack, from 0 to 1."""
    partial: float
    """How much of that rests on Attacks that see only some cards."""
    luck: float
    """The Affinities that one more Inspiration card a turn would bring in the next few turns."""


@lru_cache(maxsize=16)
def profiles(cards: CardSet, players: int) -> dict[str, Profile]:
    return {card.id: _profile(card, players) for card in cards.attacks.values()}


def _profile(card: AttackCard, players: int) -> Profile:
    steps = [step for step in card.effect if step.only in (None, "affinity")]
    steals = [
        step
        for step in steps
        if step.do in ("take", "name") and step.zone != "being" and card.target != "self"
    ]
    power = 0.0
    for step in steals:
        see, count = extent(step, NO_TRAITS, NO_TRAITS, players)
        if step.do == "name":
            power += expected_pick(2.2, count) * (0.7 if step.until_miss else 0.8)
            continue
        size, held = (8, 2.0) if step.zone == "hand" else (4, 1.5)
        mean = held * min(see or count, size) / size
        power += expected_pick(mean, count) if see else mean
    if card.target == "all":
        power *= (players - 1) ** (0.2 if steals and steals[0].do == "name" else 0.5)
    return Profile(
        power=max(0.0, power - CHI * card.cost) * (0.5 if card.when or card.once else 1),
        hand=any(step.zone != "memory" for step in steals),
        memory=any(step.zone != "hand" for step in steals),
        partial=any(step.see not in (0, "all") for step in steals),
        sheds=any(
            step.do == "give"
            or (step.do == "bury" and step.see != 0 and card.target in ("self", "any"))
            for step in steps
        ),
    )


def _deterrence(guard: int) -> float:
    """The share of thefts that a surcharge prevents."""
    return (0.0, 0.3, 0.6, 0.8)[min(guard, 3)] if guard >= 0 else 0.25 * guard


@lru_cache(maxsize=1024)
def _strengths(traits: Traits) -> tuple[float, float, float, float, float]:
    shared = 0.06 * max(-3, min(3, traits.veil)) + 0.15 * max(-2, min(2, traits.grip))
    shared += 0.3 * traits.blocks + 0.1 * traits.reflect + 0.05 * traits.solace
    shared -= 0.2 * traits.exposed
    naming = 0.3 * max(-2, min(2, traits.voice)) + 0.5 * bool(traits.spy)
    return (
        min(0.9, shared + _deterrence(traits.guard + traits.guard_hand)),
        min(0.9, shared + _deterrence(traits.guard + traits.guard_memory)),
        -0.6 * traits.attack_cost
        + 0.25 * max(-2, min(2, traits.reach))
        - 0.5 * traits.no_discount
        + naming,
        0.2 * max(-3, min(3, traits.sight)) + 0.25 * max(-2, min(2, traits.reach)),
        0.3 * traits.chi_draw + 0.15 * traits.solace,
    )


def being_worth(traits: Traits, holder: Holder) -> float:
    """What a Being does for the player it is in front of; below zero for a penalty."""
    hand, memory, offence, sight, income = _strengths(traits)
    # Affinities can be moved to the better guarded place, though only one a turn.
    in_memory = (holder.in_memory + (memory > hand)) / 2
    return (_FLEETING if traits.expires else 1) * (
        holder.exposure * (hand + (memory - hand) * in_memory)
        + holder.armed * (offence + sight * holder.partial)
        + income
        + holder.luck * traits.insight
    )
