"""Mind Game's rules, for a table with no computer at it. They say only what the set needs."""

from collections.abc import Iterator
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import one_of, quote
from mindtable.core.words import say
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    PLAYER_COUNTS,
    AttackCard,
    BeingCard,
    CardSet,
    affinities_needed,
    clashes,
)
from mindtable.mindgame.cardsets.checks import check_numbers
from mindtable.mindgame.effects.terms import WHOLE, Kind
from mindtable.printing.leaflet import (
    bold,
    entry,
    grid,
    keep_together,
    opening,
    paragraphs,
    plain,
    section,
    small_print,
)
from mindtable.printing.lettering import check_letters

_KINDS: tuple[Kind, ...] = ("affinity", "chi", "attack", "being")


def rules(cards: CardSet) -> Iterator[Flowable]:
    with located(f"the set's name {quote(cards.name)}"):
        check_letters(cards.name)
    yield opening(Path(__file__).parents[1] / "rules.md")
    yield from _goal(cards)
    yield from section("mindgame/leaflet:cards")
    for kind in filter(cards.deck, _KINDS):
        yield from section("mindgame/leaflet:kind", kind=kind)
    chi, inspiration = map(len, cards.stacks())
    yield from section("mindgame/leaflet:set-up", chi=chi, inspiration=inspiration)
    yield from section("mindgame/leaflet:meditation")
    yield keep_together()
    yield from section("mindgame/leaflet:playing")
    yield from _fine_points(cards)
    yield small_print(say("mindgame/leaflet:credit"))
    yield PageBreak()
    yield from _card_list(cards)


def _can_seat(cards: CardSet, players: int) -> bool:
    try:
        check_numbers(cards, players)
    except MalformedError:
        return False
    return True


def _goal(cards: CardSet) -> Iterator[Flowable]:
    sizes = [players for players in PLAYER_COUNTS if _can_seat(cards, players)]
    needed = [str(affinities_needed(players)) for players in sizes]
    yield from section("mindgame/leaflet:goal")
    players = [say("mindgame/leaflet:players"), *map(str, sizes)]
    yield grid([players, [say("mindgame/leaflet:affinities"), *needed]], 20 * mm)
    if clashes(cards.affinities):
        dark, light = (bold(cards.by_id[card].name) for card in (DARK, LIGHT))
        yield from section("mindgame/rules:clash", dark=dark, light=light)


def _fine_points(cards: CardSet) -> Iterator[Flowable]:
    attacks, beings = cards.attacks.values(), [card.effect for card in cards.beings.values()]
    orders = [order for card in cards.scripts.values() for it in card.values() for order in it]
    acts = {order.act for order in orders}
    inward = [bold(card.name) for card in attacks if card.target in ("self", "any")]
    moves = [order for order in orders if order.act == "move"]
    blind = any(it.zone == "hand" and (it.see or it.leave or it.amount) != WHOLE for it in moves)
    blocks = any(being.blocks for being in beings)
    needed = {
        "mindgame/leaflet:fine-points": True,
        "mindgame/leaflet:beings": beings,
        "mindgame/leaflet:attacks": attacks,
        "mindgame/leaflet:on-yourself": inward and not any(not it.effect for it in attacks),
        "mindgame/leaflet:random": blind,
        "mindgame/leaflet:memory-seen": any(it.zone == "memory" and it.see for it in moves),
        "mindgame/leaflet:naming": "name" in acts,
        "mindgame/leaflet:every-rival": any(card.target == "all" for card in attacks),
        "mindgame/leaflet:leaving": blocks or "leave" in acts or any(it.once for it in attacks),
        "mindgame/leaflet:acting": any(any(being.all_steps()) for being in beings),
        "mindgame/leaflet:turns": "turns" in acts,
        "mindgame/leaflet:blocked": blocks,
        "mindgame/leaflet:always": True,
    }
    # The list goes in afterwards, since Fluent refuses a value of over 2,500 characters.
    text = "\n\n".join(say(point, cards="\0") for point in filter(needed.get, needed))
    return paragraphs(text.replace("\0", one_of(inward or [""])))


def _card_list(cards: CardSet) -> Iterator[Flowable]:
    total = sum(card.copies for card in cards.cards)
    yield from section("mindgame/leaflet:set", name=plain(cards.name), cards=total)
    for kind in filter(cards.deck, _KINDS):
        yield from section("mindgame/leaflet:kind-heading", kind=kind, cards=len(cards.deck(kind)))
        # Cards that read alike, as most Affinities do, share an entry.
        names: dict[str, list[str]] = {}
        for card in cards.cards:
            if card.kind == kind:
                text = plain(card.wording or card.text)
                if isinstance(card, AttackCard | BeingCard):
                    text = f"{say('mindgame/leaflet:cost', cost=card.cost)} {text}"
                names.setdefault(text, []).append(f"{bold(card.name)}&nbsp;×{card.copies}")
        for text, alike in names.items():
            yield entry(f"{', '.join(alike)}. {text}")
