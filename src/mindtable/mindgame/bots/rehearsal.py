"""What a card would do: the engine plays it on a stand-in table, and the facts are noted.

Only a position's public shape goes in. Piles that the card does not count are roomy, so that one
rehearsal serves many positions: its reader clips each number to the size of the real pile.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.effects.conditions import SIZES
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import STACKS, Goal, Kind, Pile
from mindtable.mindgame.engine.facts import Fact, Moved, Seen, Turn
from mindtable.mindgame.engine.luck import Dice
from mindtable.mindgame.engine.moves import Attack
from mindtable.mindgame.engine.pending import Question, Task
from mindtable.mindgame.engine.play import Play
from mindtable.mindgame.engine.steps import Answer, Cast, open_zones
from mindtable.mindgame.engine.table import Table
from mindtable.mindgame.engine.view import View

ROOM = 48
_MOST_DETOURS = 12

Sizes = tuple[tuple[int, Pile, int], ...]
"""Seats, each with one of its piles and the size of that."""


class Flow(NamedTuple):
    """A fact, without the stand-in's cards. A stack is nobody's.

    Everyone sees what is `seen` with no receiver. Names are `called` when they are said once to
    every rival. A Being is `spent` by its own effect.
    The `count` of a `turn` is 1 if the owner gains it, and -1 if they lose it.
    """

    how: Literal["moved", "seen", "named", "called", "spent", "turn"]
    by: int
    owner: int | None
    zone: Pile
    receiver: int | None
    to: Goal | None
    count: int  # type: ignore[assignment]  # a tuple, for speed, whose own `count` nobody needs
    among: int = 0
    """How many cards `by` chooses from; 0 if chance does."""
    only: Kind | None = None
    optional: bool = False
    until_miss: bool = False
    bottom: bool = False
    being: str | None = None


Flows = tuple[Flow, ...]


class Fork(NamedTuple):
    """A step that may go otherwise, with the flows that are its `own`.

    `others` has all that the card does if another seat than the `usual` is chosen or, under None,
    if the step comes to nothing. The `chooser` can bring that about if it is `optional`.
    """

    step: int
    """Counted from 1, as they are carried out."""
    chooser: int
    optional: bool
    own: Flows
    usual: int
    others: dict[int | None, Flows]


class Rehearsal(NamedTuple):
    flows: Flows
    """What happens if everyone agrees, picks all that they may, and finds what they seek."""
    forks: tuple[Fork, ...]


def hangs_on_result(script: Sequence[Order]) -> bool:
    return any("result" in (it.amount, *(it.test or ())) for it in script)


def rehearse_attack(view: View, card: str, seat: int, victim: int) -> Rehearsal:
    """On one victim, with what the Beings of both do about it."""
    cards, beings = view.rules.cards, view.beings
    if _needs(cards, card) == _NOTHING:
        return _duel(cards, view.players, card, seat, victim, beings[seat], beings[victim])
    return rehearse(view, Task("steps", seat, victim, "played", card))


def rehearse(view: View, task: Task, *, is_begun: bool = False) -> Rehearsal:
    """A card's steps, from the first or from one that waits for an answer."""
    assert task.card
    is_wide, counted = _needs(view.rules.cards, task.card)
    seats = range(view.players) if is_wide else (task.seat, task.target)
    beings = tuple(
        being if "being" in counted or seat in (task.seat, task.target) else None
        for seat, being in enumerate(view.beings)
    )
    playing = (task.seat, "hand") if task.cue == "played" and not is_begun else None
    sizes = tuple(
        (seat, pile, view.size(seat, pile) - ((seat, pile) == playing))
        for pile in counted
        for seat in seats
        if pile != "being"
    )
    return stage(view.rules.cards, task, beings, sizes, is_begun)


_NOTHING = (False, ())


@lru_cache(maxsize=1024)
def _needs(cards: CardSet, card: str) -> tuple[bool, tuple[Pile, ...]]:
    """Whether a card concerns others than its player and target, and the piles that it counts."""
    orders = [order for script in cards.scripts[card].values() for order in script]
    roles = {role for it in orders for role in (it.doer, it.owner, it.receiver)}
    is_wide = not roles <= {"you", "target"} or any(it.act == "choose" for it in orders)
    counts = {count for it in orders for count in (it.amount, *(it.test or ()))}
    counted = {size.pile for count, size in SIZES.items() if count in counts}
    counted |= {it.zone for it in orders if it.leave or it.amount == "half"}
    counted |= {"being" for it in orders if is_wide and "being" in (it.zone, it.to)}
    return is_wide, tuple(sorted(counted))


@lru_cache(maxsize=8192)
def _duel(
    cards: CardSet, players: int, card: str, seat: int, victim: int, *beings: str | None
) -> Rehearsal:
    """It is the same between any two seats, so it is played between the first two."""
    seats = list(dict.fromkeys([seat, victim, *range(players)]))
    task = Task("steps", 0, int(victim != seat), "played", card)
    flows, forks = stage(cards, task, (*beings, *[None] * (players - 2)))

    def seated(flows: Flows) -> Flows:
        return tuple(
            it._replace(by=seats[it.by], owner=real(it.owner), receiver=real(it.receiver))
            for it in flows
        )

    def real(number: int | None) -> int | None:
        return None if number is None else seats[number]

    def reseated(fork: Fork) -> Fork:
        others = {real(number): seated(it) for number, it in fork.others.items()}
        chooser, usual = seats[fork.chooser], seats[fork.usual]
        return fork._replace(chooser=chooser, own=seated(fork.own), usual=usual, others=others)

    return Rehearsal(seated(flows), tuple(map(reseated, forks)))


@lru_cache(maxsize=4096)
def stage(
    cards: CardSet,
    task: Task,
    beings: tuple[str | None, ...],
    sizes: Sizes = (),
    is_begun: bool = False,
) -> Rehearsal:
    """Play it through once, and once more for each step that could go another way."""
    pile = [cards.cards[0].id] * ROOM
    table = Table(cards, [pile] * len(beings), [pile] * len(beings), beings, pile, pile)
    for seat, zone, size in sizes:
        table.pile(seat, zone)[:] = pile[:1] * size
    if task.cue != "played" and not is_begun:
        table.stand(task.seat, task.card, task.placer)
    first = _Run(table.copy(), task, is_begun)
    forks, left = [], _MOST_DETOURS
    for fork in first.forks:
        if (left := left - len(fork.others)) < 0:
            break
        others = {
            it: _Run(table.copy(), task, is_begun, (fork.step, it)).flows for it in fork.others
        }
        forks.append(fork._replace(others=others))
    return Rehearsal(first.flows, tuple(forks))


class _Run(Play):
    """One way through a card. A `detour` is a step's number, and its answer as in `Fork.others`."""

    def __init__(
        self, table: Table, task: Task, is_begun: bool, detour: tuple[int, int | None] = (0, None)
    ) -> None:
        super().__init__(table, Dice(Random(0)))
        self.flows: Flows = ()
        self.forks: list[Fork] = []
        self._detour, self._step = detour, 0
        self._manner = Flow("moved", task.seat, None, "being", None, None, 0)
        """What the facts of the step under way leave unsaid."""
        seat, victim = task.seat, task.target
        if is_begun or task.cue != "played":
            self.agenda.append(task)
        elif victim == seat or self._gets_past(Attack(seat, task.card or "", victim), victim):
            self.go_round(task, [victim])
        self._work()
        self._note()

    def _carry_out(self, task: Task, order: Order, cast: Cast | None) -> int:
        self._note()
        self._step += 1
        if not cast or self._detour == (self._step, None):
            return self._move(task, order, None)
        table, card, is_free = self.table, task.card or "", not task.by_chance
        is_fork = order.reports and hangs_on_result(
            table.cards.scripts[card][task.cue or "played"][task.step + 1 :]
        )
        self._manner = Flow(
            how="seen" if order.to is None else "moved",
            by=cast.doer,
            owner=None if order.zone in STACKS else cast.owner,
            zone=order.zone,
            receiver=None if order.shown and order.to is None else cast.receiver,
            to=order.to,
            count=0,
            among=(order.see or ROOM) if order.only or (is_free and order.asks) else 0,
            only=order.only,
            optional=order.optional and is_free and not is_fork,
            until_miss=order.until_miss,
            bottom=order.bottom,
        )
        before, others = len(self.flows), list[int | None]()
        result, asked = self._answered(replace(task, by_chance=False, agreed=True), order, cast)
        self._note()
        own, optional = self.flows[before:], is_free and (order.may or (is_fork and order.optional))
        is_fork |= bool(order.only) and "robbed" in table.traits[cast.owner].scripts
        if asked and is_free:
            others += asked.seats[1:]
        if (own or result) and (is_fork or optional):
            others.append(None)
        if others:
            usual = asked.seats[0] if asked and asked.seats else cast.doer
            ways: dict[int | None, Flows] = dict.fromkeys(others, ())
            self.forks.append(Fork(self._step, cast.doer, optional, own, usual, ways))
        return result

    def _answered(self, task: Task, order: Order, cast: Cast) -> tuple[int, Question | None]:
        """A step's result, and its question. Its pile is filled with the kind that it seeks."""
        table = self.table
        kinds = table.cards.of_kind[order.only] if order.only else ()
        sought = kinds[len(kinds) // 2 :][:1]  # of Chi, a middling value
        for zone in open_zones(order.zone, None) if sought else ():
            pile = table.pile(cast.owner, zone)
            pile[:] = sought * len(pile)
        asked = super()._carry_out(task, order, cast)
        if isinstance(asked, int):
            return asked, None
        if asked.seats:
            step, seat = self._detour
            self._answer = Answer(seat=seat if step == self._step else asked.seats[0])
        elif order.act == "name":
            card = table.cards.attacks.get(asked.card)
            is_aloud = card and card.target == "all" and order.plain and not task.step
            how: Literal["called", "named"] = "called" if is_aloud else "named"
            self._manner = self._manner._replace(how=how, count=asked.most)
            self.flows += (self._manner,)
            self._answer = Answer(sought)
        else:
            self._answer = Answer(table.seen[: asked.most] if sought or not order.only else ())
        result = super()._carry_out(task, order, cast)
        assert isinstance(result, int)
        return result, asked

    def _note(self) -> None:
        self.flows += tuple(filter(None, map(self._flow, self.facts)))
        self.facts.clear()

    def _flow(self, fact: Fact) -> Flow | None:
        manner = self._manner
        if isinstance(fact, Turn):
            change = 1 if fact.how == "gained" else -1
            return Flow("turn", manner.by, fact.owner, "being", None, None, change)
        if isinstance(fact, Seen) and manner.how == "seen":
            return manner._replace(count=fact.count, among=manner.among * bool(manner.only))
        if not isinstance(fact, Moved) or not fact.count or fact.do == "hit":
            return None
        assert fact.zone != "play"
        assert fact.to != "play"
        way = fact.by, fact.owner, fact.zone, fact.receiver, fact.to, fact.count
        if fact.zone == "being" and fact.cards:
            being = fact.cards[0]
            return Flow("spent" if being == fact.cause else "moved", *way, being=being)
        among = manner.among and (fact.among or manner.among)
        return Flow("moved", *way, among, manner.only, manner.optional, bottom=manner.bottom)
