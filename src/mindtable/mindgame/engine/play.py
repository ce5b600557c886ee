"""The course of a turn: what each move does, and when Beings act. It checks nothing."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.mindgame.effects.terms import MAX_ACTS, Stack
from mindtable.mindgame.effects.triggers import WATCHING, Trigger
from mindtable.mindgame.engine import events
from mindtable.mindgame.engine.costs import opens_with_own_pick, pickup_payment, skips
from mindtable.mindgame.engine.events import Event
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
    """One move, from its own part to the last thing that it sets off."""

    _acts = 0

    def make(self, move: Move) -> Event:
        """Change the table, and return what happened, with every card face up."""
        event = _MAKERS[type(move)](self, move)
        self._work()
        if self.table.cards.lays_bare:
            self._lay_bare()
        if self.agenda and type(move) in (Attack, Pick):
            event = replace(event, done=all(task.job != "return" for task in self.agenda))
        return events.with_facts(event, self.facts)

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
                    self._fire(task, table.beings[task.seat], table.placers[task.seat])
                case "return":
                    self._return(task.seat, task.card or "")
                case "pickup":
                    has_being = table.beings[task.seat] and not table.traits[task.seat].no_pickup
                    is_open = table.inspiration or table.memories[task.seat] or has_being
                    table.phase = "pickup" if is_open else "store"
                case "turn" | "store":
                    table.phase = task.job

    def _fire(self, task: Task, being: str | None, placer: int | None) -> None:
        if being and task.cue in self.table.cards.scripts[being] and self._acts < MAX_ACTS:
            self._acts += 1
            self.agenda.append(Task("steps", task.seat, task.target, task.cue, being, placer))

    def _ask(self, question: Question) -> None:
        self.table.phase = "pick"
        self.table.question = replace(question, agenda=tuple(self.agenda), acts=self._acts)

    def _resume(self, move: Pick) -> Event:
        question, self.table.question = self.table.question, None
        assert question
        self.agenda, self._acts = list(question.agenda), question.acts
        chosen = None if move.target is UNSET else move.target
        self._answer = Answer(move.cards, chosen)
        card = None if question.do == "keep" else question.card
        agreed = chosen is not None if question.do == "may" else None
        return events.PickEvent(move.seat, card, self.agenda[-1].target, (), True, chosen, agreed)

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

    def _draw_sixth(self, move: Draw) -> Event:
        table = self.table
        (card,) = self._draw(move.seat, move.stack, 1)
        table.mover = (move.seat + 1) % table.players
        table.phase = "start" if table.mover == table.first else "draw"
        return events.DrawEvent(move.seat, move.stack, card)

    def _meditate(self, move: Meditate) -> Event:
        cards = self._draw(move.seat, "chi", 1 + self.table.traits[move.seat].chi_draw)
        self._then("pickup", "meditation-start")
        return events.MeditateEvent(move.seat, len(cards), cards)

    def _draw(self, seat: int, stack: Stack, count: int) -> Cards:
        if cards := self.table.draw(seat, self.table.pile(seat, stack), count):
            self.facts.append(Moved(seat, None, stack, seat, "hand", len(cards), cards, (seat,)))
        return cards

    def _pick_up(self, move: Pickup) -> Event:
        seat, source, store = move.seat, move.source, move.store
        cards = self._inspire(seat) if source == "inspiration" else self._recall(move)
        return events.PickupEvent(seat, source, len(cards), cards, store is not None, store)

    def _inspire(self, seat: int) -> Cards:
        """The card drawn, or else those seen to pick from."""
        table = self.table
        self._then("store")
        if (count := inspiration_to_see(table.traits[seat], len(table.inspiration))) > 1:
            self.agenda.append(Task("steps", seat, seat, "insight", table.beings[seat]))
            return tuple(table.inspiration[:count])
        return self._draw(seat, "inspiration", 1)

    def _recall(self, move: Pickup) -> Cards:
        table, seat, is_being = self.table, move.seat, move.source == "being"
        being, placer = table.beings[seat], table.placers[seat]
        cards = tuple(table.pile(seat, move.source)[:1])
        if is_being:
            fee = pickup_payment(table.cards, table.hands[seat], table.traits[seat])
            self._pay(seat, fee or ())
        table.lift(seat, move.source, cards)
        table.hands[seat] += cards
        seen = None if is_being or table.traits[seat].face_up else (seat,)
        self.facts.append(Moved(seat, seat, move.source, seat, "hand", 1, cards, seen))
        self._store(seat, move.store)
        if is_being:
            self._fire(Task("fire", seat, seat, "picked-up"), being, placer)
        return cards

    def _end_meditation(self, move: Store) -> Event:
        self._store(move.seat, move.card)
        return events.StoreEvent(move.seat, move.card is not None, move.card)

    def _store(self, seat: int, card: str | None) -> None:
        table = self.table
        if card:
            hand, seen = table.hands[seat], None if table.traits[seat].face_up else (seat,)
            fact = Moved(seat, seat, "hand", seat, "memory", 1, (card,), seen, among=len(hand))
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

    def _place(self, move: Place) -> Event:
        seat, target = move.seat, move.target
        self._spend(move)
        self.table.stand(target, move.card, seat)
        self.facts.append(Moved(seat, seat, "hand", target, "being", 1, (move.card,)))
        self._then("next", "rival-being", "turn-end")
        self.arm(Task("fire", target, target, "placed"))
        return events.PlaceEvent(seat, move.card, target, move.pay, move.discount)

    def _attack(self, move: Attack) -> Event:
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
            order = card.orders[0]
            table.seen = self.reach(order, seat, order.see) if order.act == "move" else ()
        if opens and victims and card.target == "all":
            self.agenda.append(replace(task, victims=victims))
        else:
            self.go_round(task, victims)
        blocked = target != seat and not victims
        return events.AttackEvent(seat, card.id, target, move.pay, move.discount, blocked, (), True)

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
        self.facts.append(Guarded(rival, "reflect" if theirs.turns_back else "block", being))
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

    def _reveal(self, move: Reveal) -> Event:
        table, seat = self.table, move.seat
        hand, memory = table.cards.in_order(table.hands[seat]), tuple(table.memories[seat])
        self.facts.append(Seen(seat, seat, "hand", len(hand), hand, True))
        self.facts.append(Seen(seat, seat, "memory", len(memory), memory, True))
        held, clash = table.holding(seat)
        won = held >= table.needs[seat] and not clash
        if won:
            table.phase, table.winner = "over", seat
        else:
            self._then("next", "revelation", "rival-revelation", "turn-end")
        return events.RevealEvent(seat, hand, memory, held, clash, won, table.needs[seat])

    def _lay_bare(self) -> None:
        """A pile that lies face up is shown again whenever its player's cards have changed."""
        table = self.table
        moved = [fact for fact in self.facts if isinstance(fact, Moved)]
        for seat, traits in enumerate(table.traits):
            if (zone := traits.face_up) and any(seat in (it.owner, it.receiver) for it in moved):
                self.show(None, seat, seat, zone, table.face_up(seat).cards, None)


_MAKERS: dict[type, Callable[[Play, Any], Event]] = {
    Draw: Play._draw_sixth,
    Meditate: Play._meditate,
    Pickup: Play._pick_up,
    Store: Play._end_meditation,
    Place: Play._place,
    Attack: Play._attack,
    Pick: Play._resume,
    Reveal: Play._reveal,
}
