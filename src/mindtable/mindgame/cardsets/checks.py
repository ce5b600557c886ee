"""Whether a card set can be dealt and won, and what its designer should know about it."""

from collections.abc import Iterator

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
from mindtable.mindgame.cardsets.wording import clashing
from mindtable.mindgame.effects.terms import Kind

PUBLISHED_TOTALS: dict[Kind, int] = {"chi": 33, "affinity": 10, "being": 27, "attack": 30}
DEALT_CHI, DEALT_INSPIRATION = 2, 3


def check_playable(cards: CardSet, players: int) -> None:
    affinities = cards.deck("affinity")
    most = len(affinities) - min(affinities.count(DARK), affinities.count(LIGHT))
    if most < (needed := affinities_needed(players)):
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

    if (DARK in cards.affinities) != (LIGHT in cards.affinities):
        yield f'nothing clashes: that takes Affinities with both the ids "{DARK}" and "{LIGHT}"'

    for being in cards.beings.values():
        for trait in ("veil", "grip", "solace") if being.effect.blocks else ():
            if getattr(being.effect, trait):
                yield (
                    f'Being {quote(being.name)}: "{trait}" never acts, '
                    "as the Being blocks the Attack and leaves"
                )

    steps = [
        (card.target, step)
        for card in cards.attacks.values()
        for step in card.effect
        if step.only in (None, "affinity")
    ]
    for zone in ("hand", "memory"):
        ways = ("take", zone), ("name", "mind")
        if not any(aim != "self" and (step.do, step.zone) in ways for aim, step in steps):
            yield f"no Attack takes an Affinity from a rival's {zone.title()}, so games may stall"
    if clashes(cards.affinities) and not any(
        step.do == "give" or (aim in ("self", "any") and step.do == "bury" and step.zone != "being")
        for aim, step in steps
    ):
        yield f"no Attack lets a player shed {clashing(cards, 'or')}"
