"""Why a cell of the grid is known, or what its chance rests on."""

from collections.abc import Sequence
from functools import cached_property

from mindtable.core.coaching import a_chance, capital
from mindtable.core.errors import MalformedError
from mindtable.core.reading import all_of, counted, one_of
from mindtable.core.rulebook import read_seat
from mindtable.mindwar.coach.evidence import Evidence
from mindtable.mindwar.coach.squeezes import Squeeze, Squeezes
from mindtable.mindwar.coach.words import a_card_of, kind, the
from mindtable.mindwar.engine.cards import BIT, HOUSE_MASK, HOUSE_OF, house_name
from mindtable.mindwar.engine.moves import AskEvent, ClaimEvent, SneakEvent, read_card
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.deduction import deduce

_LISTED = 6  # the most cards that a sentence names
_NO_ROOM = "counting leaves no room"


def explain(view: View, card: str, seat: int, names: Sequence[str]) -> str:
    card, seat = read_card(card), read_seat(seat, view.players, MalformedError)
    if card not in deck_of(view.rules).bit:
        raise MalformedError(f"{the([card])} is not in this game's deck")
    return _Cell(view, card, names).explain(seat)


def whereabouts(view: View, card: str, names: Sequence[str]) -> list[str]:
    """Who may hold a card in play and why nobody else can, then any counting behind that."""
    return _Cell(view, card, names).whereabouts()


class _Cell:
    def __init__(self, view: View, card: str, names: Sequence[str]) -> None:
        self._view, self._names = view, names
        self._card, self._house, self._the_card = card, HOUSE_OF[card], the([card])
        self._heard = Evidence(view)
        self._known = deduce(view, self._heard.clues)
        self._may, self._deck = self._known.may(), deck_of(view.rules)
        self._holders = [seat for seat, may in enumerate(self._may) if may & BIT[card]]

    @cached_property
    def _squeezes(self) -> Squeezes:
        return Squeezes(self._view, self._heard.clues)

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
            return f"{name} cannot hold {card}. {self._counted_out(seat)}"
        if len(self._holders) == 1:
            return f"{name} must hold {card}. {self._placed(seat)}"
        return self._uncertain(seat)

    def whereabouts(self) -> list[str]:
        if len(self._holders) == 1:
            opening = self.explain(self._holders[0])
        else:
            holders = one_of(self._names[holder] for holder in self._holders)
            opening = (
                f"{capital(self._the_card)} is with {holders}: {'; '.join(self._ruled_out())}."
            )
        full = self._no_room() if _NO_ROOM in opening else []
        return [opening, *(f"Why not {self._names[it]}? {self._counted_out(it)}" for it in full)]

    def _who(self, seat: int) -> str:
        return "you" if seat == self._view.seat else self._names[seat]

    def _placed(self, seat: int) -> str:
        squeeze = self._squeezes.needing(BIT[self._card])
        if self._no_room() and {place.seat for place in squeeze.places} == {seat}:
            return self._needed(squeeze)
        return f"Nobody else can: {'; '.join(self._ruled_out())}."

    def _no_room(self) -> list[int]:
        """The seats that only counting rules out."""
        view, lacked = self._view, self._heard.lacked
        return [
            seat
            for seat, count in enumerate(view.counts)
            if count
            and seat not in (view.seat, *self._holders)
            and (seat, self._card) not in lacked
        ]

    def _ruled_out(self) -> list[str]:
        view, reasons = self._view, []
        for (seat, card), number in self._heard.lacked.items():
            if card == self._card and seat != view.seat and view.counts[seat]:
                verb = "asked for it" if view.events[number - 1].seat == seat else "did not have it"
                reasons.append(f"{self._names[seat]} {verb} at move {number}")
        if full := self._no_room():
            whose = one_of(f"{self._names[seat]}’s" for seat in full)
            reasons.append(f"{_NO_ROOM} for it in {whose} hand")
        if out := [n for n, count in enumerate(view.counts) if not count and n != view.seat]:
            verb = "has" if len(out) == 1 else "have"
            reasons.append(f"{all_of(self._names[seat] for seat in out)} {verb} no cards")
        return reasons if view.seat is None else [*reasons, "it is not in your hand"]

    def _counted_out(self, seat: int) -> str:
        crowding = self._squeezes.crowding(seat, BIT[self._card])
        if not crowding.places:
            return f"That hand is accounted for: {self._accounted(seat)}."
        needing = self._squeezes.needing(BIT[self._card])
        if needing.cards.bit_count() <= crowding.cards.bit_count():
            return self._needed(needing)
        return (
            f"That would leave no room for {self._cards(crowding.cards)}, which can only be with "
            f"{one_of(self._seats(crowding))}."
        )

    def _accounted(self, seat: int) -> str:
        """A hand with no place but for its open cards and the Houses that it has shown."""
        taken = self._heard.taken
        parts = [
            f"{the([card])} (taken at move {taken[card]})"
            for card in self._deck.cards_in(self._may[seat] & self._heard.clues.moved)
        ]
        parts += [
            f"{a_card_of(house)} (shown by asking at move {number})"
            for house, number in self._shown(seat).items()
        ]
        return f"it has {counted(self._view.counts[seat])}, {all_of(parts)}"

    def _shown(self, seat: int) -> dict[str, int]:
        return {
            house: number
            for (asker, house), number in self._heard.showed.items()
            if asker == seat and house in self._known.houses
        }

    def _needed(self, squeeze: Squeeze) -> str:
        """Hands that have no other way to get the cards that they are known to have."""
        seats, size = self._seats(squeeze), squeeze.cards.bit_count()
        asks = [self._shown(place.seat).get(self._house) for place in squeeze.places]
        if all(asks) and len(seats) == size and not squeeze.cards & ~HOUSE_MASK[self._house]:
            who = all_of(
                f"{self._names[place.seat]} at move {number}"
                for place, number in zip(squeeze.places, asks, strict=True)
            )
            if size == 1:
                return (
                    f"{seats[0]} asked for {kind(self._house)} at move {asks[0]}, so has "
                    f"{a_card_of(self._house)} that nobody has seen, and only "
                    f"{self._the_card} is left for it to be."
                )
            return (
                f"These players asked for {kind(self._house)}, so each has an unseen card of it: "
                f"{who}. Only {self._cards(squeeze.cards)} are left for them."
            )
        owners = {place.seat for place in squeeze.places}
        unseen = sum(place.size for place in self._squeezes.places if place.seat in owners)
        verb = "has" if len(seats) == 1 else "have"
        some = "and" if unseen == size else f"and for {size} of them"
        return (
            f"{all_of(seats)} {verb} {counted(unseen, 'unseen card')}, "
            f"{some} the asks so far leave just {size} to choose from: "
            f"{self._cards(squeeze.cards, self._card)}."
        )

    def _seats(self, squeeze: Squeeze) -> list[str]:
        return [self._names[seat] for seat in sorted({place.seat for place in squeeze.places})]

    def _cards(self, mask: int, first: str | None = None) -> str:
        cards = sorted(self._deck.cards_in(mask), key=lambda card: card != first)
        if len(cards) <= _LISTED:
            return the(cards)
        return f"{the(cards[:1])} and {len(cards) - 1} others"

    def _uncertain(self, seat: int) -> str:
        from mindtable.mindwar.inference.odds import Odds  # slow to import, and seldom needed

        view, name = self._view, self._names[seat]
        opening = f"{name} may hold {self._the_card}."
        if view.seat is not None:
            odds = Odds(view)
            chance = ("" if odds.exact else "roughly ") + a_chance(odds.cards[self._card][seat])
            opening = f"{name} has {chance} of holding {self._the_card}."
        sentences = [opening]
        if len(ruled_out := self._ruled_out()) > (view.seat is not None):
            holders = one_of(self._names[holder] for holder in self._holders)
            sentences.append(f"It is with {holders}: {'; '.join(ruled_out)}.")
        askers = {n: number for n in self._holders if (number := self._shown(n).get(self._house))}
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
