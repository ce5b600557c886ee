"""Decks to print, and to load into Tabletop Simulator.

A game with cards of its own draws them with these tools, as its rulebook's `deck`. This module
loads no drawing library until a deck is made.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.parts import PrintedDeck
from mindtable.core.reading import keyword
from mindtable.games import AnyRulebook, rulebook

if TYPE_CHECKING:
    from mindtable.printing.deck import Deck

PAPERS = ("a4", "letter")


class PrintOrder(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    cards: Any = None
    """A built-in set's name, the text of a designer's file, or a set as data."""
    paper: str = "a4"
    ink_saving: bool = False
    backs: bool = True
    tabletop: bool = False
    """A ZIP of card sheets for Tabletop Simulator, in place of a PDF."""


def checked(order: PrintOrder) -> PrintOrder:
    """The order with its keywords spelt one way. Quick: it does not read `cards`."""
    book = rulebook(order.game)
    _deck_part(book)
    paper = keyword(order.paper, PAPERS, "paper")
    backs = order.backs or order.tabletop  # which always has one
    return msgspec.structs.replace(order, game=book.name, paper=paper, backs=backs)


def is_built_in(order: PrintOrder) -> bool:
    sets = rulebook(order.game).card_sets
    return order.cards in (None, *(sets.built_in() if sets else ()))


def deck_for(order: PrintOrder, photos: Mapping[str, bytes] | None = None) -> "Deck":
    deck: Deck = _deck_part(rulebook(checked(order).game)).make(order.cards, photos or {})
    return deck


def make(
    order: PrintOrder, deck: "Deck | None" = None, photos: Mapping[str, bytes] | None = None
) -> bytes:
    """The file that `order` asks for. `deck` stands in for the whole of the game's own.

    `photos` has the JPEG for each card's `photo`. A card whose own is not there shows its emblem.
    """
    order = checked(order)
    deck = deck or deck_for(order, photos)
    if order.tabletop:
        from mindtable.printing.tabletop import bundle

        return bundle(deck, order)
    from mindtable.printing.sheets import document

    return document(deck, order)


def _deck_part(book: AnyRulebook) -> PrintedDeck:
    if book.deck is None:
        raise MalformedError(
            f"{book.title} is played with an ordinary deck of cards, so there is nothing to print"
        )
    return book.deck
