"""The record of a Mind War game, and how one is read."""

from os import PathLike
from typing import Any

import msgspec

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import convert, keyword, most_repeated, read_file
from mindtable.core.record import MAX_RECORD_BYTES, BaseRecord, numbered, read_envelope, seat_names
from mindtable.core.rulebook import check_players
from mindtable.mindwar.cards import CARDS, PLAYER_COUNTS, card_name
from mindtable.mindwar.moves import Move, read_card, read_move
from mindtable.mindwar.rules import Rules, read_rules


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
    return read_record(read_envelope(read_file(path, MAX_RECORD_BYTES)))


def read_record(fields: dict[str, Any]) -> Record:
    keyword(fields["game"], ["mind-war"], "game")
    outline = convert(fields, _Outline)
    rules = read_rules(fields.get("rules"))
    deal = read_deal(outline.deal)
    return Record(
        rules=rules,
        names=seat_names(fields.get("names"), len(deal)),
        deal=deal,
        toss=outline.toss,
        moves=numbered(outline.moves, read_move),
    )


def read_deal(raw: object) -> tuple[tuple[str, ...], ...]:
    """Hands that share out the whole deck evenly."""
    with located("deal"):
        hands = convert(raw, list[list[Any]])
        check_players(len(hands), PLAYER_COUNTS, "Mind War")
        size = len(CARDS) // len(hands)
        for seat, hand in enumerate(hands):
            if len(hand) != size:
                raise MalformedError(f"seat {seat} has {len(hand)} cards, but each gets {size}")
        deal = tuple(tuple(map(read_card, hand)) for hand in hands)
        dealt = [card for hand in deal for card in hand]
        if missing := set(CARDS).difference(dealt):
            raise MalformedError(
                f"the {card_name(most_repeated(dealt))} is dealt twice, "
                f"and the {card_name(min(missing))} not at all"
            )
    return deal
