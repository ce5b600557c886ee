"""Playing on from an imagined deal, with quick habits in every seat and no events or checks."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mindtable.mindgame.bots.old import REARRANGING, extent, unmet_condition
from mindtable.mindgame.bots.worth import CHI, Holder, being_worth, profiles
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, AttackCard, CardSet, affinities_needed
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.engine.costs import cost_changes, payments, skips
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
from mindtable.mindgame.engine.table import Table, chi_to_draw, inspiration_to_see, rivals_of
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import expected_pick

_GAIN = 1.4  # an Affinity that I gain, and that some rival loses


class Theft(NamedTuple):
    """An Attack as two Beings shape it: its cost, and for each steal (from Hand, see, count)."""

    cost: int
    steals: tuple[tuple[bool, int, int, bool], ...]


class Habits:
    """What playouts look up about a card set, worked out once."""

    def __init__(self, cards: CardSet, players: int) -> None:
        self.cards, self.players = cards, players
        self.needed = affinities_needed(players)
        self.profiles = profiles(cards, players)
        self.steals = {card for card, use in self.profiles.items() if use.hand or use.memory}
        typical = Holder(0.8, 0.4, 0.7, 0.4, 0.25)
        self.worth = dict.fromkeys(cards.affinities, 1.0)
        self.worth |= {card: 0.01 + CHI * value for card, value in cards.chi.items()}
        self.worth |= {card: 0.03 + 0.3 * use.power for card, use in self.profiles.items()}
        for card, being in cards.beings.items():
            self.worth[card] = 0.03 + 0.25 * max(0.0, being_worth(being.effect, typical))
        self._thefts: dict[tuple[str, str | None, str | None], Theft] = {}

    def theft(self, card: str, mine: str | None, theirs: str | None) -> Theft:
        if (theft := self._thefts.get((card, mine, theirs))) is None:
            attack = self.cards.attacks[card]
            ours, rival = self.cards.traits[mine], self.cards.traits[theirs]
            steals = tuple(
                (step.zone == "hand", *extent(step, ours, rival, self.players), not step.only)
                for step in attack.effect
                if step.do == "take" and step.zone != "being" and step.only in (None, "affinity")
            )
            cost = max(0, attack.cost + sum(cost_changes(attack, ours, rival)))
            theft = self._thefts[card, mine, theirs] = Theft(cost, steals)
        return theft


habits = lru_cache(maxsize=16)(Habits)


class Playout:
    """`misread` is how far the others overrate each Hand's Affinities: nobody plays all-seeing."""

    def __init__(self, table: Table, misread: Sequence[float], chance: Random) -> None:
        self.table, self.misread, self._chance = table, list(misread), chance
        self.known: set[str] = set()
        """The cards whose holder everyone is taken to know."""
        self.habits = habits(table.cards, len(table.hands))
        self._affinities = table.cards.affinities

    def count(self, pile: list[str]) -> int:
        return sum(map(self._affinities.__contains__, pile))

    def luck(self) -> float:
        stack = self.table.inspiration
        return self.count(stack) / len(stack) if stack else 0.0

    def wins(self, seat: int) -> bool:
        held, clash = self.table.holding(seat)
        return held >= self.habits.needed and not clash

    def finish(self, view: View, move: Move) -> None:
        """Make a real move of the seat whose view this is, and the rest of its turn."""
        table, seat = self.table, move.seat
        if isinstance(move, Meditate):
            self._meditate(seat, self.luck())
        elif isinstance(move, Pickup):
            self._pick_up(seat, move.source, self.luck())
            if move.source == "inspiration":
                self._store(seat)
            elif move.store:
                table.store(seat, move.store)
        elif isinstance(move, Store) and move.card:
            table.store(seat, move.card)
        elif isinstance(move, Place):
            table.spend(seat, move.card, move.pay)
            table.beings[move.target] = move.card
        elif isinstance(move, Attack):
            self._attack(seat, move.card, move.target, move.pay, move.pick)
        elif isinstance(move, Pick) and (attack := view.resolving):
            card = table.cards.attacks[attack.card]
            table.move(card.effect[attack.step], seat, attack.target, move.cards)
            self._go_round(seat, card, [attack.target, *attack.rest], attack.step + 1)
        elif isinstance(move, Pick):
            table.keep(seat, move.cards[0], len(view.seen))
            self._store(seat)
        if not isinstance(move, Place | Attack) and not view.resolving:
            self._after_meditation(seat)

    def _after_meditation(self, seat: int) -> None:
        table, traits = self.table, self.table.traits(seat)
        for rival in rivals_of(seat, self.habits.players) if traits.spy else ():
            self.known.update(table.pile(rival, traits.spy or "hand"))
        if traits.exposed:
            self.known.update(table.hands[seat])
        if traits.expires == "meditation":
            table.retire(seat)

    def bills(self, seat: int) -> list[tuple[str, ...]]:
        """The cheapest payment for each cost that a seat can meet, from 0 up."""
        table = self.table
        hand = table.hands[seat]
        bills = [ways[0] for ways in payments(table.cards, hand) if ways]
        if self._affinities.isdisjoint(hand) or table.traits(seat).no_discount:
            return bills
        return [(), *bills]

    def best_theft(self, seat: int, bills: list[tuple[str, ...]]) -> tuple[float, str, int, int]:
        """The worth, card, target and cost of a seat's best steal; no card if none is of use."""
        table, usual = self.table, self.habits
        best = (0.0, "", seat, 0)
        weapons = sorted(usual.steals.intersection(table.hands[seat]))
        on_all: dict[str, float] = {}
        stacks, own = (len(table.chi), len(table.inspiration)), len(table.hands[seat])
        for target in range(usual.players) if weapons else ():
            if target == seat:
                continue
            hand, memory, being = table.hands[target], table.memories[target], table.beings[target]
            in_hand, stored = max(0.0, self.count(hand) + self.misread[target]), self.count(memory)
            if in_hand + stored < 0.15 * usual.players - 0.3:
                continue
            gain = 1 + 0.8 / (usual.players - 1) + min(1.0, (in_hand + stored) / usual.needed) ** 4
            if table.traits(target).blocks:
                gain *= 0.3
            for card in weapons:
                cost, steals = usual.theft(card, table.beings[seat], being)
                attack = table.cards.attacks[card]
                if cost >= len(bills):
                    continue
                if attack.when and unmet_condition(attack, *stacks, len(hand) - own):
                    continue
                got = 0.0
                for from_hand, see, count, any_kind in steals:
                    size, there = (len(hand), in_hand) if from_hand else (len(memory), stored)
                    if size:
                        reached = min(see or count, size)
                        found, count = there * reached / size, min(count, reached)
                        found = expected_pick(found, count) if see else found
                        got += found + any_kind * (count - found) * (0.11 if see else 0.05)
                if attack.target == "all":
                    if not skips(attack, table.traits(target)):
                        on_all[card] = on_all.get(card, 0.0) + gain * got
                    continue
                if attack.effect[0].do == "name":
                    got += self._expected_hits(seat, attack.effect[0], [target])
                worth = gain * got - sum(map(usual.worth.__getitem__, bills[cost]))
                if worth > best[0]:
                    best = (worth, card, target, cost)
        for card, worth in on_all.items():
            attack = table.cards.attacks[card]
            cost = usual.theft(card, table.beings[seat], None).cost
            if cost >= len(bills):
                continue
            if attack.effect[0].do == "name":
                victims = [
                    it for it in self._aimed(seat, attack, seat) if not table.traits(it).blocks
                ]
                worth += _GAIN * self._expected_hits(seat, attack.effect[0], victims)
            if (worth := worth - sum(map(usual.worth.__getitem__, bills[cost]))) > best[0]:
                best = (worth, card, seat, cost)
        return best

    def _aimed(self, seat: int, attack: AttackCard, target: int) -> list[int]:
        if attack.target != "all":
            return [target]
        rivals = rivals_of(seat, self.habits.players)
        return [rival for rival in rivals if not skips(attack, self.table.traits(rival))]

    def _leads(self, seat: int, victims: list[int]) -> tuple[list[str], list[str], int]:
        """The Affinities known to be with them, those to guess among, and how many of those hit."""
        table = self.table
        own = table.hands[seat] + table.memories[seat]
        theirs = {card for it in victims for card in table.hands[it] + table.memories[it]}
        shunned = LIGHT if DARK in own or (LIGHT not in own and DARK in theirs) else DARK
        wanted = [card for card in table.cards.affinity_ids if card != shunned]
        sure = [card for card in wanted if card in self.known and card in theirs]
        guesses = [card for card in wanted if card not in self.known and card not in own]
        return sure, guesses, len(theirs.intersection(guesses))

    def _expected_hits(self, seat: int, step: Step, victims: list[int]) -> float:
        most = extent(step, self.table.traits(seat), None, self.habits.players)[1]
        sure, guesses, lucky = self._leads(seat, victims)
        tries = max(0, min(most - len(sure), len(guesses)))
        hits = tries * lucky / len(guesses) if tries else 0.0
        if step.until_miss:
            hits = min(hits, lucky / (len(guesses) - lucky + 1))
        return min(most, len(sure)) + hits

    def turn(self, seat: int) -> None:
        """Any turn but a winning Revelation."""
        table, usual = self.table, self.habits
        hand, traits, luck = table.hands[seat], table.traits(seat), self.luck()
        bills = self.bills(seat)
        if DARK in hand or LIGHT in hand:
            held, clash = table.holding(seat)
            if clash and held >= usual.needed and self._shed(seat, bills):
                return
        worth, card, target, cost = self.best_theft(seat, bills)
        if not table.beings[seat]:
            beings = table.cards.beings
            if spares := [beings[c] for c in hand if c in beings and beings[c].cost < len(bills)]:
                holder = self.holder(seat, luck)
                for being in spares:
                    bill = sum(map(usual.worth.__getitem__, bills[being.cost]))
                    if (gain := being_worth(being.effect, holder) - bill) > worth:
                        worth, card, target, cost = gain, being.id, seat, being.cost
        resting = 1 - (1 - luck) ** (1 + traits.insight) + (0.1 if table.inspiration else 0)
        if worth <= resting + 0.13 * chi_to_draw(traits, len(table.chi)):
            self._meditate(seat, luck)
            self._after_meditation(seat)
        elif card in table.cards.attacks:
            self._attack(seat, card, target, bills[cost])
        else:
            table.spend(seat, card, bills[cost])
            table.beings[seat] = card

    def holder(self, seat: int, luck: float) -> Holder:
        table, usual = self.table, self.habits
        stored = self.count(table.memories[seat])
        held = stored + self.count(table.hands[seat])
        weapons = [usual.profiles[card] for card in usual.steals.intersection(table.hands[seat])]
        return Holder(
            held * (0.25 + 0.6 * held / usual.needed),
            stored / held if held else 0.5,
            min(1.0, 0.2 + max([weapon.power for weapon in weapons], default=0.0)),
            any(weapon.partial for weapon in weapons),
            luck * min(2.0, len(table.inspiration) / usual.players / 3),
        )

    def _shed(self, seat: int, bills: list[tuple[str, ...]]) -> bool:
        table = self.table
        for card in table.hands[seat]:
            attack = table.cards.attacks.get(card)
            if attack and self.habits.profiles[card].sheds and attack.cost < len(bills):
                target = (seat - (attack.target == "other")) % len(table.hands)
                self._attack(seat, card, target, bills[attack.cost])
                return True
        return False

    def _meditate(self, seat: int, luck: float) -> None:
        table = self.table
        table.draw(seat, table.chi, chi_to_draw(table.traits(seat), len(table.chi)))
        being = table.beings[seat]
        if being and being_worth(table.traits(seat), self.holder(seat, luck)) < -0.1 - luck:
            self._pick_up(seat, "being", luck)
        elif table.inspiration or table.memories[seat] or being:
            source: Source = "memory" if table.memories[seat] else "being"
            self._pick_up(seat, "inspiration" if table.inspiration else source, luck)
        self._store(seat)

    def _pick_up(self, seat: int, source: Source, luck: float) -> None:
        table = self.table
        if source != "inspiration":
            table.draw(seat, table.pile(seat, source), 1)
            if source == "being":
                table.beings[seat] = None
            return
        seen = inspiration_to_see(table.traits(seat), len(table.inspiration))
        card = self._ranked(seat, table.inspiration[:seen])[0] if seen > 1 else table.inspiration[0]
        table.keep(seat, card, seen)
        self.misread[seat] += 1 - (1 - luck) ** seen - (card in self._affinities)

    def _store(self, seat: int) -> None:
        table, traits = self.table, self.table.traits(seat)
        hand, memory = table.hands[seat], table.memories[seat]
        held = [card for card in hand if card in self._affinities]
        lean = len(held) - self.count(memory) + 9 * (traits.guard_memory - traits.guard_hand)
        if len(held) > 1 and lean > 1:
            table.store(seat, max(held, key=lambda card: card not in (DARK, LIGHT)))
            self.misread[seat] *= 0.5
        elif hand and not memory and not table.inspiration:
            table.store(seat, min(hand, key=self.habits.worth.__getitem__))

    def _attack(
        self, seat: int, card: str, target: int, pay: Sequence[str], names: Sequence[str] = ()
    ) -> None:
        table, attack = self.table, self.table.cards.attacks[card]
        table.spend(seat, card, pay)
        victims = []
        for victim in self._aimed(seat, attack, target):
            if victim == seat or not (theirs := table.traits(victim)).blocks:
                victims.append(victim)
                continue
            table.retire(victim)
            if theirs.reflect:
                self._resolve(victim, attack, seat, 0)
        if naming := attack.effect[0].do == "name":
            self._name(seat, attack.effect[0], victims, names)
        self._go_round(seat, attack, victims, int(naming))

    def _go_round(self, seat: int, attack: AttackCard, victims: list[int], start: int) -> None:
        table = self.table
        for victim in victims:
            self._resolve(seat, attack, victim, start)
            start = int(attack.effect[0].do == "name")
            if victim != seat:
                table.draw(victim, table.chi, table.traits(victim).solace)
        (table.inspiration if attack.once else table.hands[seat]).append(attack.id)
        if table.traits(seat).expires == "attack":
            table.retire(seat)

    def _name(self, seat: int, step: Step, victims: list[int], names: Sequence[str]) -> None:
        table = self.table
        if not names:
            sure, guesses, _ = self._leads(seat, victims)
            most = extent(step, table.traits(seat), None, self.habits.players)[1]
            names = (sure + self._chance.sample(guesses, len(guesses)))[:most]
        for card in table.spoken(step, names, victims):
            for victim in victims:
                if table.hand_over(card, victim, seat):
                    self.known.add(card)

    def _resolve(self, seat: int, attack: AttackCard, target: int, start: int) -> None:
        table, sample = self.table, self._chance.sample
        for step in attack.effect[start:]:
            if step.do in REARRANGING:
                table.rearrange(step, seat, target, sample)
                continue
            if step.do == "name":
                self._name(seat, step, [target], ())
                continue
            theirs = None if target == seat else table.traits(target)
            see, count = extent(step, table.traits(seat), theirs, len(table.hands))
            if step.do == "draw":
                table.draw(seat, table.stack(step.zone), count)
                continue
            owner = seat if step.do == "give" else target
            found = table.reach(owner, step.zone, see or count, sample)
            if found and owner != seat and step.zone == "hand":
                self.misread[owner] *= 1 - len(found) / len(table.hands[owner])
            if owner != seat:
                self.known.update(found)
            if step.do != "look":
                moved = self._pick(step, seat, owner, found)[:count] if see else found
                table.move(step, seat, target, moved)

    def _pick(self, step: Step, seat: int, owner: int, found: list[str]) -> list[str]:
        """The cards to pick, best first."""
        if step.only:
            found = [card for card in found if self.table.cards.by_id[card].kind == step.only]
        if owner != seat and step.do != "take":
            return sorted(found, key=self.habits.worth.__getitem__, reverse=True)
        if owner != seat:
            ranked = self._ranked(seat, found)
            return [card for card in ranked if not step.up_to or not self._clashes(seat, card)]
        if step.do == "sink":
            held = [card for card in found if card in self._affinities]
            return held[: (len(held) - self.count(self.table.memories[seat])) // 2]
        ranked = sorted(found, key=self.habits.worth.__getitem__, reverse=step.do == "take")
        spare = [card for card in found if self._clashes(seat, card)][:1]
        if step.do == "take":
            return [card for card in ranked if card not in self._affinities or card in spare]
        return spare + ([] if step.up_to else [card for card in ranked if card not in spare])

    def _ranked(self, seat: int, cards: list[str]) -> list[str]:
        worth, hand, chi = self.habits.worth, self.table.hands[seat], self.table.cards.chi

        def gain(card: str) -> float:
            if (card in (DARK, LIGHT) and self._clashes(seat, card)) or (
                card == LIGHT and DARK in cards
            ):
                return -1.0
            return worth[card] * (0.5 if card in hand and card not in chi else 1.0)

        return sorted(cards, key=gain, reverse=True)

    def _clashes(self, seat: int, card: str) -> bool:
        rival = LIGHT if card == DARK else DARK if card == LIGHT else None
        return rival in self.table.hands[seat] or rival in self.table.memories[seat]
