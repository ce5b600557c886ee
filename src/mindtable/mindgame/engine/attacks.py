"""Resolving an Attack, step by step, and who sees what of it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from mindtable.core.errors import IllegalMoveError
from mindtable.mindgame.cardsets.cards import AttackCard, Pile, Step, Traits
from mindtable.mindgame.engine.costs import skips
from mindtable.mindgame.engine.events import Deed, Outcome, Outcomes
from mindtable.mindgame.engine.luck import Luck
from mindtable.mindgame.engine.moves import Chance
from mindtable.mindgame.engine.table import Table, extent, rivals_of

REARRANGING = ("shuffle", "reverse", "swap")


class Resolving(msgspec.Struct, frozen=True):
    """An Attack that waits for a pick at `effect[step]`. Its card is in nobody's Hand."""

    card: str
    target: int
    step: int
    rest: tuple[int, ...] = ()
    """The rivals whom it has yet to reach."""


class Dice:
    """One move's chance: drawn from a generator, or else read back from a record."""

    def __init__(self, source: Random | Luck | Chance) -> None:
        self._source = source
        self.results: Chance = ()

    def sample(self, pile: list[str], count: int) -> list[str]:
        if isinstance(self._source, Random | Luck):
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
        if not isinstance(self._source, Random | Luck) and self.results != self._source:
            raise IllegalMoveError('"chance" lists more than this move leaves to chance')


def opens_with_own_pick(card: AttackCard, theirs: Traits | None) -> bool:
    """Whether its first step chooses among cards that the player knows already."""
    step = card.effect[0]
    if theirs is not None:
        return step.do in ("give", "name") and not theirs.blocks
    if card.target == "all":
        return step.do == "name"
    return step.see == "all" or (step.zone == "memory" and step.see != 0)


class Resolution:
    """One move's share of an Attack: it runs until the Attack ends or needs a pick."""

    def __init__(self, table: Table, seat: int, card: str, dice: Dice) -> None:
        self._table, self._seat, self._dice = table, seat, dice
        self._card = table.cards.attacks[card]
        self.outcomes = Outcomes()
        self.blocked = False
        self.waiting: Resolving | None = None
        self.seen: tuple[str, ...] = ()

    def begin(self, target: int, own_pick: Sequence[str]) -> None:
        seat, opening = self._seat, self._card.effect[0]
        aimed = rivals_of(seat, len(self._table.hands)) if self._card.target == "all" else [target]
        victims = [victim for victim in aimed if victim == seat or self._gets_past(victim)]
        start = 1
        if victims and opening.do == "name":
            self._name(seat, victims, own_pick)
        elif victims and opens_with_own_pick(self._card, self._traits(seat, target)):
            self._move(opening, seat, target, own_pick, seen=True)
        else:
            start = 0
        self._go_round(victims, start, start)

    def resume(self, paused: Resolving, picked: Sequence[str]) -> None:
        steps = self._card.effect
        self._move(steps[paused.step], self._seat, paused.target, picked, seen=True)
        self._go_round([paused.target, *paused.rest], paused.step + 1, int(steps[0].do == "name"))

    def _traits(self, actor: int, victim: int) -> Traits | None:
        return None if victim == actor else self._table.traits(victim)

    def _gets_past(self, rival: int) -> bool:
        """Meet a rival's Being."""
        table, on_all = self._table, self._card.target == "all"
        theirs, being = table.traits(rival), tuple(table.pile(rival, "being"))
        if on_all and skips(self._card, theirs):
            self.outcomes.note(Outcome("skip", rival, "being", 1, being))
            return False
        if not theirs.blocks:
            return True
        table.retire(rival)
        self.blocked = not on_all
        deed: Deed = "reflect" if theirs.reflect else "block" if on_all else "bury"
        self.outcomes.note(Outcome(deed, rival, "being", 1, being))
        if theirs.reflect:
            self._run(rival, self._seat, 0)
        return False

    def _go_round(self, victims: Sequence[int], start: int, later_start: int) -> None:
        """The steps from `start` on the first victim, and from `later_start` on the others."""
        table, seat, card = self._table, self._seat, self._card
        for place, victim in enumerate(victims):
            if (step := self._run(seat, victim, later_start if place else start)) is not None:
                self.waiting = Resolving(card.id, victim, step, tuple(victims[place + 1 :]))
                return
            if victim != seat:
                self._draw(victim, "chi", table.traits(victim).solace)
        (table.inspiration if card.once else table.hands[seat]).append(card.id)
        if card.once:
            self.outcomes.note(Outcome("expire", seat, "hand", 1, (card.id,)))
        if table.traits(seat).expires == "attack":
            self.outcomes.note(Outcome("expire", seat, "being", 1, (table.retire(seat),)))

    def _run(self, actor: int, victim: int, start: int) -> int | None:
        """Returns the step that waits for a pick, if one does. Chance picks for a reflector."""
        table, sample = self._table, self._dice.sample
        for number, step in enumerate(self._card.effect[start:], start):
            if step.do in REARRANGING:
                self._rearrange(step, actor, victim)
                continue
            theirs = self._traits(actor, victim)
            see, count = extent(step, table.traits(actor), theirs, len(table.hands))
            if step.do == "draw":
                self._draw(actor, step.zone, count)
                continue
            if step.do == "name":
                names = list(table.cards.affinity_ids)
                self._name(actor, [victim], sample(names, min(count, len(names))))
                continue
            owner = actor if step.do == "give" else victim
            found = tuple(table.reach(owner, step.zone, see or count, sample))
            if step.zone == "hand":
                found = table.cards.in_order(found)
            if not see:
                self._move(step, actor, victim, found, seen=False)
                continue
            if step.do != "give":
                self._note(actor, Outcome("see", owner, step.zone, len(found), found), actor, owner)
            if not found or step.do == "look":
                continue
            if actor == self._seat:
                # Even with nothing fit to pick the step is offered, or its absence would tell.
                self.seen = found
                return number
            fit = [card for card in found if step.only in (None, table.cards.by_id[card].kind)]
            self._move(step, actor, victim, sample(fit, min(count, len(fit))), seen=True)
        return None

    def _name(self, actor: int, victims: Sequence[int], names: Sequence[str]) -> None:
        """All of it is done aloud."""
        names = tuple(self._table.spoken(self._card.effect[0], names, victims))
        self._note(actor, Outcome("name", actor, "mind", len(names), names))
        for victim in victims:
            found: dict[Pile, tuple[str, ...]] = {"hand": (), "memory": (), "mind": ()}
            for card in names:
                found[self._table.hand_over(card, victim, actor) or "mind"] += (card,)
            for zone, cards in found.items():
                if cards:
                    deed: Deed = "miss" if zone == "mind" else "hit"
                    self._note(actor, Outcome(deed, victim, zone, len(cards), cards))

    def _draw(self, seat: int, stack: Pile, count: int) -> None:
        if drawn := self._table.draw(seat, self._table.stack(stack), count):
            self.outcomes.note(Outcome("draw", seat, stack, len(drawn), tuple(drawn)), seat)

    def _move(
        self, step: Step, actor: int, victim: int, cards: Sequence[str], *, seen: bool
    ) -> None:
        self._table.move(step, actor, victim, cards)
        chi = sum(card in self._table.cards.chi for card in cards) if step.do == "bury" else 0
        owner = actor if step.do == "give" else victim
        assert step.do != "look"
        outcome = Outcome(step.do, owner, step.zone, len(cards), tuple(cards), chi, step.only)
        if step.zone == "being":
            self._note(actor, outcome)
        elif seen or step.do == "take":
            self._note(actor, outcome, actor, victim)
        else:
            self._note(actor, outcome, victim)

    def _rearrange(self, step: Step, actor: int, victim: int) -> None:
        table = self._table
        if step.do == "swap":
            for owner in (victim, actor):
                being = tuple(table.pile(owner, "being"))
                self._note(actor, Outcome("swap", owner, "being", len(being), being))
        table.rearrange(step, actor, victim, self._dice.sample)
        if step.do == "shuffle" or step.do == "reverse":
            memory = tuple(table.memories[victim])
            self._note(actor, Outcome(step.do, victim, "memory", len(memory), memory), victim)

    def _note(self, actor: int, outcome: Outcome, *witnesses: int) -> None:
        self.outcomes.note(
            outcome if actor == self._seat else replace(outcome, by=actor), *witnesses
        )
