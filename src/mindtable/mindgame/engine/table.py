"""The whole position: where every card lies, and how far play has got."""

from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from mindtable.mindgame.cardsets.cards import CardSet, affinities_needed, clashes
from mindtable.mindgame.effects.terms import Pile
from mindtable.mindgame.effects.traits import NO_TRAITS, Traits
from mindtable.mindgame.engine.pending import Question

Phase = Literal["draw", "start", "turn", "pickup", "store", "pick", "over"]
Winner = int | Literal["draw"]


class FaceUp(msgspec.Struct, frozen=True, rename={"zone": "from"}):
    owner: int
    zone: Pile
    cards: tuple[str, ...]


def rivals_of(seat: int, players: int) -> list[int]:
    """Clockwise."""
    return [*range(seat + 1, players), *range(seat)]


def chi_to_draw(traits: Traits, stack: int) -> int:
    return min(1 + traits.chi_draw, stack)


def inspiration_to_see(traits: Traits, stack: int) -> int:
    return min(1 + traits.insight, stack)


class Table:
    """Stacks and Memories are listed from the top. The order of a Hand means nothing.

    What seldom changes is kept in tuples, which copies and views share.
    """

    def __init__(
        self,
        cards: CardSet,
        hands: Iterable[Iterable[str]],
        memories: Iterable[Iterable[str]],
        beings: Iterable[str | None],
        chi: Iterable[str],
        inspiration: Iterable[str],
    ) -> None:
        """The first turn of a game with no limit, in which each Being was placed by its holder."""
        self.cards = cards
        self.hands = list(map(list, hands))
        self.memories = list(map(list, memories))
        self.chi = list(chi)
        self.inspiration = list(inspiration)
        players = self.players = len(self.hands)
        self.beings: tuple[str | None, ...] = (None,) * players
        self.placers: tuple[int | None, ...] = (None,) * players
        self.traits = (NO_TRAITS,) * players
        self.needed = affinities_needed(players)
        self.needs = (self.needed,) * players
        for seat, being in enumerate(beings):
            if being:
                self.stand(seat, being, seat)
        self.first = self.mover = 0
        self.round, self.round_limit = 1, 0
        self.phase: Phase = "turn"
        self.winner: Winner | None = None
        self.owed = (0,) * players
        """For each seat, 1 for an extra turn to come, and -1 for one to be skipped."""
        self.extra_turn = False
        self.question: Question | None = None
        self.seen: tuple[str, ...] = ()
        """The cards that the question is about."""
        self.promised: tuple[tuple[str, ...], ...] = ()
        """What each of a group has picked, while the others have yet to."""

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.__dict__ = self.__dict__.copy()
        twin.hands, twin.memories = [*map(list.copy, self.hands)], [*map(list.copy, self.memories)]
        twin.chi, twin.inspiration = self.chi.copy(), self.inspiration.copy()
        return twin

    @property
    def turn(self) -> int | None:
        """The seat that must decide now."""
        if self.question:
            return self.question.seat
        return None if self.phase == "over" else self.mover

    def stand(self, seat: int, being: str | None, placer: int | None = None) -> None:
        """Put a Being, or none, in front of a seat."""
        before, after = slice(seat), slice(seat + 1, None)
        traits = self.cards.traits[being]
        need = self.needed + traits.needed
        self.beings = (*self.beings[before], being, *self.beings[after])
        self.placers = (*self.placers[before], placer, *self.placers[after])
        self.traits = (*self.traits[before], traits, *self.traits[after])
        self.needs = (*self.needs[before], need, *self.needs[after])

    def owe(self, seat: int, turns: int) -> None:
        self.owed = (*self.owed[:seat], turns, *self.owed[seat + 1 :])

    def holding(self, seat: int) -> tuple[int, bool]:
        """How many Affinities a seat has in Hand and Memory, and whether two of them clash."""
        mind = self.hands[seat] + self.memories[seat]
        held = [*filter(self.cards.affinities.__contains__, mind)]
        return len(held), len(held) > 1 and clashes(held) and not self.traits[seat].no_clash

    def faces_up(self) -> tuple[FaceUp, ...]:
        return tuple([self.face_up(seat) for seat, it in enumerate(self.traits) if it.face_up])

    def face_up(self, seat: int) -> FaceUp:
        """Of a seat whose Being lays a pile bare."""
        if self.traits[seat].face_up == "hand":
            return FaceUp(seat, "hand", self.cards.in_order(self.hands[seat]))
        return FaceUp(seat, "memory", tuple(self.memories[seat]))

    def pile(self, seat: int, zone: Pile) -> list[str]:
        """The pile itself, except for a Being."""
        if zone == "hand":
            return self.hands[seat]
        if zone == "memory":
            return self.memories[seat]
        if zone == "being":
            return [being] if (being := self.beings[seat]) else []
        return self.chi if zone == "chi" else self.inspiration

    def size(self, seat: int, zone: Pile) -> int:
        return len(self.pile(seat, zone))

    def draw(self, seat: int, stack: list[str], count: int) -> tuple[str, ...]:
        drawn = tuple(stack[:count])
        del stack[:count]
        self.hands[seat] += drawn
        return drawn

    def lift(self, seat: int, zone: Pile, cards: Sequence[str], bottom: bool = False) -> None:
        """Of two cards alike the upper goes, or with `bottom` the lower."""
        if zone == "being":
            if cards:
                self.stand(seat, None)
            return
        pile = self.pile(seat, zone)
        for card in cards:
            if bottom:
                del pile[-1 - pile[::-1].index(card)]
            else:
                pile.remove(card)

    def lay(self, seat: int, to: str, cards: Sequence[str], top: bool = False) -> None:
        """In a Hand, or in the order given under a Memory or their stacks, or on top."""
        for card in reversed(cards) if top else cards:
            if to == "stack":
                pile = self.chi if card in self.cards.chi else self.inspiration
            else:
                pile = self.hands[seat] if to == "hand" else self.memories[seat]
            pile.insert(0 if top else len(pile), card)
