"""What each card and each Being is worth to one seat in one position, in Affinities."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

from mindtable.mindgame.bots.worth import (
    CHI,
    Holder,
    Profile,
    being_worth,
    deeds,
    fleeting,
    profiles,
)
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, clashes
from mindtable.mindgame.effects.triggers import Cue
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import STACK, Odds

_CLASH = -0.5  # the worth of Dark to a player with Light
_FLEETING = 0.7  # what a Being that soon leaves is worth, beside one that stays

T = TypeVar("T")


class Lazy(Generic[T]):
    """`cached_property`, whose lock in Python 3.11 costs more than most of what is kept here."""

    def __init__(self, method: Callable[[Any], T]) -> None:
        self._method, self._name = method, method.__name__

    def __get__(self, it: object, owner: type) -> T:
        value = it.__dict__[self._name] = self._method(it)
        return value


class Appraisal:
    """`vigilance` is how much more it matters to rob a rival who is close to winning."""

    def __init__(self, view: View, seat: int, odds: Odds, vigilance: float = 1.0) -> None:
        self.view, self.seat, self.odds = view, seat, odds
        self._cards = view.rules.cards
        self._profiles = profiles(self._cards, view.players)
        self._fleeting = fleeting(self._cards, view.players)
        self._vigilance = vigilance
        self._traits = self._cards.traits[view.beings[seat]]
        self._own = view.hand + view.memory
        self._need = view.needs[seat]
        self._uses: dict[str, float] = {}

    # The players

    @Lazy
    def _stakes(self) -> list[float]:
        """For each seat, what it is worth to cost them one Affinity."""
        there, base = self.odds.affinities, 0.6 / (self.view.players - 1)
        stakes = [
            base + self._vigilance * min(1.0, (there[2 * it + 1] + there[2 * it + 2]) / need) ** 4
            for it, need in enumerate(self.view.needs)
        ]
        stakes[self.seat] = -1.0
        return stakes

    @Lazy
    def _luck(self) -> float:
        """The chance that an Inspiration card is an Affinity."""
        count = self.view.inspiration_count
        return min(1.0, self.odds.affinities[STACK] / count) if count else 0.0

    @Lazy
    def _arms(self) -> tuple[float, float]:
        """The power of my best Attack on a Hand, and on a Memory."""
        hand = memory = 0.0
        for power, on_hand, on_memory, _, _ in self._attacks:
            if on_hand and power > hand:
                hand = power
            if on_memory and power > memory:
                memory = power
        return hand, memory

    @Lazy
    def _attacks(self) -> list[Profile]:
        return list(filter(None, map(self._profiles.get, self.view.hand)))

    def _holder(self, seat: int) -> Holder:
        view, there = self.view, self.odds.affinities
        stored = there[2 * seat + 2]
        held, armed, partial, clash = stored + there[2 * seat + 1], 0.8, 0.4, 0.1
        if seat == self.seat:
            held, stored = view.held, sum(map(self._cards.affinities.__contains__, view.memory))
            armed = min(1.0, 0.2 + max(self._arms))
            partial = any(map(attrgetter("partial"), self._attacks))
            if held > 1 and clashes(self._own):
                clash = 0.4 + 3 * min(1.0, held / self._need) ** 3
        luck = self._luck * min(2.0, view.inspiration_count / view.players / 3)
        exposure = held * (0.25 + 0.6 * held / view.needed)
        return Holder(exposure, stored / held if held else 0.5, armed, partial, luck, clash)

    @Lazy
    def _me(self) -> Holder:
        return self._holder(self.seat)

    # Beings

    @Lazy
    def _my_being(self) -> float:
        return self.being(self.view.beings[self.seat], self.seat, self.view.placers[self.seat])

    def being(self, being: str | None, seat: int, placer: int | None = None) -> float:
        """What it is worth to me that this Being, placed by me or by `placer`, is before a seat."""
        if being is None:
            return 0.0
        traits = self._cards.traits[being]
        if seat == self.seat:
            worth = being_worth(traits, self._me)
        else:
            worth = -being_worth(traits, self._holder(seat)) * self._stakes[seat]
        if not traits.scripts:
            return worth
        worth *= _FLEETING if being in self._fleeting else 1
        return worth + self._deeds(being, seat, placer)

    def _deeds(self, being: str, seat: int, placer: int | None, cue: Cue | None = None) -> float:
        """What a Being's triggers are worth: each time for that `cue`, or else in all."""
        players, placer = self.view.players, self.seat if placer is None else placer
        found = deeds(self._cards, players, being, (placer - seat) % players)
        if not (gains := found.each_time.get(cue) if cue else found.in_all):
            return 0.0
        return -sum([gains[it - seat] * stake for it, stake in enumerate(self._stakes)])

    # Cards

    @Lazy
    def _purse(self) -> int:
        chi = self._cards.chi
        return sum([chi[card] for card in self.view.hand if card in chi])

    @Lazy
    def _chi_price(self) -> float:
        """What one Chi is worth to me: less, the more I have."""
        scarcity = 1 if self.view.chi_count > self.view.players else 1 + max(self._arms)
        return scarcity * CHI * 8 / (4 + self._purse)

    @Lazy
    def spare(self) -> str | None:
        """Which of Dark and Light to shed, if I hold both."""
        if not self.view.clash:
            return None
        return DARK if DARK in self.view.hand or LIGHT not in self.view.hand else LIGHT

    def gain(self, card: str, also: Sequence[str] = ()) -> float:
        """What it is worth to get a card, along with the cards `also`."""
        cards = self._cards
        if card in cards.affinities:
            rival = LIGHT if card == DARK else DARK if card == LIGHT else None
            is_clash = rival in self._own or rival in also
            return _CLASH if is_clash and not self._traits.no_clash else 1.0
        if card in cards.chi:
            return 0.01 + cards.chi[card] * self._chi_price
        return self._use(card) * (0.25 if card in self._own or card in also else 1)

    def loss(self, card: str) -> float:
        """What it costs to part with a card."""
        if card == self.spare:
            # Held back, it is one that no rival can use: it must go when a win is in sight.
            return -0.4 - 3 * min(1.0, (self.view.held - 1) / self._need) ** 3
        if card in self._cards.affinities:
            return 1.0
        if card in self._cards.chi:
            return self.gain(card)
        return self._use(card) * (0.25 if self._own.count(card) > 1 else 1)

    def _use(self, card: str) -> float:
        if (use := self._uses.get(card)) is None:
            use = self._uses[card] = self._work_out_use(card)
        return use

    def _work_out_use(self, card: str) -> float:
        profile = self._profiles.get(card)
        if profile is None:
            return min(0.6, 0.03 + 0.4 * max(0.0, self.being(card, self.seat) - self._my_being))
        if profile.sheds and self.view.clash:
            return 0.9
        best = self._arms[0] if profile.hand else self._arms[1]
        return min(0.8, 0.04 + profile.power * (0.4 if profile.power >= best else 0.1))

    def _harm(self, card: str) -> float:
        """What a rival loses with a card."""
        if profile := self._profiles.get(card):
            return 0.02 + 0.25 * profile.power
        return 1.0 if card in self._cards.affinities else 0.02 + CHI * self._cards.chi.get(card, 0)

    def _recalling(self, card: str) -> float:
        """What it is worth to have a card in my Hand rather than my Memory."""
        affinities = self._cards.affinities
        if card not in affinities:
            return self.loss(card) - 0.05
        if self.view.clash and card in (DARK, LIGHT):
            return 0.0 if self.spare in self.view.hand else 0.6
        return -0.02 if affinities.intersection(self.view.hand) else 0.3

    def _to_hide(self, hand: Sequence[str], memory: Sequence[str]) -> str | None:
        """Split the Affinities, so that no one theft takes them all, but keep one for discounts."""
        affinities, traits = self._cards.affinities, self._traits
        in_hand = [card for card in hand if card in affinities and card != self.spare]
        if len(in_hand) < 2:
            return None
        safer = traits.guard_memory - traits.guard_hand
        safer += (traits.sealed == "memory") - (traits.sealed == "hand")
        safer += (traits.face_up == "hand") - (traits.face_up == "memory")
        if len(in_hand) - sum(card in affinities for card in memory) + 9 * safer < 2:
            return None
        plain = [card for card in in_hand if card not in (DARK, LIGHT)]
        return max(plain or in_hand, key=lambda card: card != self.view.last_shown)
