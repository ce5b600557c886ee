"""One seat's reading of one position: what each move is worth, in Affinities."""

from collections.abc import Iterator, Sequence
from math import inf
from operator import add
from typing import NamedTuple

from mindtable.mindgame.bots.appraisal import Lazy
from mindtable.mindgame.bots.forecast import Forecast
from mindtable.mindgame.bots.rehearsal import (
    Rehearsal,
    hangs_on_result,
    rehearse,
    rehearse_attack,
)
from mindtable.mindgame.bots.worth import being_worth, deeds
from mindtable.mindgame.cardsets.cards import AttackCard, BeingCard
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.effects.triggers import Cue
from mindtable.mindgame.engine.costs import cost_changes, payments, pickup_payment, skips
from mindtable.mindgame.engine.events import AttackEvent, PlaceEvent
from mindtable.mindgame.engine.legal import (
    barred,
    begins_with_chi,
    cheapest,
    discounts,
    must_pick_up,
    own_pick,
    pending_pick,
    targets_of,
    victims_of,
    without,
)
from mindtable.mindgame.engine.moves import (
    Attack,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Source,
    Store,
)
from mindtable.mindgame.engine.pending import Task
from mindtable.mindgame.engine.steps import script_of
from mindtable.mindgame.engine.table import chi_to_draw, inspiration_to_see, rivals_of
from mindtable.mindgame.engine.view import LegalPick
from mindtable.mindgame.inference.sightings import witnesses

_PATIENCE = 30  # rounds


class Option(NamedTuple):
    worth: float
    card: BeingCard | AttackCard
    target: int
    cost: int


class Judge(Forecast):
    @Lazy
    def known(self) -> set[str]:
        """The Affinities whose holder I know, and those of mine that a rival has seen."""
        known = {
            card
            for card, row in self.odds.rows.items()
            if card not in self._own and max(map(add, row[1::2], row[2::2])) > 0.6
        }
        seen = witnesses(self.view)
        return known | {card for card in self._own if len(seen.get(card, ())) > 1}

    def _aimed(self, card: AttackCard, target: int) -> Sequence[int]:
        if card.target != "all":
            return (target,)
        beings, traits = self.view.beings, self._cards.traits
        rivals = rivals_of(self.seat, self.view.players)
        return [it for it in rivals if not (beings[it] and skips(card, traits[beings[it]]))]

    def _toll(self, mine: Cue | None, theirs: Cue | None = None) -> float:
        """What the Beings in play do when I make a kind of move: my own, and my rivals'."""
        view, worth = self.view, 0.0
        for seat in range(view.players) if theirs in self._cards.cues else (self.seat,):
            being, cue = view.beings[seat], mine if seat == self.seat else theirs
            if being and cue in self._cards.scripts[being]:
                worth += self._deeds(being, seat, view.placers[seat], cue)
        return worth

    # Questions

    def answer(self) -> Pick:
        """To the question that waits, with an eye to the steps that hang on it."""
        view, seat = self.view, self.seat
        assert view.question
        choice, task = pending_pick(view), view.question.agenda[-1]
        script = script_of(self._cards, task)[task.step :]
        if not choice.seats:
            if choice.least or script[0].together or not hangs_on_result(script[1:]):
                return Pick(seat, self.pick(choice))
            return Pick(seat, self._pick_for(rehearse(view, task, is_begun=True), choice))
        flows, forks = rehearse(view, task, is_begun=True)
        ways = self._ways(forks[0], self._sum(flows)) if forks and forks[0].step == 1 else {}
        declined = ways.pop(None, inf)
        if choice.do == "may":  # whom to choose is asked next
            return (
                Pick(seat, target=seat) if max(ways.values(), default=0) > declined else Pick(seat)
            )
        return Pick(seat, target=max(choice.seats, key=lambda it: ways.get(it, 0)))

    def _pick_for(self, rehearsal: Rehearsal, choice: LegalPick) -> tuple[str, ...]:
        """Some cards or none, for the first step of a rehearsal whose later steps hang on it."""
        flows, forks = rehearsal
        if not (forks and forks[0].step == 1 and None in forks[0].others):
            return self.pick(choice)
        worth, cards = self._best(self._flow_of(choice), choice.cards, 1, choice.most)
        worth += self._sum(flows) - self._sum(forks[0].own)
        return cards if worth > self._sum(forks[0].others[None]) else ()

    def pick(self, choice: LegalPick, victims: Sequence[int] = ()) -> tuple[str, ...]:
        """The best cards or names, in themselves. Names may be said to several `victims`."""
        flow = self._flow_of(choice)
        if flow.how == "named":
            return self.names(flow, victims or (choice.owner,))[1] or choice.cards[:1]
        return self._best(flow, choice.cards, choice.least, choice.most)[1]

    # Meditation

    def store(self, hand: Sequence[str], memory: Sequence[str]) -> str | None:
        if self._traits.no_store:
            return None
        if hidden := self._to_hide(hand, memory):
            return hidden
        # With an empty Memory, the next pick-up could be forced to be my own Being.
        needs_one = not memory and self.view.inspiration_count < self.view.players
        if not needs_one and (len(memory) > 2 or len(hand) < 7):
            return None
        others = [card for card in dict.fromkeys(hand) if card not in self._cards.affinities]
        junk = min(others, key=self.loss, default=None)
        return junk if junk and (needs_one or self.loss(junk) < 0.06) else None

    def pickups(self) -> Iterator[tuple[float, Source]]:
        view, traits = self.view, self._traits
        if seen := inspiration_to_see(traits, view.inspiration_count):
            yield (
                1 - (1 - self._luck) ** seen + 0.12 - 0.03 * min(2, sum(self._arms)),
                "inspiration",
            )
        if view.memory:
            later = max([0.0, *map(self._recalling, view.memory[1:3])])
            yield max(self._recalling(view.memory[0]), 0.5 * later, 0.0), "memory"
        being = None if traits.no_pickup else view.beings[self.seat]
        if being and pickup_payment(self._cards, view.hand, traits) is not None:
            fee = traits.pickup_cost and traits.pickup_cost * self._chi_price
            yield self._taking_back(being) + self._toll("picked-up") - fee, "being"

    def _taking_back(self, being: str) -> float:
        view, seat, now = self.view, self.seat, self._my_being
        if "meditation-end" in deeds(self._cards, view.players, being).leaves:
            # It goes in any case: keep it, if it served.
            acts = (it for it in reversed(view.events) if type(it) in (PlaceEvent, AttackEvent))
            served = next((type(it) is AttackEvent for it in acts if it.seat == seat), False)
            return 0.03 + 0.4 * now * served
        spares = [self.being(card, seat) for card in view.hand if card in self._cards.beings]
        return max(-now, 0.7 * (max(spares, default=0.0) - now) - 0.15) - 0.01

    def pickup(self, source: Source) -> Pickup:
        view = self.view
        if source == "inspiration":
            return Pickup(self.seat, source)
        if source == "memory":
            store = self.store((*view.hand, view.memory[0]), view.memory[1:])
        else:
            pay = pickup_payment(self._cards, view.hand, self._traits) or ()
            store = self.store(without(view.hand, pay), view.memory)
        return Pickup(self.seat, source, store)

    def meditation(self) -> tuple[float, Move]:
        """What a Meditation is worth from here on, and its next move."""
        view, seat = self.view, self.seat
        best = max(self.pickups(), default=None)
        if best and best[0] < 0 and not must_pick_up(view, seat):
            best = None
        worth = best[0] if best else 0.0
        if view.phase == "turn":
            worth += self._toll("meditation-start") + self._toll(
                "meditation-end", "rival-meditation"
            )
            if begins_with_chi(view, seat):
                chi = chi_to_draw(self._traits, view.chi_count)
                return worth + 1.6 * chi * self._chi_price, Meditate(seat)
        return worth, self.pickup(best[1]) if best else Store(
            seat, self.store(view.hand, view.memory)
        )

    # Actions

    @Lazy
    def _bills(self) -> list[float]:
        """For each cost that I can pay, from 0 up, what paying it is worth."""
        view, chi = self.view, self._cards.chi
        bills = [
            self._chi_price * sum([chi[card] for card in ways[0]])
            for ways in payments(self._cards, view.hand)
            if ways
        ]
        has_discount = not self._cards.affinities.isdisjoint(view.hand)
        return [0.0, *bills] if has_discount and not self._traits.no_discount else bills

    def actions(self) -> list[Option]:
        """Every Action that I can pay for, but for Beings that would only help a rival."""
        view, cards, options = self.view, self._cards, list[Option]()
        traits = [cards.traits[being] for being in view.beings]
        for name in dict.fromkeys(view.hand):
            if being := cards.beings.get(name):
                options += self._placings(being)
            elif (attack := cards.attacks.get(name)) and not self._traits.no_attack:
                options += self._attackings(attack, traits)
        if self._fleeting.isdisjoint(view.hand):
            return options
        return [self._as_prelude(option, options) for option in options]

    def _placings(self, card: BeingCard) -> Iterator[Option]:
        view, seat, bills = self.view, self.seat, self._bills
        if (cost := max(0, card.cost + self._traits.being_cost)) >= len(bills):
            return
        is_for_rivals = card.effect.steps or self.being(card.id, seat) < 0
        for target in range(view.players) if is_for_rivals else (seat,):
            if not view.beings[target]:
                worth = self.being(card.id, target) + self._toll(None, "rival-being") - bills[cost]
                if "placed" in card.effect.scripts:
                    task = Task("steps", target, target, "placed", card.id, seat)
                    worth += self.price(rehearse(view, task))
                yield Option(worth, card, target, cost)

    def _attackings(self, card: AttackCard, traits: Sequence[Traits]) -> Iterator[Option]:
        view, seat, bills = self.view, self.seat, self._bills
        for target in targets_of(card, seat, view.players):
            cost, theirs = card.cost, traits[target]
            if view.beings[seat] or view.beings[target]:
                changes = cost_changes(card, self._traits, None if target == seat else theirs)
                cost = max(0, cost + sum(changes))
            if cost >= len(bills):
                continue
            if not (card.when and barred(view, card, seat, target)):
                worth = self._attack(card, target, traits) + self._attack_toll - bills[cost]
                yield Option(worth - 0.5 * (card.once and self._use(card.id)), card, target, cost)

    @Lazy
    def _attack_toll(self) -> float:
        return self._toll("attack", "rival-attack")

    def _attack(self, card: AttackCard, target: int, traits: Sequence[Traits]) -> float:
        view, seat, there = self.view, self.seat, self.odds.affinities
        worth, call, hearers = 0.0, None, []
        for victim in self._aimed(card, target):
            rehearsal = rehearse_attack(view, card.id, seat, victim)
            price = self.price(rehearsal)
            if traits[victim].blocks and victim != seat:
                # It opens the way for the next Attack. The fear of a reply fades in a long game,
                # or nobody would ever break the last mirror.
                price *= min(1.0, _PATIENCE / view.round) ** 3 if price < 0 else 1
                price += 0.15 * (there[2 * victim + 1] + there[2 * victim + 2])
            elif rehearsal.flows and rehearsal.flows[0].how == "called":
                call = rehearsal.flows[0]
                hearers.append(victim)
            worth += price
        return worth + self.names(call, hearers)[0] if call else worth

    def _as_prelude(self, option: Option, options: list[Option]) -> Option:
        """A Being that soon leaves is worth what it adds to the Attacks that I can pay for."""
        view, card = self.view, option.card
        if card.id not in self._fleeting or option.target != self.seat:
            return option
        assert isinstance(card, BeingCard)
        need, has_clash = view.needed + card.effect.needed, view.clash and not card.effect.no_clash
        has_deeds = any(map(any, deeds(self._cards, view.players, card.id).each_time.values()))
        if has_deeds or (view.held >= need and not has_clash):  # then it is good in itself
            return option
        attacks = [it.worth for it in options if isinstance(it.card, AttackCard)]
        turns = (self._purse - card.cost + bool(view.held)) // max(1, 2 + card.effect.attack_cost)
        if max(attacks, default=0.0) <= 0 or turns < 1:
            return option._replace(worth=-1.0)
        out = sum(self.odds.affinities[1:]) - 0.5
        hoped = min(out, view.held + 4 * turns)
        progress = min(1.0, hoped / need) ** 2
        holder = self._me._replace(exposure=hoped * progress)
        return option._replace(
            worth=0.5 * being_worth(card.effect, holder) + progress * max(attacks)
        )

    def action(self, option: Option) -> Place | Attack:
        view, seat, card = self.view, self.seat, option.card
        payment = cheapest(option.cost, payments(self._cards, view.hand), discounts(view, seat))
        assert payment
        if isinstance(card, BeingCard):
            return Place(seat, card.id, option.target, payment.pay, payment.discount)
        if not (choice := own_pick(view, seat, card, option.target, payment.pay)):
            picked: tuple[str, ...] = ()
        elif choice.least or choice.do == "name":
            picked = self.pick(choice, victims_of(view, seat, card, option.target))
        else:
            picked = self._pick_for(rehearse_attack(view, card.id, seat, option.target), choice)
        return Attack(seat, card.id, option.target, payment.pay, payment.discount, picked)
