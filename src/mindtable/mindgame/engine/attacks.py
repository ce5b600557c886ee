"""Resolving an Attack, step by step, and who sees what of it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import msgspec

from mindtable.core.errors import IllegalMoveError
from mindtable.mindgame.cardsets.cards import AttackCard, Step, Traits
from mindtable.mindgame.engine.events import Outcome
from mindtable.mindgame.engine.moves import Chance
from mindtable.mindgame.engine.table import Table, extent

REARRANGING = ("shuffle", "reverse", "swap")
WARD_SPENT = Step("bury", "being")


class Resolving(msgspec.Struct, frozen=True):
    """An Attack that waits for a pick at `effect[step]`. Its card is in nobody's Hand."""

    card: str
    target: int
    step: int


class Dice:
    """One move's chance: drawn from a generator, or else read back from a record."""

    def __init__(self, source: Random | Chance) -> None:
        self._source = source
        self.results: Chance = ()

    def sample(self, pile: list[str], count: int) -> list[str]:
        if isinstance(self._source, Random):
            drawn = self._source.sample(pile, count)
        elif len(self.results) == len(self._source):
            raise IllegalMoveError('"chance" does not say which cards came up')
        else:
            drawn = list(self._source[len(self.results)])
            if len(drawn) != count or Counter(drawn) - Counter(pile):
                raise IllegalMoveError(f'"chance" must list {count} of the cards drawn from')
        self.results += (tuple(drawn),)
        return drawn

    def check_used_up(self) -> None:
        if not isinstance(self._source, Random) and self.results != self._source:
            raise IllegalMoveError('"chance" lists more than this move leaves to chance')


def opens_with_own_pick(card: AttackCard, theirs: Traits | None) -> bool:
    """Whether its first step chooses among cards that the player knows already."""
    step = card.effect[0]
    if theirs is not None:
        return step.do == "give" and not theirs.ward
    return step.see == "all" or (step.zone == "memory" and step.see != 0)


def _without_cards(full: Outcome) -> Outcome:
    return Outcome(full.do, full.owner, full.zone, full.count, None, full.chi, full.only)


class Resolution:
    """One move's share of an Attack: it runs until the Attack ends or needs a pick."""

    def __init__(self, table: Table, seat: int, card: str, target: int, dice: Dice) -> None:
        self._table, self._seat, self._target, self._dice = table, seat, target, dice
        self._card = table.cards.attacks[card]
        self._outcomes: list[tuple[Outcome, tuple[int, ...] | None]] = []
        self.blocked = False
        self.waiting: Resolving | None = None
        self.seen: tuple[str, ...] = ()

    def outcomes(self, viewer: int | None) -> tuple[Outcome, ...]:
        return tuple(
            outcome if witnesses is None or viewer in witnesses else _without_cards(outcome)
            for outcome, witnesses in self._outcomes
        )

    def begin(self, own_pick: Sequence[str]) -> None:
        theirs = self._theirs()
        if theirs and theirs.ward:
            self.blocked = True
            self._move(WARD_SPENT, self._table.pile(self._target, "being"), seen=True)
            self._run(len(self._card.effect))
        elif opens_with_own_pick(self._card, theirs):
            self.resume(0, own_pick)
        else:
            self._run(0)

    def resume(self, number: int, picked: Sequence[str]) -> None:
        self._move(self._card.effect[number], picked, seen=True)
        self._run(number + 1)

    def _theirs(self) -> Traits | None:
        return None if self._target == self._seat else self._table.traits(self._target)

    def _run(self, start: int) -> None:
        table, seat, target = self._table, self._seat, self._target
        for number, step in enumerate(self._card.effect[start:], start):
            if step.do in REARRANGING:
                self._rearrange(step)
                continue
            see, count = extent(step, table.traits(seat), self._theirs(), len(table.hands))
            owner = seat if step.do == "give" else target
            found = tuple(table.reach(owner, step.zone, see or count, self._dice.sample))
            if step.zone == "hand":
                found = table.cards.in_order(found)
            if not see:
                self._move(step, found, seen=False)
                continue
            if step.do != "give":
                self._note(Outcome("see", owner, step.zone, len(found), found), seat, owner)
            # Even with nothing fit to pick the step is offered, or its absence would tell.
            if found and step.do != "look":
                self.waiting, self.seen = Resolving(self._card.id, target, number), found
                return
        table.hands[seat].append(self._card.id)
        theirs = self._theirs()
        if theirs and (drawn := table.draw(target, table.chi, theirs.solace)):
            self._note(Outcome("draw", target, "chi", len(drawn), tuple(drawn)), target)

    def _move(self, step: Step, cards: Sequence[str], *, seen: bool) -> None:
        seat, target = self._seat, self._target
        self._table.move(step, seat, target, cards)
        chi = sum(card in self._table.cards.chi for card in cards) if step.do == "bury" else 0
        owner = seat if step.do == "give" else target
        assert step.do != "look"
        outcome = Outcome(step.do, owner, step.zone, len(cards), tuple(cards), chi, step.only)
        if step.zone == "being":
            self._note(outcome)
        elif seen or step.do == "take":
            self._note(outcome, seat, target)
        else:
            self._note(outcome, target)

    def _rearrange(self, step: Step) -> None:
        table, target = self._table, self._target
        if step.do == "swap":
            for owner in (target, self._seat):
                being = tuple(table.pile(owner, "being"))
                self._note(Outcome("swap", owner, "being", len(being), being))
        table.rearrange(step, self._seat, target, self._dice.sample)
        if step.do == "shuffle" or step.do == "reverse":
            memory = tuple(table.memories[target])
            self._note(Outcome(step.do, target, "memory", len(memory), memory), target)

    def _note(self, outcome: Outcome, *witnesses: int) -> None:
        """With no witnesses named, the whole table sees the cards."""
        self._outcomes.append((outcome, witnesses or None))
