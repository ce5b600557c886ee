"""From the engine's card sets, positions and moves to records."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, get_args

import numpy as np
from msgspec import UNSET as UNSAID

from mindtable.mindgame.bots.search.rules import words
from mindtable.mindgame.bots.search.rules.layout import (
    CARD,
    DECK,
    MOVE,
    NOTHING,
    ORDER,
    TRAITS,
    UNSET,
    Record,
    blank,
)
from mindtable.mindgame.bots.search.rules.piles import put
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    AttackCard,
    Card,
    CardSet,
    affinities_needed,
)
from mindtable.mindgame.effects.conditions import CONDITIONS, Comparison
from mindtable.mindgame.effects.terms import Kind
from mindtable.mindgame.engine.costs import opens_with_own_pick
from mindtable.mindgame.engine.moves import Attack, Move, Pick
from mindtable.mindgame.engine.pending import Task
from mindtable.mindgame.engine.view import View

_ALWAYS = Comparison(0, 0, denied=True)


def _code(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_code, value))
    return words.CODES[value] if isinstance(value, str) else value or 0


def _row(layout: np.dtype[Any], part: object, **given: object) -> Any:
    """The part's attribute for each of the layout's fields, unless that is given."""
    names = layout.names or ()
    return _code(tuple(given[it] if it in given else getattr(part, it, 0) for it in names))


@lru_cache(maxsize=16)
def numbers(cards: CardSet) -> dict[str | None, int]:
    return {None: NOTHING, **{card.id: number for number, card in enumerate(cards.cards)}}


def _card(card: Card) -> Any:
    facts: dict[str, object] = {"pole": (card.id == DARK) - (card.id == LIGHT), "test": _ALWAYS}
    if isinstance(card, AttackCard):
        facts |= {f"on_{zone}": zone in card.reaches for zone in ("hand", "memory")}
        facts["aloud"] = card.target == "all" and opens_with_own_pick(card, None)
        facts["test"] = CONDITIONS[card.when].test if card.when else _ALWAYS
    return _row(CARD, card, **facts)


@lru_cache(maxsize=16)
def deck_of(cards: CardSet, players: int) -> Record:
    deck, number, orders = blank(DECK)[0], numbers(cards), list[Any]()
    deck["players"], deck["needed"] = players, affinities_needed(players)
    deck["cues"] = sum(1 << -words.CODES[cue] for cue in cards.cues)
    deck["lays_bare"] = cards.lays_bare
    deck["cards"][: len(cards.cards)] = [*map(_card, cards.cards)]
    for card, value in cards.chi.items():
        deck["coins"][value] = number[card]
    for kind in get_args(Kind):
        row, listed = -words.CODES[kind], [number[card] for card in cards.of_kind[kind]]
        deck["kinds"][row], deck["of_kind"][row, : len(listed)] = len(listed), listed
    for being, traits in cards.traits.items():
        deck["traits"][number[being]] = _row(TRAITS, traits)
    for card, scripts in cards.scripts.items():
        for cue, script in scripts.items():
            deck["scripts"][number[card], -words.CODES[cue]] = len(orders), len(script)
            orders += [_row(ORDER, order, test=order.test or _ALWAYS) for order in script]
    deck["orders"][: len(orders)] = orders
    return deck


def _seat(seat: int | None) -> int:
    return UNSET if seat is None else seat


def _task(task: Task, layout: np.dtype[Any], card: int) -> Any:
    seats = {"placer": _seat(task.placer), "chosen": _seat(task.chosen)}
    return _row(layout, task, card=card, victims=sum(1 << it for it in task.victims), **seats)


def pack_table(table: Record, view: View, piles: Iterable[Iterable[str]]) -> None:
    """Fills a blank table with what a view shows, and with those cards in each place."""
    number, players = numbers(view.rules.cards), view.players
    deck = deck_of(view.rules.cards, players)
    for place, pile in enumerate(piles):
        for card in pile:
            put(deck, table, place, number[card], False)
    for name in ("first", "mover", "turn", "phase", "round", "extra_turn"):
        table[name] = _code(getattr(view, name))
    table["round_limit"], table["winner"], table["answered"] = view.rules.round_limit, UNSET, UNSET
    table["beings"][:players] = [number[being] for being in view.beings]
    table["placers"][:players], table["owed"][:players] = [*map(_seat, view.placers)], view.owed
    if question := view.question:
        tasks = [_task(it, table["agenda"].dtype, number[it.card]) for it in question.agenda]
        table["agenda"][: len(tasks)], table["depth"] = tasks, len(tasks)
        table["found"][: len(view.seen)] = [number[card] for card in view.seen]
        table["seen"], table["acts"] = len(view.seen), question.acts


def pack_moves(view: View, moves: Iterable[Move]) -> Record:
    cards, moves = view.rules.cards, list(moves)
    packed, number = blank(MOVE, len(moves)), numbers(cards)
    for row, move in zip(packed, moves, strict=True):
        row["type"] = _code(move.__struct_config__.tag)
        row["source"] = _code(getattr(move, "source", None) or getattr(move, "stack", None))
        row["card"] = number[getattr(move, "card", None) or getattr(move, "store", None)]
        row["shown"], row["picks"] = number[getattr(move, "discount", None)], UNSET
        lists = {"pay": [number[card] for card in getattr(move, "pay", ())]}
        if isinstance(move, Pick):
            seats = [] if move.target is UNSAID else [move.target]
            lists["pick"] = seats or [number[card] for card in move.cards]
        else:
            row["target"] = getattr(move, "target", 0)
        if isinstance(move, Attack):
            theirs = None if move.target == move.seat else cards.traits[view.beings[move.target]]
            if opens_with_own_pick(cards.attacks[move.card], theirs):
                lists["pick"] = [number[card] for card in move.pick]
        for name, listed in lists.items():
            row[name][: len(listed)], row[f"{name}s"] = listed, len(listed)
    return packed
