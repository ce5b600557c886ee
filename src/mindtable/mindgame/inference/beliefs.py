"""Where the Affinities probably are, kept up event by event from one seat's views."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from mindtable.core.errors import MalformedError
from mindtable.mindgame.cardsets.cards import DARK, LIGHT
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.effects.terms import Kind
from mindtable.mindgame.engine.events import (
    AttackEvent,
    DrawEvent,
    Event,
    MeditateEvent,
    Outcome,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    StoreEvent,
    parties,
)
from mindtable.mindgame.engine.view import View

STACK = 0
# No guess at a rival's choice is ever certain, so that later sightings cannot contradict it.
_LEAST, _MOST = 0.02, 0.97
_BLUFF = 0.1


def place(seat: int, zone: str) -> int:
    """The index of a Hand or a Memory; the Inspiration Stack is `STACK`."""
    return 2 * seat + (1 if zone == "hand" else 2)


class Odds(NamedTuple):
    """By place: the Affinities expected there, in all and for each, and the Chi cards."""

    affinities: Sequence[float]
    dark: Sequence[float]
    light: Sequence[float]
    each: Sequence[Sequence[float]]
    chi: Sequence[float]
    rows: Mapping[str, Sequence[float]]
    """For each Affinity, the copies expected in each place."""

    def doubt(self, where: int) -> float:
        """The variance in which Affinities a place holds."""
        return sum(share % 1 * (1 - share % 1) for share in self.each[where])


def expected_pick(mean: float, most: int) -> float:
    """About how many Affinities one gets by picking `most` among cards that hold `mean` of them."""
    return float(mean / (1 + (mean / most) ** 3) ** (1 / 3)) if mean > 0 and most else 0.0


def guess(view: View) -> Odds:
    """The odds for a player with no memory: any unseen card is as likely as another."""
    sizes = [view.inspiration_count * 1.5]  # the stack has no Chi to dilute it
    for seat, counts in enumerate(zip(view.hand_counts, view.memory_counts, strict=True)):
        sizes += (0, 0) if seat == view.seat else counts
    share = (len(view.rules.cards.deck("affinity")) - view.held) / (sum(sizes) or 1)
    nowhere = [0.0] * len(sizes)
    out = len(view.rules.cards.deck("chi")) - view.chi_count
    chi = [size * out / (sum(view.hand_counts + view.memory_counts) or 1) for size in sizes]
    own, anywhere = view.hand + view.memory, [size / (sum(sizes) or 1) for size in sizes]
    rows = {
        card: anywhere if own.count(card) < view.rules.cards.by_id[card].copies else nowhere
        for card in view.rules.cards.affinity_ids
    }
    return Odds([size * share for size in sizes], nowhere, nowhere, [()] * len(sizes), chi, rows)


def follows(view: View, earlier: View) -> bool:
    """Whether `view` is the same seat's, later in the same game, for all that it can tell."""
    return (
        (view.seat, view.players, view.dealt) == (earlier.seat, earlier.players, earlier.dealt)
        and (view.rules is earlier.rules or view.rules == earlier.rules)
        and view.events[: len(earlier.events)] == earlier.events
    )


class Beliefs:
    """For each Affinity, how many copies are expected in each place.

    A rival's unseen choice spreads the odds; a sighting gathers them again.
    """

    def __init__(self) -> None:
        self._view: View | None = None
        self.rows: dict[str, list[float]] = {}
        self.chi: list[float] = []
        self._chi_cards: Collection[str] = ()
        self._sizes: list[int] = []
        self._seen = 0  # how many cards the pick now pending chooses among

    def update(self, view: View) -> None:
        if len(view.events) != view.moves:
            raise MalformedError('a bot needs the whole view, with an entry of "events" a move')
        if self._view and follows(view, self._view):
            start = len(self._view.events)
        else:
            start = 0
            self._deal(view)
        self._view = view
        sizes, chi = self._sizes, self.chi
        for event in view.events[start:]:
            if type(event) is MeditateEvent:  # a third of all events, so it is spared two calls
                sizes[2 * event.seat + 1] += event.count
                chi[2 * event.seat + 1] += event.count
            else:
                self._follow(event)

    def odds(self) -> Odds:
        places = list(zip(*self.rows.values(), strict=False))
        nowhere = [0.0] * len(places)
        return Odds(
            list(map(sum, places)),
            self.rows.get(DARK, nowhere),
            self.rows.get(LIGHT, nowhere),
            places,
            self.chi,
            self.rows,
        )

    def _deal(self, view: View) -> None:
        cards = view.rules.cards
        dealt = DEALT_INSPIRATION
        stack = len(cards.stacks()[1]) - dealt * view.players
        self._sizes = [stack, *[DEALT_CHI + dealt, 0] * view.players]
        self.chi = [0.0, *[float(DEALT_CHI), 0.0] * view.players]
        self._chi_cards = cards.chi
        shares = [stack, *[dealt, 0] * view.players]
        self.rows = {
            card.id: [card.copies * share / sum(shares) for share in shares]
            for card in cards.cards
            if card.id in cards.affinities
        }
        self._seen = 0
        if view.seat is not None:
            self._sight(place(view.seat, "hand"), view.dealt, DEALT_CHI + dealt)

    def _follow(self, event: Event) -> None:
        hand = 2 * event.seat + 1
        if type(event) is PickupEvent:
            self._pickup(event, hand)
            if event.outcomes:
                self._after_meditation(event.outcomes)
        elif type(event) is StoreEvent:
            if event.stored:
                self._store(hand, event.card)
            if event.outcomes:
                self._after_meditation(event.outcomes)
        elif isinstance(event, (PlaceEvent, AttackEvent, PickEvent)):
            self._action(event, hand)
        elif isinstance(event, RevealEvent):
            self._sight(hand, event.hand, len(event.hand))
            self._sight(hand + 1, event.memory, len(event.memory))
        elif isinstance(event, DrawEvent) and event.stack == "inspiration":
            self._blind(STACK, hand, 1, (event.card,) if event.card else None)
        else:
            self._add_chi(hand, 1)

    def _after_meditation(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes:
            if outcome.do == "expire":
                self._sizes[STACK] += 1
            elif outcome.cards is not None:
                self._sight(place(outcome.owner, outcome.zone), outcome.cards, outcome.count)

    def _add_chi(self, where: int, count: int) -> None:
        self._sizes[where] += count
        chi = self.chi[where] + count
        self.chi[where] = chi if chi > 0 else 0.0

    def _pickup(self, event: PickupEvent, hand: int) -> None:
        if event.source == "being":
            self._sizes[hand] += 1
        elif event.count == 1:
            self._blind(STACK if event.source == "inspiration" else hand + 1, hand, 1, event.cards)
        else:
            self._look(STACK, event.count, event.cards)
        if event.stored:
            self._store(hand, event.store)

    def _store(self, hand: int, card: str | None) -> None:
        if card:
            self._carry(hand, hand + 1, (card,))
            return
        # Players tend to even out their Affinities, and to keep one in Hand for the discount.
        there = stored = 0.0
        for row in self.rows.values():
            there += row[hand]
            stored += row[hand + 1]
        keen = min(0.8, max(0.1, (there - stored - 0.5) / 2))
        self._spread(hand, hand + 1, 1, keen / max(there, 1.0))

    def _action(self, event: PlaceEvent | AttackEvent | PickEvent, hand: int) -> None:
        if not isinstance(event, PickEvent):
            self._sizes[hand] -= 1
            self._add_chi(hand, -len(event.pay))
            if (row := self.rows.get(event.discount or "")) and row[hand] < 1:
                self._settle(row, hand, 1)
        if isinstance(event, PlaceEvent):
            return
        for outcome in event.outcomes:
            actor, victim = parties(event, outcome)
            self._outcome(outcome, 2 * actor + 1, victim)
        if event.done and event.card:
            self._sizes[hand] += 1

    def _outcome(self, outcome: Outcome, hand: int, target: int) -> None:
        do, count, cards = outcome.do, outcome.count, outcome.cards
        if do == "see":
            self._look(place(outcome.owner, outcome.zone), count, cards)
            return
        if do in ("shuffle", "reverse", "swap", "skip"):
            return
        if do in ("name", "hit", "miss"):
            self._named(outcome, hand)
            return
        if do in ("block", "reflect", "expire"):
            self._sizes[STACK] += 1
            self._sizes[hand] -= outcome.zone == "hand"
            return
        origin = STACK if do == "keep" else place(outcome.owner, outcome.zone)
        to = {"bury": STACK, "sink": 2 * target + 2, "give": 2 * target + 1}.get(do, hand)
        if do == "draw" and outcome.zone == "inspiration":
            self._blind(STACK, 2 * outcome.owner + 1, count, cards)
        elif do == "draw":
            self._add_chi(2 * outcome.owner + 1, count)
        elif outcome.zone == "being":
            self._sizes[to] += count
        elif origin == to:
            pass
        elif cards is None and outcome.only:
            self._sorted_out(origin, to, count, outcome.only)
        elif do == "give" or (do == "bury" and 2 * target + 1 == hand):
            if cards is None:  # people part with an Affinity only to end a clash
                self._spread(origin, to, count, _LEAST)
            else:
                self._carry(origin, to, cards)
        elif not self._seen:
            self._blind(origin, to, count, cards)
        elif cards is not None:
            self._carry(origin, to, cards)
        elif count:
            there = sum(row[origin] for row in self.rows.values())
            share = self._seen / max(self._sizes[origin], self._seen)
            got = expected_pick(there * share, count)
            self._spread(origin, to, count, got / there if there else share)
        self._add_chi(STACK, -outcome.chi)
        self._seen = 0

    def _named(self, outcome: Outcome, hand: int) -> None:
        if outcome.do == "hit":
            self._carry(place(outcome.owner, outcome.zone), hand, outcome.cards or ())
            return
        if outcome.do == "name" and outcome.by is not None:
            return  # chance chose those names
        # Who names an Affinity seldom holds it, but may be bluffing.
        left, where = _BLUFF * (outcome.do == "name"), 2 * outcome.owner + 1
        for row in filter(None, map(self.rows.get, outcome.cards or ())):
            if (there := row[where] + row[where + 1]) < 1e-9:
                continue
            if (total := sum(row)) - there > 1e-9:
                row[where] *= left
                row[where + 1] *= left
                scale = total / sum(row)
                row[:] = [share * scale for share in row]
            elif not left:
                self._settle(row, where, 0.0)
                self._settle(row, where + 1, 0.0)

    def _sorted_out(self, origin: int, to: int, count: int, kind: Kind) -> None:
        """Unseen cards of a known kind move."""
        if kind == "affinity":
            there = sum(row[origin] for row in self.rows.values())
            if 0 < there < count:
                for row in self.rows.values():
                    if 0 < row[origin] < _MOST:
                        self._settle(row, origin, min(_MOST, row[origin] * count / there))
            self._spread(origin, to, count, count / max(there, count, 1), chi=0.0)
        else:
            self._spread(origin, to, count, 0.0, chi=count * (kind == "chi"))

    def _look(self, where: int, count: int, cards: Sequence[str] | None) -> None:
        self._seen = count
        if cards is not None:
            self._sight(where, cards, self._sizes[where])

    def _blind(self, origin: int, to: int, count: int, cards: Sequence[str] | None) -> None:
        if cards is not None:
            self._sight(origin, cards, self._sizes[origin])
            self._carry(origin, to, cards)
        elif count:
            self._spread(origin, to, count, count / max(self._sizes[origin], count))

    def _spread(
        self, origin: int, to: int, count: int, share: float, chi: float | None = None
    ) -> None:
        """Unseen cards move, and each Affinity that was there goes with chance `share`."""
        if not count:
            return
        if chi is None:
            chi = count * min(1.0, self.chi[origin] / max(self._sizes[origin], 1))
        self.chi[origin] = max(0.0, self.chi[origin] - chi)
        self.chi[to] += chi
        share = 1.0 if count >= self._sizes[origin] else min(_MOST, max(share, 1e-3))
        for row in self.rows.values():
            if moved := row[origin] * share:
                row[origin] -= moved
                row[to] += moved
        self._sizes[origin] -= count
        self._sizes[to] += count

    def _carry(self, origin: int, to: int, cards: Sequence[str]) -> None:
        """Known cards move."""
        for card in cards:
            if row := self.rows.get(card):
                if row[origin] < 1:
                    self._settle(row, origin, 1)
                row[origin] -= 1
                row[to] += 1
            elif card in self._chi_cards:
                self.chi[origin] = max(0.0, self.chi[origin] - 1)
                self.chi[to] += 1
        self._sizes[origin] -= len(cards)
        self._sizes[to] += len(cards)

    def _sight(self, where: int, cards: Sequence[str], size: int) -> None:
        """`cards` are seen among the `size` cards in a place."""
        unseen = max(0.0, 1 - len(cards) / size) if size > 0 else 0.0
        self.chi[where] = self.chi[where] * unseen + sum(map(self._chi_cards.__contains__, cards))
        for card, row in self.rows.items():
            there = row[where]
            if card in cards:
                found = cards.count(card)
                if there != found or sum(row) != found:  # or it was sure already
                    self._settle(row, where, max(found, there) if unseen else found)
            elif there:
                total = sum(row)
                left = total - there * (1 - unseen)
                self._settle(row, where, there * unseen * total / left if left > 1e-9 else 0.0)

    def _settle(self, row: list[float], where: int, amount: float) -> None:
        """Fix one place's share of an Affinity, and scale the other places to fit."""
        total = sum(row)
        if total <= amount:
            row[:] = [0.0] * len(row)
        else:
            row[where] = 0.0
            if (elsewhere := sum(row)) < 1e-9:
                row[:] = [float(size > 0) for size in self._sizes]
                row[where] = 0.0
                elsewhere = sum(row) or 1
            scale = (total - amount) / elsewhere
            row[:] = [share * scale for share in row]
        row[where] = amount
