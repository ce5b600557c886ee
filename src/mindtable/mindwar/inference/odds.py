"""Exact odds: every deal that agrees with a seat's view counts once."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Literal, NamedTuple, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.parts import on_demand
from mindtable.core.reading import quote, whole_number
from mindtable.core.rulebook import read_seat
from mindtable.mindwar.engine.cards import (
    BIT,
    FIRST_CARDS,
    HOUSE_CARDS,
    HOUSE_OF,
    card_name,
    house_name,
    mask_of,
)
from mindtable.mindwar.engine.game import Game, redealt, retold
from mindtable.mindwar.engine.legal import opponents_with_cards
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Lead, Sneak, read_card, read_house
from mindtable.mindwar.engine.rules import deck_of, preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference import budget
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.counting import Tally, count_deals, draw_deals
from mindtable.mindwar.inference.layouts import count_layouts

MAX_SAMPLES = 1_000_000
_ROUNDS, _AT_ONCE = 2000, 1000


class Naming(NamedTuple):
    """A holder for each card of a House, and the chance that all six are right."""

    chance: float
    holders: dict[str, int]


class ReportedNaming(TypedDict):
    chance: float
    holders: dict[str, int]


class OddsReport(TypedDict):
    cards: dict[str, tuple[float, ...]]
    claim: dict[str, float]
    sneak: dict[str, ReportedNaming]
    split: dict[str, ReportedNaming]
    approximate: NotRequired[Literal[True]]


def _reported(namings: dict[str, Naming]) -> dict[str, ReportedNaming]:
    return {house: {"chance": it.chance, "holders": it.holders} for house, it in namings.items()}


class _Layouts(NamedTuple):
    any: float
    likeliest: float
    holders: list[int]
    """Of the likeliest. Only those of unseen cards mean anything."""


class _Unknown(NamedTuple):
    """The cards that a seat has not seen, and all that it knows of them."""

    cards: int
    rooms: tuple[int, ...]
    may: tuple[int, ...]
    shown: tuple[int, ...]


class Odds:
    """The odds for the seat of a full view, in the Houses still in play.

    Given the `earlier` odds of the same game, only new events are read, and nothing is counted
    again if they told nothing about the unseen cards.
    """

    _tally: Tally
    _left_out: list[budget.Clue]
    _unseen_chances: list[list[float]]

    def __init__(self, view: View, earlier: "Odds | None" = None) -> None:
        if not isinstance(view, View):
            raise MalformedError(f"expected a Mind War view, not {quote(view)}")
        if view.seat is None:
            raise MalformedError("odds need the view of a seat")
        self._view, self._seat, self._deck = view, view.seat, deck_of(view.rules)
        self._houses = [house for house in self._deck.houses if house not in view.houses]
        self._clues: Clues = _clues(view, earlier)
        self._seen, unknown = self._sort_cards()
        self._unknown: _Unknown = unknown
        if earlier is not None and earlier._unknown == unknown:
            self._tally, self._unseen_chances = earlier._tally, earlier._unseen_chances
            self._left_out = earlier._left_out
        else:
            self._count()

    def __repr__(self) -> str:
        unseen = self._unknown.cards.bit_count()
        return f"<Odds for seat {self._seat} after move {len(self._view.events)}: {unseen} unseen>"

    def _repr_html_(self) -> str:
        return str(on_demand("mindwar.art.notebook:of_odds")(self._view, self.cards))

    def _sort_cards(self) -> tuple[list[int], _Unknown]:
        view, clues = self._view, self._clues
        in_play = sum([self._deck.house_masks[house] for house in self._houses])
        hand = mask_of(view.hand)
        unseen, open_cards = in_play & ~hand & ~clues.moved, in_play & ~hand & clues.moved
        seen = [may & open_cards for may in clues.may]
        seen[self._seat] = hand
        shown = [houses & unseen for houses in clues.shown]
        shown[self._seat] = 0
        rooms = [count - cards.bit_count() for count, cards in zip(view.counts, seen, strict=True)]
        if sum(rooms) != unseen.bit_count() or min(rooms) < 0:
            raise MalformedError("no deal agrees with this view: check its hand sizes and events")
        may = [cards & unseen for cards in clues.may]
        return seen, _Unknown(unseen, tuple(rooms), tuple(may), tuple(shown))

    def _count(self) -> None:
        rooms, may, shown = np.array(self._unknown[1:], np.int64)
        plan, self._left_out = budget.plan_within_budget(self._unknown.cards, rooms, may, shown)
        tally, deals = count_deals(plan, rooms)
        if not tally.backward[0]:
            raise MalformedError("no deal agrees with this view: its events contradict each other")
        self._tally = tally
        # Dividing by each card's own sum makes a certainty exactly 1.
        totals = np.maximum(deals.sum(axis=1, keepdims=True), 0.5)
        self._unseen_chances = (deals / totals).tolist()

    @property
    def exact(self) -> bool:
        """False if counting would take too much memory. A chance of 0 or 1 is still certain."""
        return not self._left_out

    @cached_property
    def cards(self) -> dict[str, tuple[float, ...]]:
        """For each card, each seat's chance of holding it now."""
        rows = zip(self._deck.cards, self._unseen_chances, strict=False)
        won = self._view.houses
        chances = {card: tuple(row) for card, row in rows if HOUSE_OF[card] not in won}
        for seat, cards in enumerate(self._seen):
            if cards:
                certain = (0.0,) * seat + (1.0,) + (0.0,) * (len(self._seen) - seat - 1)
                chances.update(dict.fromkeys(self._deck.cards_in(cards), certain))
        return chances

    @cached_property
    def claim(self) -> dict[str, float]:
        """For each House, the chance that the seat's team holds all six."""
        team = _seat_mask(range(self._seat % 2, self._view.players, 2))
        return {house: it.any for house, it in self._layouts(self._houses, [team] * 6).items()}

    @cached_property
    def sneak(self) -> dict[str, Naming]:
        """For each House that the opponents may hold whole, their likeliest layout."""
        return self._namings(opponents_with_cards(self._seat, self._view.counts))

    @cached_property
    def split(self) -> dict[str, Naming]:
        """For each House that the seat's team may hold whole, its likeliest layout."""
        return self._namings(opponents_with_cards(self._seat + 1, self._view.counts))

    def chance(self, move: Ask | Claim | Sneak) -> float:
        """The chance that an ask would hit, or that a declaration would be right."""
        if isinstance(move, Ask):
            return self.together({move.card: [move.target]})
        if not isinstance(move, Claim | Sneak):
            raise MalformedError(f"only an Ask, Claim or Sneak has a chance, not {quote(move)}")
        cards = HOUSE_CARDS[read_house(move.house)]
        if move.holders is None:
            team = range(move.seat % 2, self._view.players, 2)
            return self.together(dict.fromkeys(cards, team))
        if set(move.holders) != set(cards):
            raise MalformedError(f'"holders" must place the six cards of {house_name(move.house)}')
        return self.together({card: [seat] for card, seat in move.holders.items()})

    def together(self, places: Mapping[str, Collection[int]]) -> float:
        """The chance that each of these cards of one House is with one of its seats."""
        players = self._view.players
        masks = {
            read_card(card): _seat_mask(
                [read_seat(seat, players, MalformedError) for seat in seats]
            )
            for card, seats in places.items()
        }
        houses = {HOUSE_OF[card] for card in masks}
        if len(houses) != 1:
            raise MalformedError("name one or more cards, all of one House")
        if (house := houses.pop()) not in self._houses:
            raise MalformedError(f"the {card_name(min(masks))} is not in play")
        if len(masks) == 1:
            ((card, seats),) = masks.items()
            return sum(chance for seat, chance in enumerate(self.cards[card]) if seats >> seat & 1)
        among = [masks.get(card, 255) for card in HOUSE_CARDS[house]]
        return self._layouts([house], among)[house].any

    def sample(self, count: int, seed: int | None = None) -> NDArray[np.int8]:
        """For each of `count` deals, drawn evenly: who holds each card now, or -1 if nobody."""
        count = whole_number(count, "the number of deals", 0, MAX_SAMPLES)
        try:
            chance = np.random.default_rng(seed)
        except (TypeError, ValueError):
            raise MalformedError(f"a seed is a whole number from 0, not {quote(seed)}") from None
        if self.exact:
            return self._draw(count, chance)
        # Those that agree with the clues left out are drawn evenly too.
        kept = [self._draw(0, chance)]
        for _ in range(_ROUNDS):
            if sum(map(len, kept)) >= count:
                return np.concatenate(kept)[:count]
            deals = self._draw(max(_AT_ONCE, count // 10), chance)
            for seat, cards in self._left_out:
                columns = [at for at in range(deals.shape[1]) if cards >> at & 1]
                deals = deals[(deals[:, columns] == seat).any(axis=1)]
            kept.append(deals)
        raise MalformedError("too few deals agree with this view to draw that many")

    @cached_property
    def _placed(self) -> NDArray[np.int8]:
        return np.array([[self._holder(card) for card in self._deck.cards]], np.int8)

    def _draw(self, count: int, chance: np.random.Generator) -> NDArray[np.int8]:
        holders = self._placed.repeat(count, axis=0)
        draw_deals(self._tally, chance.random((count, self._unknown.cards.bit_count())), holders)
        return holders

    def imagine(self, seed: int | None = None) -> Game:
        """A whole game that gives the seat this very view, from a deal drawn evenly."""
        return redealt(self._model, self._unknown.cards, self.sample(1, seed)[0].tolist())

    @cached_property
    def _model(self) -> Game:
        """One game that fits. The others differ only in where the unseen cards were dealt."""
        view = self._view
        holders = dict(zip(self._deck.cards, self.sample(1, 0)[0].tolist(), strict=True))
        for event in reversed(view.events):
            if isinstance(event, AskEvent):
                if event.hit:
                    holders[event.card] = event.target
            elif not isinstance(event, Lead):
                holders.update(event.revealed)
        deal = [[card for card in holders if holders[card] == n] for n in range(view.players)]
        try:
            return retold(deal, view)
        except MindtableError:
            raise MalformedError("no game gives this view: it needs all its events") from None

    def report(self) -> OddsReport:
        """The odds as `mindtable odds --json` gives them."""
        preset = preset_of(self._view.rules)
        sneak = self.sneak if preset.has_sneaks else {}
        split = self.split if preset.claims_name_holders else {}
        report: OddsReport = {
            "cards": self.cards,
            "claim": self.claim,
            "sneak": _reported(sneak),
            "split": _reported(split),
        }
        if not self.exact:
            report["approximate"] = True
        return report

    def _holder(self, card: str) -> int:
        return next((seat for seat, cards in enumerate(self._seen) if cards & BIT[card]), -1)

    def _namings(self, seats: Collection[int]) -> dict[str, Naming]:
        namings, layouts = {}, self._layouts(self._houses, [_seat_mask(seats)] * 6)
        for house, (_, chance, unseen) in layouts.items():
            if chance:
                holders = {
                    card: seat if self._unknown.cards & BIT[card] else self._holder(card)
                    for card, seat in zip(HOUSE_CARDS[house], unseen, strict=True)
                }
                namings[house] = Naming(chance, holders)
        return namings

    def _layouts(self, houses: list[str], among: list[int]) -> dict[str, _Layouts]:
        """`among` is a mask of seats for each rank."""
        astray = 0
        for rank, seats in enumerate(among):
            for seat, cards in enumerate(self._seen):
                if not seats >> seat & 1:
                    astray |= cards & FIRST_CARDS << rank
        found = dict.fromkeys(houses, _Layouts(0.0, 0.0, []))
        masks = self._deck.house_masks
        numbers = {h: masks[h].bit_length() // 6 - 1 for h in houses if not masks[h] & astray}
        if numbers:
            wanted = sum([1 << number for number in numbers.values()])
            chances, holders = count_layouts(self._tally, wanted, np.array(among, np.int64))
            for house, number in numbers.items():
                total, most = chances[number].tolist()
                found[house] = _Layouts(total, most, holders[number].tolist())
        return found


def _clues(view: View, earlier: Odds | None) -> Clues:
    if earlier is not None and earlier._view.players == view.players:
        heard = earlier._view.events
        if view.events[: len(heard)] == heard:
            return earlier._clues.after(view.events[len(heard) :])
    return Clues(view.players, view.events)


def _seat_mask(seats: Collection[int]) -> int:
    return sum([1 << seat for seat in set(seats)])
