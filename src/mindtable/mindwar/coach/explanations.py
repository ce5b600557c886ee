"""Why a cell of the grid is known, or what its chance rests on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mindtable.core.coaching import a_chance, capital
from mindtable.core.errors import MalformedError
from mindtable.core.reading import all_of, counted, one_of
from mindtable.core.rulebook import read_seat
from mindtable.mindwar.coach.evidence import Evidence
from mindtable.mindwar.coach.squeezes import Place, Squeeze, Squeezes
from mindtable.mindwar.coach.words import a_card_of, kind, the
from mindtable.mindwar.engine.cards import BIT, HOUSE_MASK, HOUSE_OF, house_name, mask_of
from mindtable.mindwar.engine.moves import AskEvent, ClaimEvent, SneakEvent, read_card
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.deduction import deduce

_LISTED = 6  # the most cards that a sentence names


def explain(view: View, card: str, seat: int, names: Sequence[str]) -> str:
    card, seat = read_card(card), read_seat(seat, view.players, MalformedError)
    if card not in deck_of(view.rules).bit:
        raise MalformedError(f"{the([card])} is not in this game's deck")
    return _Cell(view, card, names).explain(seat)


def ruled_out(view: View, heard: Evidence, card: str, names: Sequence[str]) -> dict[int, str]:
    """The other hands that one move keeps a card out of, each with that move."""
    return {
        seat: f"{names[seat]} {'asked for' if asked else 'did not have'} it at move {number}"
        for (seat, it), number in heard.lacked.items()
        if it == card and seat != view.seat and view.counts[seat]
        for asked in [view.events[number - 1].seat == seat]
    }


def nowhere_else(view: View, reasons: Iterable[str], names: Sequence[str]) -> str:
    """Those reasons, and the hands that plainly cannot have a card."""
    out = [names[n] for n, count in enumerate(view.counts) if not count and n != view.seat]
    empty = [f"{all_of(out)} {'has' if len(out) == 1 else 'have'} no cards"] if out else []
    return "; ".join([*reasons, *empty, *["it is not in your hand"] * (view.seat is not None)])


class Argument(NamedTuple):
    text: str
    given: dict[int, int]
    """By seat, the cards of which it assumes what single moves, or your hand, have shown."""
    settled: int = 0
    """The cards that it puts in one hand."""


class Counting:
    """Squeezes in words."""

    def __init__(self, view: View, heard: Evidence, names: Sequence[str]) -> None:
        self._view, self._heard, self._names = view, heard, names
        self._squeezes = Squeezes(view, heard.clues)
        houses = deck_of(view.rules).houses
        self._in_play = sum(HOUSE_MASK[it] for it in houses if it not in view.houses)

    def against(self, seat: int, card: str) -> Argument:
        """Why a hand that no single move rules out cannot have a card."""
        needing = self._squeezes.needing(BIT[card])
        crowding = self._squeezes.crowding(seat, BIT[card])
        is_smaller = needing.cards.bit_count() <= crowding.cards.bit_count()
        if is_smaller or all(place.house for place in needing.places):
            return self._needed(needing)
        return self._crowded(seat, crowding)

    def _needed(self, squeeze: Squeeze) -> Argument:
        """Hands that have no other way to get the cards that they are known to have."""
        places, cards = squeeze
        whole = {place.seat for place in places if not place.house}
        others = self._in_play & ~mask_of(self._view.hand) & ~cards
        steps, given = [self._hand(it, []) for it in sorted(whole)], dict.fromkeys(whole, others)
        for seat, _, _, house in places:
            if house and seat not in whole:
                asked = f"asked for {kind(house)} at move {self._heard.showed[seat, house]}"
                steps.append(f"{self._names[seat]} {asked}, so has an unseen {kind(house)} card.")
                given[seat] = given.get(seat, 0) | HOUSE_MASK[house] & ~cards
        if (size := cards.bit_count()) == 1:
            left = f"Only {self._cards(cards)} is left for it to be."
        else:
            which = self._cards(cards) if size <= _LISTED else f"{size} of the cards in play"
            left = f"Only {which} are left for those {size} unseen cards to be."
        return Argument(" ".join([*steps, left]), given, cards * (len(given) == 1))

    def _crowded(self, seat: int, squeeze: Squeeze) -> Argument:
        """Cards that can go nowhere else, and leave no room in a hand."""
        places, cards = squeeze
        seats, steps, given = sorted({place.seat for place in places}), [], {}
        for other, count in enumerate(self._view.counts):
            kept = [it for it in self._squeezes.places if it.seat == other and it not in places]
            given[other] = cards
            if other in seats:
                given[other] &= sum(HOUSE_MASK[it.house] for it in kept if it.house)
            is_open = count and other != self._view.seat and self._heard.clues.may[other] & cards
            if is_open or other in (seat, *seats):
                steps.append(self._hand(other, kept))
                given[other] |= self._taken(other)
        if seats:
            where = one_of(self._names[it] for it in seats)
            fills = "that hand" if len(seats) == 1 else "those hands"
            steps.append(
                f"{capital(self._cards(cards))} can only be with {where}, which fills {fills}."
            )
        return Argument(" ".join(steps), given)

    def _taken(self, seat: int) -> int:
        return self._heard.clues.may[seat] & self._heard.clues.moved & self._in_play

    def _hand(self, seat: int, kept: list[Place]) -> str:
        """What is known to be in it, and the room beside that."""
        name, count, taken = self._names[seat], self._view.counts[seat], self._taken(seat)
        parts = [f"{taken.bit_count()} taken in the open"] if taken else []
        for house in (it.house for it in kept if it.house):
            number = self._heard.showed[seat, house]
            parts.append(f"an unseen {kind(house)} card (shown by asking at move {number})")
        room = count - taken.bit_count() - sum(bool(it.house) for it in kept)
        if not room:
            return f"{name}’s hand of {count} is accounted for: {all_of(parts)}."
        more = f": {all_of([*parts, f'{room} more'])}" if parts else ""
        return f"{name} has {counted(count)}{more}."

    def _cards(self, mask: int) -> str:
        return the(deck_of(self._view.rules).cards_in(mask))


class _Cell:
    def __init__(self, view: View, card: str, names: Sequence[str]) -> None:
        self._view, self._names = view, names
        self._card, self._house, self._the_card = card, HOUSE_OF[card], the([card])
        self._heard = Evidence(view)
        self._may = deduce(view, self._heard.clues).may()
        self._holders = [seat for seat, may in enumerate(self._may) if may & BIT[card]]

    def explain(self, seat: int) -> str:
        view, card, name = self._view, self._the_card, self._names[seat]
        if number := self._heard.laid_down.get(self._house):
            event = view.events[number - 1]
            assert isinstance(event, ClaimEvent | SneakEvent)
            holder = self._who(event.revealed[self._card])
            return f"{house_name(self._house)} left play at move {number}: {holder} had {card}."
        if number := self._heard.taken.get(self._card):
            ask = view.events[number - 1]
            assert isinstance(ask, AskEvent)
            taker = "You" if ask.seat == view.seat else self._names[ask.seat]
            return (
                f"{taker} took {card} from {self._who(ask.target)} at move {number}, "
                "and nobody has taken it since."
            )
        if self._card in view.hand:
            return f"You were dealt {card}, and still hold it."
        if seat == view.seat:
            return f"You do not hold {card}."
        if not view.counts[seat]:
            return f"{name} has no cards left."
        if number := self._heard.lacked.get((seat, self._card)):
            if view.events[number - 1].seat == seat:
                proof = f"asked for {card} at move {number}, so did not hold it"
            else:
                proof = f"was asked for {card} at move {number} and did not have it"
            return f"{name} {proof}, and it has not changed hands since."
        if seat not in self._holders:
            return f"{name} cannot hold {card}. {self._counting(seat).text}"
        if len(self._holders) > 1:
            return self._uncertain(seat)
        if (full := self._no_room()) and (argument := self._counting(full[0])).settled:
            return f"{name} must hold {card}. {argument.text}"
        return f"{name} must hold {card}. Nobody else can: {self._ruled_out()}."

    def _who(self, seat: int) -> str:
        return "you" if seat == self._view.seat else self._names[seat]

    def _counting(self, seat: int) -> Argument:
        return Counting(self._view, self._heard, self._names).against(seat, self._card)

    def _no_room(self) -> list[int]:
        """The seats that only counting rules out."""
        view = self._view
        told = {view.seat, *self._holders, *ruled_out(view, self._heard, self._card, self._names)}
        return [seat for seat, count in enumerate(view.counts) if count and seat not in told]

    def _ruled_out(self) -> str:
        reasons = [*ruled_out(self._view, self._heard, self._card, self._names).values()]
        if full := self._no_room():
            whose = one_of(f"{self._names[seat]}’s" for seat in full)
            reasons.append(f"counting leaves no room for it in {whose} hand")
        return nowhere_else(self._view, reasons, self._names)

    def _uncertain(self, seat: int) -> str:
        from mindtable.mindwar.inference.odds import Odds  # slow to import, and seldom needed

        view, name = self._view, self._names[seat]
        opening = f"{name} may hold {self._the_card}."
        if view.seat is not None:
            odds = Odds(view)
            chance = ("" if odds.exact else "roughly ") + a_chance(odds.cards[self._card][seat])
            opening = f"{name} has {chance} of holding {self._the_card}."
        sentences = [opening]
        if len(self._holders) < view.players - (view.seat is not None):
            holders = one_of(self._names[holder] for holder in self._holders)
            sentences.append(f"It is with {holders}: {self._ruled_out()}.")
        showed = self._heard.showed
        askers = {n: showed[n, self._house] for n in self._holders if (n, self._house) in showed}
        unseen = self._may[seat] & ~self._heard.clues.moved
        if seat in askers:
            count = (unseen & HOUSE_MASK[self._house]).bit_count()
            sentences.append(
                f"{name} asked for {kind(self._house)} at move {askers[seat]}, so has at least "
                f"one of the {counted(count, f'{kind(self._house)} card')} that could be there."
            )
            return " ".join(sentences)
        if askers:
            who = all_of(f"{self._names[n]} (move {number})" for n, number in askers.items())
            sentences.append(f"By asking, {who} showed {a_card_of(self._house)}, which may be it.")
        room = view.counts[seat] - (self._may[seat] & ~unseen).bit_count()
        sentences.append(
            f"{name} has {counted(room, 'unseen card')}, "
            f"out of {unseen.bit_count()} that could be there."
        )
        return " ".join(sentences)
