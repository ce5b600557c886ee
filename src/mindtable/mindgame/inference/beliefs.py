"""Where the Affinities probably are, kept up fact by fact from one seat's views."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from mindtable.core.errors import MalformedError
from mindtable.mindgame.cardsets.cards import DARK, LIGHT
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.engine.facts import Moved, Named, Seen
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.following import CHI, OPEN, STACK, Follower, beside, place

__all__ = ["STACK", "Beliefs", "Odds", "expected_pick", "guess", "place"]

# No guess at a rival's choice is ever certain, so that later sightings cannot contradict it.
_LEAST, _MOST, _TRACE = 0.02, 0.97, 1e-3
_BLUFF = 0.1


class Odds(NamedTuple):
    """By place: the Affinities expected there, in all and for each, and the Chi cards."""

    affinities: Sequence[float]
    dark: Sequence[float]
    light: Sequence[float]
    each: Sequence[Sequence[float]]
    chi: Sequence[float]
    rows: Mapping[str, Sequence[float]]
    """For each Affinity, the copies expected in each place."""

    @classmethod
    def of(cls, rows: Mapping[str, Sequence[float]], chi: Sequence[float]) -> "Odds":
        places = list(zip(*rows.values(), strict=False))
        nowhere = [0.0] * len(places)
        dark, light = rows.get(DARK, nowhere), rows.get(LIGHT, nowhere)
        return cls(list(map(sum, places)), dark, light, places, chi, rows)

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


class Beliefs(Follower):
    """For each Affinity, how many copies are expected in each place; 0 only if there is none.

    A rival's unseen choice spreads the odds; a sighting gathers them again.
    """

    def __init__(self) -> None:
        self.rows: dict[str, list[float]] = {}
        self.chi: list[float] = []
        self._chi_cards: Collection[str] = ()

    def update(self, view: View) -> None:
        if len(view.events) != view.moves:
            raise MalformedError('a bot needs the whole view, with an entry of "events" a move')
        super().update(view)

    def odds(self) -> Odds:
        return Odds.of(self.rows, self.chi)

    def _begin(self, view: View) -> None:
        cards = view.rules.cards
        self.chi = [0.0, *[float(DEALT_CHI), 0.0] * view.players]
        self._chi_cards, self._seat = cards.chi, view.seat
        shares = [self.sizes[STACK], *[DEALT_INSPIRATION, 0] * view.players]
        total = sum(shares)
        self.rows = {
            card: [cards.by_id[card].copies * share / total for share in shares]
            for card in cards.affinity_ids
        }
        if view.seat is not None:
            self._sight(place(view.seat, "hand"), view.dealt, DEALT_CHI + DEALT_INSPIRATION)

    def _make_room(self, places: int) -> None:
        for row in (self.chi, *self.rows.values()):
            row[:] = (row + [0.0] * places)[:places]

    def _moved(self, origin: int, to: int, fact: Moved) -> None:
        if origin == CHI:
            self.chi[to] += fact.count
            return
        chi, count, cards = self.chi, fact.count, fact.cards
        if to == CHI:
            if count >= self.sizes[origin]:
                self._lacked([origin], [*self.rows])
            chi[origin] = chi[origin] - count if chi[origin] > count else 0.0
        elif cards is None:
            self._spread(origin, to, fact)
        elif OPEN not in (origin, to):
            is_own = fact.owner == self._seat and origin != STACK
            is_chosen = fact.among or fact.only or (fact.zone == "hand" and not fact.cause)
            size = self.sizes[origin]
            if count >= size or not (is_own or is_chosen):
                self._sight(origin, cards, size)
            self._carry(origin, to, cards, _TRACE if count < size else 0.0)

    def _spread(self, origin: int, to: int, fact: Moved) -> None:
        """Unseen cards move, and each Affinity that was there may be among them."""
        count, size, rows = fact.count, self.sizes[origin], self.rows.values()
        if to == STACK:
            chi = float(fact.chi)
        elif fact.only:
            chi = float(count * (fact.only == "chi"))
        else:
            chi = self.chi[origin] if count >= size else min(count, self.chi[origin] * count / size)
        if chi:
            self.chi[origin] = max(0.0, self.chi[origin] - chi)
            self.chi[to] += 0.0 if to == STACK else chi
        if count >= size:
            share = 1.0
        elif fact.among or fact.only:
            share = self._keenness(origin, to, fact)
        else:
            share = (count - fact.chi) / size
        for row in rows:
            if moved := row[origin] * share:
                row[origin] -= moved
                row[to] += moved

    def _keenness(self, origin: int, to: int, fact: Moved) -> float:
        """The chance, for each Affinity there, of being among cards that were picked out."""
        if fact.only not in (None, "affinity"):
            return 0.0
        count, there, other = fact.count - fact.chi, 0.0, 0.0
        for row in self.rows.values():
            there += row[origin]
            other += row[to]
        if fact.only:
            for row in self.rows.values():
                if there < count and 0 < row[origin] < _MOST:
                    self._settle(row, origin, min(_MOST, row[origin] / there * count))
            share = count / max(there, count, 1)
        elif fact.by != fact.owner or (fact.by, fact.to) == (fact.receiver, "hand"):
            among = fact.among / max(self.sizes[origin], fact.among)
            share = expected_pick(there * among, count) / there if there else among
        elif to == beside(origin):
            # Players tend to even out their Affinities, and to keep one in Hand for the discount.
            keen = (there - other - 0.5) / 2
            keen = 0.1 if keen < 0.1 else 0.8 if keen > 0.8 else keen
            share = count * keen / there if there > 1 else count * keen
        else:  # people part with an Affinity only to end a clash
            share = _LEAST
        return _TRACE if share < _TRACE else _MOST if share > _MOST else share

    def _carry(self, origin: int, to: int, cards: Sequence[str], left: float) -> None:
        """Known cards move. Of one that has several copies, `left` may stay behind."""
        for card in cards:
            if row := self.rows.get(card):
                self._affirm(row, origin, 1 + left * (sum(row) > 1.5))
                row[origin] -= 1
                row[to] += 1
            elif card in self._chi_cards:
                self.chi[origin] = max(0.0, self.chi[origin] - 1)
                self.chi[to] += to != STACK

    def _seen(self, where: int, cards: Sequence[str], fact: Seen) -> None:
        if fact.whole or fact.by != fact.owner:
            self._sight(where, cards, 0 if fact.whole else self.sizes[where])
            return
        for card in (
            self.rows.keys() & cards
        ):  # what a player chose to show says nothing of the rest
            self._affirm(self.rows[card], where, cards.count(card))

    def _sight(self, where: int, cards: Sequence[str], size: int) -> None:
        """These came up by chance among the `size` cards in a place, or are all of them."""
        unseen = 1 - len(cards) / size if size > len(cards) else 0.0
        self.chi[where] = self.chi[where] * unseen + sum(map(self._chi_cards.__contains__, cards))
        for card, row in self.rows.items():
            if card in cards:
                if row[where] < (found := cards.count(card)) or (row[where] > found and not unseen):
                    self._settle(row, where, found)
            elif row[where]:
                self._weigh(row, where, unseen)

    def _lacked(self, places: Sequence[int], cards: Sequence[str]) -> None:
        for row in filter(None, map(self.rows.get, cards)):
            for where in places:
                if row[where]:
                    self._weigh(row, where, 0.0)

    def _named(self, fact: Named) -> None:
        """Who names an Affinity seldom holds it, but may be bluffing."""
        for row in filter(None, map(self.rows.get, () if fact.by_chance else fact.cards)):
            for where in (place(fact.by, "hand"), place(fact.by, "memory")):
                if row[where]:
                    self._weigh(row, where, _BLUFF)

    def _weigh(self, row: list[float], where: int, factor: float) -> None:
        """Make one place less likely."""
        total, there = sum(row), row[where]
        if (left := total - there * (1 - factor)) > 1e-6:
            row[where], scale = there * factor, total / left
            row[:] = [share * scale for share in row]
        else:
            self._settle(row, where, 0.0)

    def _affirm(self, row: list[float], where: int, least: float) -> None:
        if row[where] < least:
            self._settle(row, where, least)

    def _settle(self, row: list[float], where: int, amount: float) -> None:
        """Fix one place's share of an Affinity, and scale the other places to fit."""
        copies, row[where] = round(sum(row)), 0.0
        if copies <= amount:
            row[:] = [0.0] * len(row)
        else:
            if sum(row) < 1e-99:  # only in a view that contradicts itself
                row[:] = [float(at != where) for at in range(len(row))]
            scale = (copies - amount) / sum(row)
            row[:] = [share * scale for share in row]
        row[where] = float(amount)
