"""Whether a card set can be dealt and won, and what its designer should know about it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    PLAYER_COUNTS,
    CardSet,
    affinities_needed,
    clashes,
)
from mindtable.mindgame.cardsets.wording import clashing, overruled
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import Kind
from mindtable.mindgame.effects.triggers import WITH_RIVAL

PUBLISHED_TOTALS: dict[Kind, int] = {"chi": 33, "affinity": 10, "being": 27, "attack": 30}
DEALT_CHI, DEALT_INSPIRATION = 2, 3

_BARRED_BY = {
    "attack": "no_attack",
    "strike": "no_attack",
    "revelation": "no_revelation",
    "picked-up": "no_pickup",
}


class Route(NamedTuple):
    """A way in which a card can move an Affinity."""

    source: str
    goal: str
    changes_hands: bool
    from_you: bool
    from_rival: bool


def check_playable(cards: CardSet, players: int) -> None:
    for card in cards.paper_only:
        raise MalformedError(
            f'{card.kind.title()} {quote(card.name)} has "wording" but no "effect", so it can be '
            "printed, but not dealt at a table"
        )
    check_numbers(cards, players)


def check_numbers(cards: CardSet, players: int) -> None:
    """That there are cards enough to deal, and to win."""
    affinities = cards.deck("affinity")
    most = len(affinities) - min(affinities.count(DARK), affinities.count(LIGHT))
    needed = affinities_needed(players)
    if not any(
        (len(affinities) if traits.no_clash else most) >= needed + traits.needed
        for traits in cards.traits.values()
        if not traits.no_revelation
    ):
        names = ", ".join(card.name for card in cards.cards if card.kind == "affinity") or "none"
        clash = f", as {clashing(cards)} clash" if clashes(affinities) else ""
        raise MalformedError(
            f"the set cannot be won with {players} players: a win takes {needed} Affinities, but "
            f'the "copies" of its Affinity cards ({names}) allow only {most}{clash}'
        )
    chi, inspiration = map(len, cards.stacks())
    for what, have, each in (
        ("Chi cards", chi, DEALT_CHI),
        ("Affinities, Beings and Attacks", inspiration, DEALT_INSPIRATION),
        ("cards", chi + inspiration, DEALT_CHI + DEALT_INSPIRATION + 1),
    ):
        if have < each * players:
            raise MalformedError(
                f"the set cannot be dealt to {players} players: that takes {each * players} "
                f'{what}, but their "copies" add up to {have}'
            )


def cautions(cards: CardSet) -> Iterator[str]:
    """What is allowed, but may not be meant."""
    for kind, published in PUBLISHED_TOTALS.items():
        if (total := len(cards.deck(kind))) != published:
            yield f"the set has {total} {kind.title()} cards; the published game has {published}"
    for players in PLAYER_COUNTS:
        try:
            check_playable(cards, players)
        except MalformedError as error:
            yield str(error)
            break
    yield from oddities(cards)


def oddities(cards: CardSet) -> Iterator[str]:
    """The cautions that are not about how many cards there are."""
    if (DARK in cards.affinities) != (LIGHT in cards.affinities):
        yield f'nothing clashes: that takes Affinities with both the ids "{DARK}" and "{LIGHT}"'

    for name, count in Counter(card.name for card in cards.cards).items():
        if count > 1:
            yield f"{count} different cards are called {quote(name)}"
    yield from _idle_parts(cards)

    routes = set(_routes(cards))
    raided = {it.source for it in routes if it.from_rival and it.changes_hands}
    raided |= {it.source for it in routes if it.from_rival and it.goal in raided}
    for zone in ("hand", "memory"):
        if zone not in raided:
            yield f"no card takes an Affinity from a rival's {zone.title()}, so games may stall"
    sheds = any(it.from_you and (it.changes_hands or it.goal == "stack") for it in routes)
    is_harmless = any(it.no_clash for it in cards.traits.values())
    if clashes(cards.affinities) and not (sheds or is_harmless):
        yield f"no card lets a player shed {clashing(cards, 'or')}"


def _idle_parts(cards: CardSet) -> Iterator[str]:
    for card, scripts in cards.scripts.items():
        label = f"{cards.by_id[card].kind.title()} {quote(cards.by_id[card].name)}"
        traits = cards.traits.get(card, cards.traits[None])
        for trait in overruled(traits):
            yield f'{label}: "{trait}" never acts, as the Being stops the Attack first'
        if traits.no_clash and not clashes(cards.affinities):
            yield f'{label}: "no_clash" never acts, as nothing clashes'
        for cue, orders in scripts.items():
            if (bar := _BARRED_BY.get(cue)) and getattr(traits, bar):
                yield f'{label}: "{cue}" never happens, because of "{bar}"'
            is_unused = False
            for order in orders:
                is_used = "chosen" in (order.doer, order.owner, order.receiver)
                is_unused = order.act == "choose" or (is_unused and not is_used)
            if is_unused:
                yield f'{label}: a player is chosen, but no later step names "chosen"'


def _routes(cards: CardSet) -> Iterator[Route]:
    for card, scripts in cards.scripts.items():
        for cue, orders in scripts.items():
            attack = cards.attacks.get(card)
            aim = attack.target if attack else "other" if cue in WITH_RIVAL else "self"
            targets = {"self": ["you"], "any": ["you", "target"]}.get(aim, ["target"])
            for order in orders:
                if order.to and order.only in (None, "affinity"):
                    yield from (route for it in targets for route in _routes_of(order, it))


def _routes_of(order: Order, target: str) -> Iterator[Route]:
    owner, receiver = (target if it == "target" else it for it in (order.owner, order.receiver))
    ends = (owner, order.zone), (receiver, order.to)
    for (giver, source), (taker, goal) in (ends, ends[::-1])[: 1 + (order.act == "swap")]:
        for zone in ("hand", "memory"):
            if source in (zone, "mind") and goal:
                is_passed = giver != taker and goal != "stack"
                yield Route(zone, goal, is_passed, giver in ("you", "everyone"), giver != "you")
