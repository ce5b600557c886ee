"""Where every card lies, and how each operation moves cards. It checks nothing."""

from collections.abc import Callable, Iterable, Sequence

from mindtable.mindgame.cardsets.cards import NO_TRAITS, CardSet, Pile, Step, Traits, Zone, clashes

Sample = Callable[[list[str], int], list[str]]
"""Chance: that many cards of a pile, in random order."""

WHOLE = 10**6


def extent(step: Step, mine: Traits, theirs: Traits | None, players: int) -> tuple[int, int]:
    """How many cards a step sees, and how many it moves. `theirs` is None on yourself."""
    count = step.pick or step.up_to
    if isinstance(count, str):
        count = players if count == "players" else WHOLE
    if step.do == "name":
        return 0, max(1, count + mine.voice)
    if step.do == "give":
        return WHOLE, count
    if step.zone == "being":
        return 0, 1
    see = WHOLE if step.see == "all" else step.see
    if see and theirs is not None:
        if see != WHOLE:
            see = max(1, see + mine.sight - theirs.veil)
        if step.do == "take":
            count = max(1, count + mine.reach - theirs.grip)
    return see, count


def rivals_of(seat: int, players: int) -> list[int]:
    """Clockwise."""
    return [*range(seat + 1, players), *range(seat)]


def chi_to_draw(traits: Traits, stack: int) -> int:
    return min(1 + traits.chi_draw, stack)


def inspiration_to_see(traits: Traits, stack: int) -> int:
    return min(1 + traits.insight, stack)


class Table:
    """Stacks and Memories are listed from the top. The order of a Hand means nothing."""

    __slots__ = ("beings", "cards", "chi", "hands", "inspiration", "memories")

    def __init__(
        self,
        cards: CardSet,
        hands: Iterable[Iterable[str]],
        memories: Iterable[Iterable[str]],
        beings: Iterable[str | None],
        chi: Iterable[str],
        inspiration: Iterable[str],
    ) -> None:
        self.cards = cards
        self.hands = list(map(list, hands))
        self.memories = list(map(list, memories))
        self.beings = list(beings)
        self.chi = list(chi)
        self.inspiration = list(inspiration)

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.cards, twin.beings = self.cards, self.beings.copy()
        twin.hands, twin.memories = [*map(list.copy, self.hands)], [*map(list.copy, self.memories)]
        twin.chi, twin.inspiration = self.chi.copy(), self.inspiration.copy()
        return twin

    def traits(self, seat: int) -> Traits:
        being = self.beings[seat]
        return self.cards.traits[being] if being else NO_TRAITS

    def holding(self, seat: int) -> tuple[int, bool]:
        """How many Affinities a seat has in Hand and Memory, and whether two of them clash."""
        affinities = self.cards.affinities
        held = [card for card in self.hands[seat] + self.memories[seat] if card in affinities]
        return len(held), clashes(held)

    def draw(self, seat: int, stack: list[str], count: int) -> list[str]:
        drawn = stack[:count]
        del stack[:count]
        self.hands[seat] += drawn
        return drawn

    def keep(self, seat: int, card: str, seen: int) -> None:
        """Take one of the top Inspiration cards; the others go under, in their order."""
        rest = self.inspiration[:seen]
        rest.remove(card)
        self.inspiration[:] = self.inspiration[seen:] + rest
        self.hands[seat].append(card)

    def store(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        self.memories[seat].append(card)

    def spend(self, seat: int, card: str, pay: Sequence[str]) -> None:
        """Take the card played, and the Chi paid for it, out of a Hand."""
        hand = self.hands[seat]
        hand.remove(card)
        for chi in pay:
            hand.remove(chi)
        self.chi += pay

    def retire(self, seat: int) -> str:
        """A seat's Being goes under the Inspiration Stack."""
        being, self.beings[seat] = self.beings[seat], None
        assert being
        self.inspiration.append(being)
        return being

    def spoken(self, step: Step, names: Sequence[str], victims: Sequence[int]) -> Sequence[str]:
        """The names that are said aloud: those after a miss may not be."""
        for count, card in enumerate(names if step.until_miss else (), 1):
            if not any(card in self.hands[it] or card in self.memories[it] for it in victims):
                return names[:count]
        return names

    def hand_over(self, card: str, victim: int, seat: int) -> Zone | None:
        """Move one copy of a named card, from the Hand if it is there. Returns where it was."""
        zone: Zone = "hand" if card in self.hands[victim] else "memory"
        if card not in (pile := self.pile(victim, zone)):
            return None
        pile.remove(card)
        self.hands[seat].append(card)
        return zone

    def stack(self, name: Pile) -> list[str]:
        return self.chi if name == "chi" else self.inspiration

    def pile(self, seat: int, zone: Pile) -> list[str]:
        if zone == "being":
            return [being] if (being := self.beings[seat]) else []
        return self.hands[seat] if zone == "hand" else self.memories[seat]

    def reach(self, seat: int, zone: Pile, count: int, sample: Sample) -> list[str]:
        """The cards that a step comes upon: random ones of a Hand, the top ones of a Memory."""
        pile = self.pile(seat, zone)
        return sample(pile, count) if zone == "hand" and count < len(pile) else pile[:count]

    def move(self, step: Step, seat: int, target: int, moved: Sequence[str]) -> None:
        """Send cards where a take, bury, sink or give sends them. Of two alike, the upper goes."""
        owner = seat if step.do == "give" else target
        pile = self.pile(owner, step.zone)
        for card in moved:
            pile.remove(card)
        if step.zone == "being" and moved:
            self.beings[owner] = None
        if step.do == "take":
            self.hands[seat] += moved
        elif step.do == "give":
            self.hands[target] += moved
        elif step.do == "sink":
            self.memories[target] += moved
        else:
            for card in moved:
                (self.chi if card in self.cards.chi else self.inspiration).append(card)

    def rearrange(self, step: Step, seat: int, target: int, sample: Sample) -> None:
        """Carry out a shuffle, reverse or swap."""
        memory = self.memories[target]
        if step.do == "swap":
            self.beings[seat], self.beings[target] = self.beings[target], self.beings[seat]
        elif step.do == "reverse":
            memory.reverse()
        elif len(memory) > 1:
            memory[:] = sample(memory, len(memory))
