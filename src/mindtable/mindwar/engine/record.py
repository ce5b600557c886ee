"""The record of a Mind War game, and how one is read."""

from os import PathLike
from typing import Any

import msgspec

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import convert, most_repeated
from mindtable.core.record import BaseRecord, load_envelope, numbered, read_particulars
from mindtable.core.rulebook import read_seat
from mindtable.mindwar.engine.cards import card_name
from mindtable.mindwar.engine.moves import Move, read_card, read_move
from mindtable.mindwar.engine.rules import Rules, check_table, deck_of, hand_sizes, read_rules


class Record(BaseRecord, frozen=True, kw_only=True):
    """The deal, the coin and the moves: enough to replay a game with no random generator."""

    game: str = "mind-war"
    rules: Rules
    deal: tuple[tuple[str, ...], ...]
    toss: int
    moves: tuple[Move, ...]


class _Outline(msgspec.Struct):
    deal: list[Any]
    toss: int
    moves: list[Any]


def load(path: str | PathLike[str]) -> Record:
    """Read a record file. Whether its moves are legal shows when it is replayed."""
    return read_record(load_envelope(path))


def read_record(fields: dict[str, Any]) -> Record:
    rules = read_rules(fields["game"], fields.get("rules"), in_record=True)
    outline = convert(fields, _Outline)
    deal = read_deal(outline.deal, rules, outline.toss)
    return Record(
        rules=rules,
        **read_particulars(fields, len(deal)),
        deal=deal,
        toss=outline.toss,
        moves=numbered(outline.moves, read_move),
    )


def read_deal(raw: object, rules: Rules, toss: int) -> tuple[tuple[str, ...], ...]:
    """Hands that share out the whole deck, as evenly as it goes."""
    with located("deal"):
        hands = convert(raw, list[list[Any]])
        check_table(len(hands), rules)
    deck, first = deck_of(rules), 0
    if uneven := len(deck.cards) % len(hands):
        with located("toss"):
            first = read_seat(toss, len(hands), MalformedError)
    with located("deal"):
        for seat, size in enumerate(hand_sizes(rules, len(hands), first)):
            if len(hands[seat]) != size:
                due = f"a deal from seat {first} gives it" if uneven else "each gets"
                raise MalformedError(f"seat {seat} has {len(hands[seat])} cards, but {due} {size}")
        deal = tuple(tuple(map(read_card, hand)) for hand in hands)
        dealt = [card for hand in deal for card in hand]
        if strays := set(dealt).difference(deck.cards):
            raise MalformedError(f"the {card_name(min(strays))} is not in this game's deck")
        if missing := set(deck.cards).difference(dealt):
            raise MalformedError(
                f"the {card_name(most_repeated(dealt))} is dealt twice, "
                f"and the {card_name(min(missing))} not at all"
            )
    return deal
