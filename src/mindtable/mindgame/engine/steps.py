"""Carrying out a card's orders, and reporting who saw what."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.effects.conditions import Scene
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import STACKS, WHOLE, Deed, Pile, Who
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.engine.facts import Cards, Fact, Lacked, Moved, Named, Seen, Turn, Witnesses
from mindtable.mindgame.engine.luck import Dice
from mindtable.mindgame.engine.pending import Question, Task
from mindtable.mindgame.engine.table import Table, rivals_of


class Cast(msgspec.Struct, frozen=True, gc=False):
    """The seats that an order's words stand for."""

    doer: int
    owner: int
    receiver: int
    them: int


class Answer(msgspec.Struct, frozen=True, gc=False):
    cards: Cards = ()
    seat: int | None = None


class Haul(msgspec.Struct, frozen=True, gc=False):
    """Cards that are about to move, and how many they were chosen from."""

    order: Order
    cast: Cast
    cards: Cards
    among: int = 0


def script_of(cards: CardSet, task: Task) -> tuple[Order, ...]:
    assert task.card
    assert task.cue
    return cards.scripts[task.card][task.cue]


def extent(order: Order, count: int, mine: Traits, theirs: Traits | None) -> tuple[int, int]:
    """How many cards an order sees, and how many it moves, with the doer's Being and the owner's.

    `theirs` is None unless it is an attacker's step on a rival's cards.
    """
    see = order.see
    if order.act == "name":
        return 0, max(1, count + mine.voice)
    if theirs is None:
        return see, count
    if order.deed == "see":
        return 0, count if count == WHOLE else max(1, count + mine.sight - theirs.veil)
    if 0 < see < WHOLE:
        see = max(1, see + mine.sight - theirs.veil)
    if order.asks and order.deed == "take":
        count = max(1, count + mine.reach - theirs.grip)
    return see, count


def open_zones(zone: Pile, theirs: Traits | None) -> list[Pile]:
    """The piles that a rival's Attack can reach. `theirs` is None for any other step."""
    zones: list[Pile] = ["hand", "memory"] if zone == "mind" else [zone]
    return [it for it in zones if it != theirs.sealed] if theirs and theirs.sealed else zones


def asking(order: Order, card: str, cast: Cast, count: int, most: int) -> Question:
    """The question that an order puts about `count` cards, or about names."""
    is_nobodys = order.to == "stack" or (order.to is None and order.shown)
    return Question(
        seat=cast.doer,
        card=card,
        do=order.deed,
        owner=cast.owner,
        zone=order.zone,
        to=order.to,
        to_seat=None if is_nobodys else cast.receiver,
        count=count,
        most=most if order.act == "name" else min(most, count),
        optional=order.optional,
        only=order.only,
        ordered=order.until_miss,
    )


class Steps:
    """One move's work on a table. `agenda` is what is still to do, with the next task last."""

    def __init__(self, table: Table, dice: Dice) -> None:
        self.table, self._dice = table, dice
        self.facts: list[Fact] = []
        self.agenda: list[Task] = []
        self._answer: Answer | None = None
        self._hits: dict[int, int] = {}
        """How many of the last names each victim held."""

    def run(self, task: Task) -> Question | None:
        """A card's steps, until they end or one asks, which puts the task back on the agenda."""
        script = script_of(self.table.cards, task)
        while task.step < len(script):
            order = script[task.step]
            members, tally = self._members(task, order), task.tally
            for number in range(task.member, len(members)):
                got = self._carry_out(task, order, self._cast(task, order, members[number]))
                if isinstance(got, Question):
                    agreed = order.may and got.do != "may"
                    self.agenda.append(replace(task, member=number, tally=tally, agreed=agreed))
                    return got
                if order.act == "choose" and got:
                    task, got = replace(task, chosen=got - 1), 1
                tally += got
                task = replace(task, agreed=False) if task.agreed else task
            if order.together:
                self._release(task, order, members)
            if task.victims:
                self.go_round(replace(task, step=1, victims=()), task.victims)
                break
            result = tally if order.reports else task.result
            task = replace(task, step=task.step + 1, member=0, result=result, tally=0)
        return None

    def go_round(self, task: Task, victims: Sequence[int]) -> None:
        """An Attack's steps on each victim in turn, and then what Beings do about it."""
        for victim in reversed(victims):
            if victim != task.seat and not self.table.cards.cues.isdisjoint(("strike", "attacked")):
                self.arm(Task("fire", task.seat, victim, "strike"))
                self.arm(Task("fire", victim, task.seat, "attacked"))
            self.agenda.append(replace(task, target=victim, result=self._hits.get(victim, 0)))

    def arm(self, task: Task) -> None:
        """Whichever Being stands there when the time comes is the one that acts."""
        if task.cue in self.table.cards.cues and task not in self.agenda:
            self.agenda.append(task)

    def guess_promises(self, task: Task) -> None:
        """For an imagined table: chance picks again for those of a group who have picked."""
        order = script_of(self.table.cards, task)[task.step]
        for member in self._members(task, order)[: task.member if order.together else 0]:
            self._carry_out(replace(task, by_chance=True), order, self._cast(task, order, member))

    def question_of(self, task: Task) -> Question | None:
        """What a task that waits is asking. If it asks nothing, the table is changed."""
        order = script_of(self.table.cards, task)[task.step]
        for member in self._members(task, order)[task.member :]:
            got = self._carry_out(task, order, self._cast(task, order, member))
            return got if isinstance(got, Question) else None
        return None

    def _members(self, task: Task, order: Order) -> Sequence[int]:
        if not order.group:
            return (task.seat,)
        rivals = rivals_of(task.seat, self.table.players)
        return rivals if order.group == "rivals" else [task.seat, *rivals]

    def _cast(self, task: Task, order: Order, member: int) -> Cast | None:
        """None if it needs a chosen player, and nobody was."""
        players = self.table.players
        seats: dict[Who, int | None] = {"you": task.seat, "target": task.target}
        if not {order.doer, order.owner, order.receiver} <= seats.keys():
            seats |= {"chosen": task.chosen, "placer": task.placer, order.group or "rivals": member}
            beside = member if order.group else seats.get(order.doer, member)
            if beside is not None:
                seats |= {"left": (beside + 1) % players, "right": (beside - 1) % players}
        doer, owner, receiver = seats[order.doer], seats.get(order.owner), seats.get(order.receiver)
        them = seats[order.them]
        if doer is None or owner is None or receiver is None or them is None:
            return None
        return Cast(doer, owner, receiver, them)

    def _carry_out(self, task: Task, order: Order, cast: Cast | None) -> int | Question:
        """Returns its result: how many cards it moved or showed, or else 1 if it was done.

        A `choose` gives 1 more than the seat that was chosen.
        """
        card = task.card or ""
        if not cast or self._is_barred(task, order, cast):
            return self._move(task, order, None)
        if order.may and not (task.agreed or task.by_chance):
            if (answer := self._take_answer()) is None:
                offer = asking(order, card, cast, 0, 1)
                return replace(offer, do="may", most=1, optional=True, seats=(cast.doer,))
            if answer.seat is None:
                return 0
        match order.act:
            case "move":
                return self._choose_cards(task, order, cast, self._amount(task, order, cast))
            case "name":
                return self._name(task, order, cast, self._amount(task, order, cast))
            case "pay":
                return self._pay_due(task, order, cast, self._amount(task, order, cast))
            case "swap":
                return self._swap(task, order, cast)
            case "choose":
                return self._choose_seat(task, order, cast)
            case "turns":
                return self._change_turns(card, cast.owner, self._amount(task, order, cast))
            case "leave":
                return self.dismiss(task.seat, card, "expire", task.seat)
        return self._rearrange(card, order, cast)

    def _zones(self, task: Task, owner: int, zone: Pile) -> list[Pile]:
        is_raid = task.cue == "played" and owner != task.seat
        return open_zones(zone, self.table.traits[owner] if is_raid else None)

    def _is_barred(self, task: Task, order: Order, cast: Cast) -> bool:
        """By its test, or by a sealed pile, in spite of which names are said all the same."""
        if order.test and not order.test.holds(self._scene(task, cast)):
            return True
        back = order.to if order.act == "swap" else None
        if back in ("hand", "memory") and not self._zones(task, cast.receiver, back):
            return True
        return order.act != "name" and not self._zones(task, cast.owner, order.zone)

    def _take_answer(self) -> Answer | None:
        answer, self._answer = self._answer, None
        return answer

    def _scene(self, task: Task, cast: Cast) -> Scene:
        return Scene(self.table.size, self.table.players, task.seat, cast.them, task.result)

    def _amount(self, task: Task, order: Order, cast: Cast) -> int:
        if order.leave:
            return max(0, self.table.size(cast.owner, order.zone) - order.leave)
        if isinstance(order.amount, int):
            return order.amount
        if order.amount == "half":
            return self.table.size(cast.owner, order.zone) // 2
        return self._scene(task, cast).count(order.amount)

    # Moving and showing cards

    def _choose_cards(self, task: Task, order: Order, cast: Cast, count: int) -> int | Question:
        table, doer, owner, zone = self.table, cast.doer, cast.owner, order.zone
        if order.asks and (answer := self._take_answer()):
            return self._move(task, order, Haul(order, cast, answer.cards, len(table.seen)))
        is_full = order.to == "being" and table.beings[cast.receiver] and not order.together
        if is_full or not count:
            return self._move(task, order, None)
        is_raid = task.cue == "played" and order.doer == "you" and doer != owner
        theirs = table.traits[owner] if is_raid else None
        see, count = extent(order, count, table.traits[doer], theirs)
        found = self.reach(order, owner, see or count)
        if see and order.deed not in ("give", "show"):
            cause = None if order.deed == "keep" else task.card
            self.show(cause, doer, owner, zone, found, self._witnesses(order, cast, doer))
        fit = found
        if order.only:
            fit = tuple([card for card in found if table.cards.by_id[card].kind == order.only])
        if not order.asks:
            return self._move(task, order, Haul(order, cast, fit), found)
        if not found:
            return self._move(task, order, None)
        if task.by_chance:
            picked = tuple(self._dice.sample(list(fit), min(count, len(fit))))
            return self._move(task, order, Haul(order, cast, picked), found)
        # Even with nothing fit to pick the question is put, or its absence would tell.
        table.seen = found
        return asking(order, task.card or "", cast, len(found), count)

    def reach(self, order: Order, owner: int, count: int) -> Cards:
        """The cards that an order comes upon: random ones of a Hand, and else those at one end."""
        pile = self.table.pile(owner, order.zone)
        if order.zone != "hand":
            return tuple(pile[-count:] if order.bottom else pile[:count])
        some = self._dice.sample(pile, count) if count < len(pile) else pile
        return self.table.cards.in_order(some)

    def _move(self, task: Task, order: Order, haul: Haul | None, found: Cards = ()) -> int:
        """The end of one player's go at an order, in which there may be nothing to move."""
        table = self.table
        found, table.seen = found or table.seen, ()
        if order.together:
            table.promised += (haul.cards if haul else (),)
        elif haul and order.to is None:
            cast, witnesses = haul.cast, self._witnesses(order, haul.cast, haul.cast.receiver)
            self.show(task.card, cast.doer, cast.owner, order.zone, haul.cards, witnesses)
        elif haul:
            rest = list(found if order.rest_under else ())
            for card in haul.cards if rest else ():
                rest.remove(card)
            table.lift(haul.cast.owner, order.zone, rest)
            if haul.cards or order.deed != "draw":
                self._carry(task, [haul])
            if rest:
                table.lay(0, "stack", rest)
                doer, count, chi = haul.cast.doer, len(rest), len(rest) * (order.zone == "chi")
                seen = self._witnesses(order, haul.cast, doer)
                under = Moved(doer, None, order.zone, None, "stack", count, tuple(rest), seen)
                self.facts.append(replace(under, chi=chi))
        return len(haul.cards) if haul else 0

    def _release(self, task: Task, order: Order, members: Sequence[int]) -> None:
        table, hauls, is_chosen = self.table, [], order.asks and not task.by_chance
        for member, cards in zip(members, table.promised, strict=True):
            if cards and (cast := self._cast(task, order, member)):
                among = min(order.see, table.size(cast.owner, order.zone))
                hauls.append(Haul(order, cast, cards, among * is_chosen))
        table.promised = ()
        # A Being that was not passed on leaves no room for another.
        while stuck := [
            haul
            for haul in hauls
            if order.to == "being" and table.beings[haul.cast.receiver]
            if all(other.cast.owner != haul.cast.receiver for other in hauls)
        ]:
            hauls = [haul for haul in hauls if haul not in stuck]
        self._carry(task, hauls)

    def _carry(self, task: Task, hauls: Sequence[Haul]) -> None:
        """Every haul is lifted before any is laid."""
        table, placers = self.table, self.table.placers
        for haul in hauls:
            table.lift(haul.cast.owner, haul.order.zone, haul.cards, haul.order.bottom)
        for number, haul in enumerate(hauls):
            order, cast, cards = haul.order, haul.cast, haul.cards
            if order.to != "being":
                table.lay(cast.receiver, order.to or "", cards, order.top)
            elif cards:
                placer = placers[cast.owner] if order.zone == "being" else cast.doer
                table.stand(cast.receiver, cards[0], placer)
            self.facts.append(self._told(task, haul, together=number > 0))
            leaves = order.to == "stack" or cast.receiver != cast.owner
            if cards and leaves and cast.doer != cast.owner and order.zone in ("hand", "memory"):
                self.arm(Task("fire", cast.owner, cast.doer, "robbed"))

    def _told(self, task: Task, haul: Haul, *, together: bool) -> Moved:
        order, cast, cards = haul.order, haul.cast, haul.cards
        assert order.to
        seeing = [*[cast.doer] * bool(order.see), *[cast.receiver] * (order.to != "stack")]
        chi = sum(card in self.table.cards.chi for card in cards) if order.to == "stack" else 0
        return Moved(
            cast.doer,
            None if order.zone in STACKS else cast.owner,
            order.zone,
            None if order.to == "stack" else cast.receiver,
            order.to,
            len(cards),
            cards,
            self._witnesses(order, cast, *seeing),
            task.card,
            order.deed,
            haul.among,
            order.only,
            chi,
            order.top,
            together,
        )

    def _witnesses(self, order: Order, cast: Cast, *others: int) -> Witnesses:
        """A player always sees what befalls their own cards."""
        if order.shown or "being" in (order.zone, order.to):
            return None
        return tuple(sorted({*others, *[cast.owner] * (order.zone not in STACKS)}))

    def show(
        self, cause: str | None, by: int, owner: int, zone: Pile, cards: Cards, seen: Witnesses
    ) -> None:
        whole, whose = len(cards) == self.table.size(owner, zone), None if zone in STACKS else owner
        self.facts.append(Seen(by, whose, zone, len(cards), cards, whole, seen, cause))

    # The other acts

    def _name(self, task: Task, order: Order, cast: Cast, count: int) -> int | Question:
        """All of it is done aloud."""
        table, doer, card = self.table, cast.doer, task.card or ""
        victims = [it for it in task.victims or (cast.owner,) if it != doer]
        known = table.cards.of_kind[order.only or "affinity"]
        most = min(extent(order, count, table.traits[doer], None)[1], len(known))
        if answer := self._take_answer():
            names = answer.cards
        elif not (victims and count and known):
            return 0
        elif task.by_chance:
            names = tuple(self._dice.sample(list(known), most))
        else:
            return asking(order, card, cast, 0, most)
        piles = [table.pile(it, at) for it in victims for at in self._zones(task, it, order.zone)]
        for said, name in enumerate(names if order.until_miss else (), 1):
            if not any(name in pile for pile in piles):
                names = names[:said]
                break
        self.facts.append(Named(doer, names, card, task.by_chance))
        hits = {it: self._hand_over(task, order, replace(cast, owner=it), names) for it in victims}
        self._hits = hits if task.victims else {}
        return sum(hits.values())

    def _hand_over(self, task: Task, order: Order, cast: Cast, names: Cards) -> int:
        """One copy of each name, from the Hand if it is there."""
        missed, zones = names, self._zones(task, cast.owner, order.zone)
        for zone in zones:
            pile = self.table.pile(cast.owner, zone)
            if found := tuple([card for card in missed if card in pile]):
                missed = tuple([card for card in missed if card not in found])
                hit = replace(order, zone=zone, deed="hit", only=None, shown=True)
                self._carry(task, [Haul(hit, cast, found)])
        if missed and zones:
            searched = zones[0] if len(zones) == 1 else "mind"
            self.facts.append(Lacked(cast.doer, cast.owner, searched, missed, task.card or ""))
        return len(names) - len(missed)

    def _pay_due(self, task: Task, order: Order, cast: Cast, due: int) -> int:
        """The least Chi that covers it, in the largest cards; or else all. 1 if it is covered."""
        values = self.table.cards.chi
        hand = self.table.hands[cast.owner]
        purse = sorted(filter(values.__contains__, hand), key=values.__getitem__)
        ways: dict[int, Cards] = {0: ()}
        for card in purse:  # from the least, so that a way with larger cards takes another's place
            ways |= {it + values[card]: (card, *ways[it]) for it in ways if values[card]}
        enough = [total for total in ways if total >= due]
        paid = ways[min(enough)] if enough else tuple(reversed(purse))
        self._carry(task, [Haul(replace(order, shown=True), cast, paid)])
        return int(bool(enough))

    def _swap(self, task: Task, order: Order, cast: Cast) -> int:
        assert order.to
        assert order.to != "stack"
        if (cast.owner, order.zone) == (cast.receiver, order.to):
            return 0
        back = replace(order, zone=order.to, to=order.zone)
        other = replace(cast, owner=cast.receiver, receiver=cast.owner)
        sides = (order, cast), (back, other)
        self._carry(task, [Haul(it, who, self.reach(it, who.owner, WHOLE)) for it, who in sides])
        return 1

    def _rearrange(self, card: str, order: Order, cast: Cast) -> int:
        pile = self.table.pile(cast.owner, order.zone)
        if order.act == "reverse":
            pile.reverse()
        elif len(pile) > 1:
            pile[:] = self._dice.sample(pile, len(pile))
        count, seen = len(pile), self._witnesses(order, cast)
        owner = None if order.zone in STACKS else cast.owner
        fact = Moved(cast.doer, owner, order.zone, owner, "memory", count, tuple(pile), seen, card)
        if owner is None:
            fact = replace(fact, to="stack", chi=count * (order.zone == "chi"))
        self.facts.append(replace(fact, do=order.deed))
        return 1

    def _choose_seat(self, task: Task, order: Order, cast: Cast) -> int | Question:
        seats = rivals_of(task.target, self.table.players)
        if (answer := self._take_answer()) and answer.seat is not None:
            return 1 + answer.seat
        if task.by_chance or len(seats) == 1:
            return 1 + seats[0]
        return replace(asking(order, task.card or "", cast, 0, 1), most=1, seats=tuple(seats))

    def _change_turns(self, card: str, seat: int, change: int) -> int:
        """Nobody is owed more than one turn either way, and an extra turn never earns another."""
        table = self.table
        is_barred = change > 0 and table.extra_turn and seat == table.mover
        if is_barred or table.owed[seat] == change:
            return 0
        table.owe(seat, table.owed[seat] + change)
        self.facts.append(Turn(seat, "gained" if change > 0 else "lost", table.round, card))
        return 1

    def dismiss(self, seat: int, being: str, deed: Deed, by: int) -> int:
        """A Being leaves by its own effect, if it still stands there."""
        table = self.table
        if table.beings[seat] != being:
            return 0
        fact = Moved(by, seat, "being", None, "stack", 1, (being,), None, being, deed)
        if table.traits[seat].returns:
            fact = replace(fact, receiver=seat, to="hand", do="move")
        table.stand(seat, None)
        table.lay(seat, fact.to, (being,))
        self.facts.append(fact)
        return 1
