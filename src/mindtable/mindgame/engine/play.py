"""The course of a turn: what each move does, and when Beings act. It checks nothing."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.mindgame.effects.terms import MAX_ACTS, Stack
from mindtable.mindgame.effects.triggers import WATCHING, Trigger
from mindtable.mindgame.engine.costs import opens_with_own_pick, pickup_payment, skips
from mindtable.mindgame.engine.facts import Cards, Guarded, Moved, Seen, Turn
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
)
from mindtable.mindgame.engine.pending import Job, Question, Task
from mindtable.mindgame.engine.steps import Answer, Steps
from mindtable.mindgame.engine.table import inspiration_to_see, rivals_of


class Play(Steps):
    """`Play(table, dice).make(move)` changes the table, and leaves what happened in `facts`."""

    _acts = 0
    got: Cards = ()
    """What the move itself drew or picked up, or else saw to pick from."""
    asked: Question | None = None
    """What a pick answered."""
    revealed: tuple[Cards, Cards, int, bool, bool, int]

    def make(self, move: Move) -> None:
        _MAKERS[type(move)](self, move)
        self._work()
        if self.table.cards.lays_bare:
            self._lay_bare()

    @property
    def is_attacking(self) -> bool:
        return "return" in [task.job for task in self.agenda]

    # The agenda

    def _then(self, job: Job, *triggers: Trigger) -> None:
        """Those triggers in order, for the mover or for each rival clockwise, and then the job."""
        mover, cues = self.table.mover, self.table.cards.cues
        self.agenda.append(Task(job, mover, mover))
        for cue in () if cues.isdisjoint(triggers) else reversed(triggers):
            if cue in cues:
                holders = rivals_of(mover, self.table.players) if cue in WATCHING else [mover]
                self.agenda += [Task("fire", seat, mover, cue) for seat in reversed(holders)]

    def _work(self) -> None:
        table, agenda = self.table, self.agenda
        while agenda:
            task = agenda.pop()
            match task.job:
                case "next":
                    self._next_turn()
                case "steps":
                    if question := self.run(task):
                        self._ask(question)
                        return
                case "fire":
                    self._fire(task.seat, task, table.beings[task.seat], table.placers[task.seat])
                case "return":
                    self._return(task.seat, task.card or "")
                case "pickup":
                    has_being = table.beings[task.seat] and not table.traits[task.seat].no_pickup
                    is_open = table.inspiration or table.memories[task.seat] or has_being
                    table.phase = "pickup" if is_open else "store"
                case "turn" | "store":
                    table.phase = task.job

    def _fire(self, seat: int, task: Task, being: str | None, placer: int | None) -> None:
        if being and task.cue in self.table.cards.scripts[being] and self._acts < MAX_ACTS:
            self._acts += 1
            self.agenda.append(Task("steps", seat, task.target, task.cue, being, placer))

    def _ask(self, question: Question) -> None:
        self.table.phase = "pick"
        self.table.question = replace(question, agenda=tuple(self.agenda), acts=self._acts)

    def _resume(self, move: Pick) -> None:
        question, self.table.question = self.table.question, None
        assert question
        self.asked = question
        self.agenda, self._acts = list(question.agenda), question.acts
        self._answer = Answer(move.cards, None if move.target is UNSET else move.target)

    def _next_turn(self) -> None:
        table = self.table
        table.extra_turn = table.owed[table.mover] > 0
        if table.extra_turn:
            table.owe(table.mover, 0)
        while not table.extra_turn:
            seat = table.mover = (table.mover + 1) % table.players
            if seat == table.first:
                if 0 < table.round_limit <= table.round:
                    table.phase, table.winner = "over", "draw"
                    return
                table.round += 1
            if table.owed[seat] >= 0:
                break
            table.owe(seat, 0)
            self.facts.append(Turn(seat, "skipped", table.round))
        self.facts.append(Turn(table.mover, "begins", table.round))
        table.phase = "turn"
        if "turn-start" in table.cards.cues:
            self._then("turn", "turn-start")

    # Set-up and Meditation

    def _draw_sixth(self, move: Draw) -> None:
        table = self.table
        self._draw(move.seat, move.stack, 1)
        table.mover = (move.seat + 1) % table.players
        table.phase = "start" if table.mover == table.first else "draw"

    def _meditate(self, move: Meditate) -> None:
        self._draw(move.seat, "chi", 1 + self.table.traits[move.seat].chi_draw)
        self._then("pickup", "meditation-start")

    def _draw(self, seat: int, stack: Stack, count: int) -> None:
        table = self.table
        self.got = cards = table.draw(
            seat, table.chi if stack == "chi" else table.inspiration, count
        )
        if cards:
            self.facts.append(Moved(seat, None, stack, seat, "hand", len(cards), cards, (seat,)))

    def _pick_up(self, move: Pickup) -> None:
        table, seat = self.table, move.seat
        being, placer = table.beings[seat], table.placers[seat]
        if move.source == "inspiration":
            self._then("store")
            if (count := inspiration_to_see(table.traits[seat], len(table.inspiration))) > 1:
                self.got = tuple(table.inspiration[:count])
                self.agenda.append(Task("steps", seat, seat, "insight", being))
            else:
                self._draw(seat, "inspiration", 1)
            return
        if move.source == "being":
            self._pay(
                seat, pickup_payment(table.cards, table.hands[seat], table.traits[seat]) or ()
            )
        self.got = cards = table.draw(seat, table.pile(seat, move.source), 1)
        seen = None if move.source == "being" else (seat,)
        self.facts.append(Moved(seat, seat, move.source, seat, "hand", 1, cards, seen))
        if move.source == "being":
            table.stand(seat, None)
        self._store(seat, move.store)
        if move.source == "being":
            self._fire(seat, Task("fire", seat, seat, "picked-up"), being, placer)

    def _end_meditation(self, move: Store) -> None:
        self._store(move.seat, move.card)

    def _store(self, seat: int, card: str | None) -> None:
        table = self.table
        if card:
            hand = table.hands[seat]
            fact = Moved(seat, seat, "hand", seat, "memory", 1, (card,), (seat,), among=len(hand))
            self.facts.append(fact)
            hand.remove(card)
            table.memories[seat].append(card)
        if table.phase != "start":
            self._then("next", "meditation-end", "rival-meditation", "turn-end")
        elif (seat + 1) % table.players == table.first:
            self._then("next")
        else:
            table.mover = (seat + 1) % table.players

    # Actions

    def _pay(self, seat: int, chi: tuple[str, ...]) -> None:
        if count := len(chi):
            self.table.lift(seat, "hand", chi)
            self.table.chi += chi
            self.facts.append(Moved(seat, seat, "hand", None, "stack", count, chi, chi=count))

    def _spend(self, move: Place | Attack) -> None:
        seat = move.seat
        if move.discount:
            self.facts.append(Seen(seat, seat, "hand", 1, (move.discount,), False))
        self._pay(seat, move.pay)
        self.table.hands[seat].remove(move.card)

    def _place(self, move: Place) -> None:
        seat, target = move.seat, move.target
        self._spend(move)
        self.table.stand(target, move.card, seat)
        self.facts.append(Moved(seat, seat, "hand", target, "being", 1, (move.card,)))
        self._then("next", "rival-being", "turn-end")
        self.arm(Task("fire", target, target, "placed"))

    def _attack(self, move: Attack) -> None:
        table, seat, target = self.table, move.seat, move.target
        card = table.cards.attacks[move.card]
        opens = opens_with_own_pick(card, None if target == seat else table.traits[target])
        self._spend(move)
        self.facts.append(Moved(seat, seat, "hand", seat, "play", 1, (card.id,)))
        self._then("next", "attack", "rival-attack", "turn-end")
        self.agenda.append(Task("return", seat, target, card=card.id))
        aimed = rivals_of(seat, table.players) if card.target == "all" else [target]
        victims = tuple([it for it in aimed if it == seat or self._gets_past(move, it)])
        task = Task("steps", seat, target, "played", card.id)
        if opens and victims:
            self._answer = Answer(move.pick)
            table.seen = self._own_cards(seat, move) if card.orders[0].act == "move" else ()
        if opens and victims and card.target == "all":
            self.agenda.append(replace(task, victims=victims))
        else:
            self.go_round(task, victims)

    def _own_cards(self, seat: int, move: Attack) -> tuple[str, ...]:
        order = self.table.cards.attacks[move.card].orders[0]
        return self.reach(order, seat, order.see)

    def _gets_past(self, move: Attack, rival: int) -> bool:
        """Meet a rival's Being. What it counters waits until the Attack has run its course."""
        table, seat, card = self.table, move.seat, self.table.cards.attacks[move.card]
        theirs, being, on_all = table.traits[rival], table.beings[rival] or "", card.target == "all"
        if on_all and skips(card, theirs):
            self.facts.append(Guarded(rival, "skip", being))
            return False
        if not theirs.blocks:
            return True
        turned = Task("steps", rival, seat, "played", card.id)
        self.facts.append(
            Guarded(rival, "reflect" if theirs.reflect or theirs.counter else "block", being)
        )
        if theirs.counter:
            self.agenda += [Task("steps", rival, rival, "countered", being), turned]
        elif theirs.reflect:
            self.dismiss(rival, being, "reflect", seat)
            self.run(replace(turned, by_chance=True))
        else:
            self.dismiss(rival, being, "block" if on_all else "bury", seat)
        return False

    def _return(self, seat: int, card: str) -> None:
        fact = Moved(seat, seat, "play", seat, "hand", 1, (card,))
        if self.table.cards.attacks[card].once:
            fact = replace(fact, receiver=None, to="stack", cause=card, do="expire")
        self.table.lay(seat, fact.to, (card,))
        self.facts.append(fact)

    def _reveal(self, move: Reveal) -> None:
        table, seat = self.table, move.seat
        hand, memory = table.cards.in_order(table.hands[seat]), tuple(table.memories[seat])
        self.facts.append(Seen(seat, seat, "hand", len(hand), hand, True))
        self.facts.append(Seen(seat, seat, "memory", len(memory), memory, True))
        held, clash = table.holding(seat)
        won = held >= table.needs[seat] and not clash
        self.revealed = hand, memory, held, clash, won, table.needs[seat]
        if won:
            table.phase, table.winner = "over", seat
        else:
            self._then("next", "revelation", "rival-revelation", "turn-end")

    def _lay_bare(self) -> None:
        """A pile that lies face up is shown again whenever its player's cards have changed."""
        table = self.table
        moved = [fact for fact in self.facts if isinstance(fact, Moved)]
        for seat, traits in enumerate(table.traits):
            if (zone := traits.face_up) and any(seat in (it.owner, it.receiver) for it in moved):
                self.show(None, seat, seat, zone, table.face_up(seat).cards, None)


_MAKERS: dict[type, Callable[[Play, Any], None]] = {
    Draw: Play._draw_sixth,
    Meditate: Play._meditate,
    Pickup: Play._pick_up,
    Store: Play._end_meditation,
    Place: Play._place,
    Attack: Play._attack,
    Pick: Play._resume,
    Reveal: Play._reveal,
}
