"""The record of a Mind Game, and how one is read."""

from collections import Counter
from os import PathLike
from typing import Any

import msgspec

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import convert, fold, keyword, plain, quote
from mindtable.core.record import BaseRecord, load_envelope, numbered, read_particulars
from mindtable.core.rulebook import check_players
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS, CardSet
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.cardsets.reading import EDITIONS, built_in
from mindtable.mindgame.engine.moves import MAX_LISTED_CARDS, Move, read_recorded_move
from mindtable.mindgame.engine.rules import Rules, read_rules


class Deal(msgspec.Struct, frozen=True, kw_only=True):
    """Both stacks as shuffled, top first, before any card is drawn."""

    players: int
    first: int
    chi: tuple[str, ...]
    inspiration: tuple[str, ...]

    def __post_init__(self) -> None:
        for name in ("players", "first"):
            msgspec.structs.force_setattr(self, name, plain(getattr(self, name)))


class Record(BaseRecord, frozen=True, kw_only=True):
    """The card set, the deal and the moves: enough to replay a game with no random generator."""

    game: str = "mind-game"
    rules: Rules
    deal: Deal
    moves: tuple[Move, ...]


class _Outline(msgspec.Struct):
    deal: Deal
    moves: list[Any]


def load(path: str | PathLike[str]) -> Record:
    """Read a record file. Whether its moves are legal shows when it is replayed."""
    return read_record(load_envelope(path))


def read_record(fields: dict[str, Any]) -> Record:
    keyword(fields["game"], ["mind-game"], "game")
    outline = convert(fields, _Outline)
    rules = read_rules(fields.get("rules"), default_set="classic")  # the format fixes this
    chi, inspiration = (
        tuple(fold(card[:200]) for card in stack[: MAX_LISTED_CARDS + 1])
        for stack in (outline.deal.chi, outline.deal.inspiration)
    )
    deal = msgspec.structs.replace(outline.deal, chi=chi, inspiration=inspiration)
    rules = _as_dealt(rules, fields.get("rules") or {}, deal)
    check_deal(deal, rules.cards)
    return Record(
        rules=rules,
        **read_particulars(fields, deal.players),
        deal=deal,
        moves=numbered(outline.moves, read_recorded_move),
    )


def _as_dealt(rules: Rules, written: dict[str, Any], deal: Deal) -> Rules:
    """A record that only names a built-in set means the edition whose cards it deals."""
    name = next((value for key, value in written.items() if fold(key) == "cards"), None)
    for edition in EDITIONS.get(fold(name[:200]), ()) if isinstance(name, str) else ():
        if Counter(deal.inspiration) == Counter(built_in(edition).stacks()[1]):
            return msgspec.structs.replace(rules, cards=built_in(edition))
    return rules


def check_deal(deal: Deal, cards: CardSet) -> None:
    check_players(deal.players, PLAYER_COUNTS, "Mind Game")
    check_playable(cards, deal.players)
    with located("deal"):
        if type(deal.first) is not int or not 0 <= deal.first < deal.players:
            raise MalformedError(f'"first" must be a seat from 0 to {deal.players - 1}')
        for name, stack in zip(("chi", "inspiration"), cards.stacks(), strict=True):
            dealt, due = Counter(getattr(deal, name)), Counter(stack)
            for card in dealt | due if dict(dealt) != dict(due) else ():
                if dealt[card] != due[card]:
                    raise MalformedError(
                        f'"{name}" has {dealt[card]} of {quote(card)}, but the set has {due[card]}'
                    )
