"""What a card is worth in a typical position, in Affinities, judged by rehearsing it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from mindtable.mindgame.bots.rehearsal import Flow, Rehearsal, stage
from mindtable.mindgame.cardsets.cards import AttackCard, CardSet
from mindtable.mindgame.effects.terms import Pile
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import WATCHING, WITH_RIVAL, Cue
from mindtable.mindgame.engine.pending import Task
from mindtable.mindgame.inference.beliefs import expected_pick

CHI = 0.08
"""One Chi, to a player who has few."""
TEMPO = 0.45
"""One turn."""

_PILES: dict[Pile, tuple[int, float]] = {
    "hand": (8, 2.0), "memory": (4, 1.5), "inspiration": (30, 4.5), "chi": (15, 0.0),
}  # fmt: skip
"""The cards, and the Affinities among them."""
_TIMES: dict[Cue, float] = {
    "turn-start": 4, "turn-end": 4, "meditation-start": 2.3, "meditation-end": 2.3, "attack": 1.5,
    "strike": 1.5, "attacked": 1.3, "robbed": 1, "picked-up": 0.3,
    "rival-meditation": 2.3, "rival-attack": 1.5, "rival-being": 0.5,
}  # fmt: skip
"""How often each comes while a Being stands; for those of a rival, with each rival."""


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
    clash: float = 0.1
    """What it is worth that Dark and Light should not clash."""


TYPICAL = Holder(exposure=0.8, in_memory=0.4, armed=0.7, partial=0.4, luck=0.25)


class Deeds(NamedTuple):
    """What a Being's triggers bring each player, clockwise from the one it is in front of."""

    each_time: dict[Cue, Sequence[float]]
    in_all: Sequence[float]
    """While it stands; empty if that is nothing."""
    leaves: frozenset[Cue]
    """When it leaves, of the things that its player does."""


@lru_cache(maxsize=16)
def profiles(cards: CardSet, players: int) -> dict[str, Profile]:
    return {card.id: _profile(cards, card, players) for card in cards.attacks.values()}


def _rehearsal(cards: CardSet, task: Task, players: int) -> Rehearsal:
    sizes = [(seat, pile, size) for seat in range(players) for pile, (size, _) in _PILES.items()]
    return stage(cards, task, (None,) * players, tuple(sizes))


def _profile(cards: CardSet, card: AttackCard, players: int) -> Profile:
    targets = {"self": (0,), "any": (0, 1)}.get(card.target, (1,))
    flows = [
        flow
        for target in targets
        for flow in _rehearsal(cards, Task("steps", 0, target, "played", card.id), players).flows
        if flow.to and flow.zone != "being" and flow.only in (None, "affinity")
    ]
    steals = [it for it in flows if it.owner and it.receiver == 0 and _haul(it)]
    power = sum(map(_haul, steals))
    if card.target == "all":
        power *= (players - 1) ** (0.2 if steals and steals[0].how == "called" else 0.5)
    return Profile(
        power=max(0.0, power - CHI * card.cost) * (0.5 if card.when or card.once else 1),
        hand=any(it.zone != "memory" for it in steals),
        memory=any(it.zone != "hand" for it in steals),
        partial=any(it.how == "moved" and 0 < it.among < _PILES[it.zone][0] for it in steals),
        sheds=any(it.among and it.by == it.owner == 0 != it.receiver for it in flows),
    )


def _haul(flow: Flow) -> float:
    """The Affinities among the cards that move."""
    if flow.only not in (None, "affinity") or (
        flow.among and flow.by == flow.owner and not flow.only
    ):
        return 0.0
    if flow.how != "moved":
        return expected_pick(2.2, flow.count) * (0.7 if flow.until_miss else 0.8)
    size, held = _PILES[flow.zone]
    mean = held * min(flow.among or flow.count, size) / size
    return expected_pick(mean, flow.count) if flow.among else mean


def _tally(flows: Sequence[Flow], players: int) -> list[float]:
    gains = dict.fromkeys([*range(players), None], 0.0)
    for flow in flows:
        if flow.how == "turn":
            gains[flow.owner] += TEMPO * flow.count
        elif flow.how == "seen":
            share = min(1.0, flow.count / _PILES[flow.zone][0])
            gains[flow.receiver] += 0.17 * share / (players - 1)
            gains[flow.owner] -= 0.07 * share * (flow.receiver is None)
        elif flow.how != "spent" and not (flow.optional and flow.by == flow.owner):
            each = 1.6 * CHI if "chi" in (flow.zone, flow.only) else 0.06
            worth = 0.3 if flow.being else _haul(flow) + each * flow.count
            gains[flow.owner] -= worth
            gains[flow.receiver] += worth
    return [*gains.values()][:-1]


@lru_cache(maxsize=1024)
def deeds(cards: CardSet, players: int, being: str, placer: int = 0) -> Deeds:
    """`placer` is counted from the Being's player too."""
    each_time: dict[Cue, Sequence[float]] = {}
    in_all, leaves = [0.0] * players, set[Cue]()
    for cue in [it for it in cards.scripts[being] if it in _TIMES or it == "placed"]:
        ways, times = [], _TIMES.get(cue, 0) * (players - 1 if cue in WATCHING else 1)
        for target in range(1, players) if cue in WITH_RIVAL else (0,):
            flows, forks = _rehearsal(cards, Task("steps", 0, target, cue, being, placer), players)
            ways += [flows, *(it for fork in forks[:1] for it in fork.others.values())]
        if all(any(it.being == being and it.owner == 0 for it in way) for way in ways):
            times = min(times, 1)
            leaves |= {cue} - WITH_RIVAL
        tallies = zip(*(_tally(way, players) for way in ways), strict=True)
        each_time[cue] = gains = [sum(it) / len(ways) for it in tallies]
        in_all = [total + times * gain for total, gain in zip(in_all, gains, strict=True)]
    return Deeds(each_time, in_all if any(in_all) else (), frozenset(leaves))


@lru_cache(maxsize=16)
def fleeting(cards: CardSet, players: int) -> frozenset[str]:
    """The Beings that leave of their own accord."""
    return frozenset(being for being in cards.beings if deeds(cards, players, being).leaves)


def _deterrence(guard: int) -> float:
    """The share of thefts that a surcharge prevents."""
    return (0.0, 0.3, 0.6, 0.8)[min(guard, 3)] if guard >= 0 else 0.25 * guard


@lru_cache(maxsize=1024)
def _strengths(it: Traits) -> tuple[float, float, float, float, float]:
    shared = 0.06 * max(-3, min(3, it.veil)) + 0.15 * max(-2, min(2, it.grip))
    shared += 0.3 * it.blocks + 0.1 * it.reflect + 0.25 * it.counter - 0.2 * it.no_store
    hand, memory = (
        shared + _deterrence(it.guard + guard) + (it.sealed == zone) - 0.3 * (it.face_up == zone)
        for zone, guard in (("hand", it.guard_hand), ("memory", it.guard_memory))
    )
    # These count for more as a win comes nearer, as guards do.
    winning = -0.4 * it.needed - 1.2 * it.no_revelation
    reach = 0.25 * max(-2, min(2, it.reach))
    offence = -0.6 * it.attack_cost + reach - 0.5 * it.no_discount + 0.3 * max(-2, min(2, it.voice))
    return (
        min(0.9, hand) + winning,
        min(0.9, memory) + winning,
        -1.5 if it.no_attack else offence,
        0.2 * max(-3, min(3, it.sight)) + reach,
        0.3 * it.chi_draw - CHI * it.being_cost - 0.4 * it.needed,
    )


def being_worth(traits: Traits, holder: Holder) -> float:
    """What a Being's changes to the rules do for its player; below zero for a penalty."""
    hand, memory, offence, sight, income = _strengths(traits)
    # Affinities can be moved to the better guarded place, though only one a turn.
    in_memory = (holder.in_memory + (memory > hand)) / 2
    worth = (
        holder.exposure * (hand + (memory - hand) * in_memory)
        + holder.armed * (offence + sight * holder.partial)
        + income
        + holder.luck * traits.insight
        + holder.clash * traits.no_clash
    )
    if worth < 0:  # a penalty is worse for being hard to pick up
        worth *= 2 if traits.no_pickup else 1 + 0.2 * traits.pickup_cost
    return worth


def effect_of(cards: CardSet, being: str | None) -> Literal["helps", "hinders", "nothing", "mixed"]:
    """What a Being does for whoever it is in front of."""
    traits = asdict(cards.traits[being])
    worths = [being_worth(Traits(**{name: it}), TYPICAL) for name, it in traits.items() if it]
    if being:
        worths += [mine - theirs for mine, theirs in deeds(cards, 2, being, 1).each_time.values()]
    good = {worth > 0 for worth in worths if worth}
    if len(good) == 1:
        return "helps" if good.pop() else "hinders"
    return "mixed" if good else "nothing"
