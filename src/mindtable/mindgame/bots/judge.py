"""One seat's reading of one position: what each move is worth, in Affinities."""

from collections.abc import Callable, Iterator, Sequence
from operator import add, attrgetter, itemgetter
from typing import Generic, NamedTuple, TypeVar

from mindtable.mindgame.bots.old import extent
from mindtable.mindgame.bots.worth import CHI, Holder, Profile, being_worth, profiles
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, AttackCard, BeingCard
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.engine.costs import cost_changes, payments, skips
from mindtable.mindgame.engine.events import AttackEvent, PlaceEvent, outcomes_of
from mindtable.mindgame.engine.legal import (
    barred,
    cheapest,
    discounts,
    own_pick,
    targets_of,
    victims_of,
)
from mindtable.mindgame.engine.moves import Attack, Meditate, Move, Pickup, Place, Source, Store
from mindtable.mindgame.engine.table import chi_to_draw, inspiration_to_see, rivals_of
from mindtable.mindgame.engine.view import LegalPick, View
from mindtable.mindgame.inference.beliefs import STACK, Odds, expected_pick, place

_CLASH = -0.5  # the worth of Dark to a player with Light
_LOOT = 0.1  # the worth of a card taken for want of an Affinity
_PATIENCE = 30  # rounds


T = TypeVar("T")
_Prospect = tuple[float, float, str, float]
"""How early to name an Affinity, its chance of a hit, its id, and the harm that it would do."""


class _Lazy(Generic[T]):
    """`cached_property`, whose lock in Python 3.11 costs more than most of what is kept here."""

    def __init__(self, method: Callable[["Judge"], T]) -> None:
        self._method, self._name = method, method.__name__

    def __get__(self, judge: "Judge", owner: type) -> T:
        value = judge.__dict__[self._name] = self._method(judge)
        return value


class Option(NamedTuple):
    worth: float
    card: BeingCard | AttackCard
    target: int
    cost: int


class Judge:
    """`vigilance` is how much more it matters to rob a rival who is close to winning."""

    def __init__(self, view: View, seat: int, odds: Odds, vigilance: float = 1.0) -> None:
        self.view, self.seat, self.odds = view, seat, odds
        self._cards = view.rules.cards
        self._profiles = profiles(self._cards, view.players)
        self._vigilance = vigilance
        self._traits = self._cards.traits[view.beings[seat]]
        self._own = view.hand + view.memory
        self._uses: dict[str, float] = {}
        self._known_prospects: dict[tuple[int, ...], list[_Prospect]] = {}

    # The players

    @_Lazy
    def _stakes(self) -> list[float]:
        """For each rival, what it is worth to cost them one Affinity."""
        view, there = self.view, self.odds.affinities
        return [
            0.6 / (view.players - 1)
            + self._vigilance
            * min(1.0, (there[2 * seat + 1] + there[2 * seat + 2]) / view.needed) ** 4
            for seat in range(view.players)
        ]

    @_Lazy
    def _luck(self) -> float:
        """The chance that an Inspiration card is an Affinity."""
        count = self.view.inspiration_count
        return min(1.0, self.odds.affinities[STACK] / count) if count else 0.0

    @_Lazy
    def _arms(self) -> tuple[float, float]:
        """The power of my best Attack on a Hand, and on a Memory."""
        hand = memory = 0.0
        for power, on_hand, on_memory, _, _ in self._attacks:
            if on_hand and power > hand:
                hand = power
            if on_memory and power > memory:
                memory = power
        return hand, memory

    @_Lazy
    def _attacks(self) -> list[Profile]:
        return list(filter(None, map(self._profiles.get, self.view.hand)))

    @_Lazy
    def known(self) -> set[str]:
        """The Affinities whose holder I know, and those of mine that a rival has seen."""
        known = {
            card
            for card, row in self.odds.rows.items()
            if card not in self._own and max(map(add, row[1::2], row[2::2])) > 0.6
        }
        for event in self.view.events:
            if isinstance(event, PlaceEvent | AttackEvent) and event.discount:
                known.update({event.discount}.intersection(self._own))
            for outcome in outcomes_of(event):
                if outcome.do in ("take", "hit", "see"):
                    known.update(set(outcome.cards or ()).intersection(self._own))
        return known

    def _holder(self, seat: int) -> Holder:
        view, there = self.view, self.odds.affinities
        stored = there[2 * seat + 2]
        held, armed, partial = stored + there[2 * seat + 1], 0.8, 0.4
        if seat == self.seat:
            held, stored = view.held, sum(map(self._cards.affinities.__contains__, view.memory))
            armed = min(1.0, 0.2 + max(self._arms))
            partial = any(map(attrgetter("partial"), self._attacks))
        luck = self._luck * min(2.0, view.inspiration_count / view.players / 3)
        exposure = held * (0.25 + 0.6 * held / view.needed)
        return Holder(exposure, stored / held if held else 0.5, armed, partial, luck)

    @_Lazy
    def _me(self) -> Holder:
        return self._holder(self.seat)

    @_Lazy
    def _my_being(self) -> float:
        return self._being(self.view.beings[self.seat], self.seat)

    def _being(self, being: str | None, seat: int) -> float:
        """What it is worth to me that this Being is in front of that seat."""
        if being is None:
            return 0.0
        traits = self._cards.traits[being]
        if seat == self.seat:
            return being_worth(traits, self._me)
        return -being_worth(traits, self._holder(seat)) * self._stakes[seat]

    # Cards

    @_Lazy
    def _purse(self) -> int:
        chi = self._cards.chi
        return sum([chi[card] for card in self.view.hand if card in chi])

    @_Lazy
    def _chi_price(self) -> float:
        """What one Chi is worth to me: less, the more I have."""
        scarcity = 1 if self.view.chi_count > self.view.players else 1 + max(self._arms)
        return scarcity * CHI * 8 / (4 + self._purse)

    @_Lazy
    def spare(self) -> str | None:
        """Which of Dark and Light to shed, if I hold both."""
        if not self.view.clash:
            return None
        return DARK if DARK in self.view.hand or LIGHT not in self.view.hand else LIGHT

    def gain(self, card: str, also: Sequence[str] = ()) -> float:
        """What it is worth to get a card, along with the cards `also`."""
        cards = self._cards
        if card in cards.affinities:
            rival = LIGHT if card == DARK else DARK if card == LIGHT else None
            return _CLASH if rival in self._own or rival in also else 1.0
        if card in cards.chi:
            return 0.01 + cards.chi[card] * self._chi_price
        return self._use(card) * (0.25 if card in self._own or card in also else 1)

    def loss(self, card: str) -> float:
        """What it costs to part with a card."""
        if card in self._cards.affinities:
            return -2.0 if card == self.spare else 1.0
        if card in self._cards.chi:
            return self.gain(card)
        return self._use(card) * (0.25 if self._own.count(card) > 1 else 1)

    def _use(self, card: str) -> float:
        if (use := self._uses.get(card)) is None:
            use = self._uses[card] = self._work_out_use(card)
        return use

    def _work_out_use(self, card: str) -> float:
        profile = self._profiles.get(card)
        if profile is None:
            better = being_worth(self._cards.traits[card], self._me) - self._my_being
            return min(0.6, 0.03 + 0.4 * max(0.0, better))
        if profile.sheds and self.view.clash:
            return 0.9
        best = self._arms[0] if profile.hand else self._arms[1]
        return min(0.8, 0.04 + profile.power * (0.4 if profile.power >= best else 0.1))

    def pick(self, choice: LegalPick) -> tuple[str, ...]:
        picked: list[str] = []
        left = list(choice.cards)
        worths = {card: self._picking(choice, card, picked) for card in set(left)}
        while len(picked) < choice.most:
            worth, card = max(zip(worths.values(), worths, strict=True))
            if worth <= 0 and len(picked) >= choice.least:
                break
            picked.append(card)
            left.remove(card)
            # A pick changes the worth of its like, and of Affinities; of no other card.
            for other in self._cards.affinities.intersection(left) | {card}:
                worths[other] = self._picking(choice, other, picked)
            if card not in left:
                del worths[card]
        return tuple(picked)

    def _picking(self, choice: LegalPick, card: str, picked: list[str]) -> float:
        is_affinity = card in self._cards.affinities
        if choice.do == "keep":
            return self.gain(card)
        if choice.owner != self.seat:
            harm = 1.0 if is_affinity else self._harm(card)
            if choice.do == "sink":  # where I can get at it, or else where they cannot use it
                return harm if not is_affinity or self._arms[1] >= self._arms[0] else -1.0
            harm *= self._stakes[choice.owner]
            return harm + self.gain(card, picked) if choice.do == "take" else harm
        if choice.do == "take":
            return self._recalling(card)
        if choice.do == "sink" and choice.zone == "memory":
            return -self._recalling(card)
        if choice.do == "sink":
            hand = list(self.view.hand)
            for gone in picked:
                hand.remove(gone)
            return float(is_affinity and card == self.store(hand, (*self.view.memory, *picked)))
        if card == self.spare and card in picked:
            return -1.0
        return -self.loss(card)

    def _harm(self, card: str) -> float:
        """What a rival loses with a card that is not an Affinity."""
        if profile := self._profiles.get(card):
            return 0.02 + 0.25 * profile.power
        return 0.02 + CHI * self._cards.chi.get(card, 0)

    def _recalling(self, card: str) -> float:
        """What it is worth to have a card in my Hand rather than my Memory."""
        affinities = self._cards.affinities
        if card not in affinities:
            return self.loss(card) - 0.05
        if self.view.clash and card in (DARK, LIGHT):
            return 0.0 if self.spare in self.view.hand else 0.6
        return -0.02 if affinities.intersection(self.view.hand) else 0.3

    # Meditation

    def _lean(self, in_hand: int, stored: int) -> int:
        """How far my Affinities lean to the Hand, given what my Being guards."""
        return in_hand - stored + 9 * (self._traits.guard_memory - self._traits.guard_hand)

    def store(self, hand: Sequence[str], memory: Sequence[str]) -> str | None:
        """Split the Affinities, so that no one theft takes them all, but keep one for discounts."""
        affinities = self._cards.affinities
        in_hand = [card for card in hand if card in affinities and card != self.spare]
        if len(in_hand) > 1 and self._lean(len(in_hand), sum(c in affinities for c in memory)) > 1:
            plain = [card for card in in_hand if card not in (DARK, LIGHT)]
            return max(plain or in_hand, key=lambda card: card != self.view.last_shown)
        # With an empty Memory, the next pick-up could be forced to be my own Being.
        needs_one = not memory and self.view.inspiration_count < self.view.players
        if not needs_one and (len(memory) > 2 or len(hand) < 7):
            return None
        others = [card for card in dict.fromkeys(hand) if card not in affinities]
        junk = min(others, key=self.loss, default=None)
        return junk if junk and (needs_one or self.loss(junk) < 0.06) else None

    def pickups(self) -> Iterator[tuple[float, Source]]:
        view, seat = self.view, self.seat
        if seen := inspiration_to_see(self._traits, view.inspiration_count):
            yield (
                1 - (1 - self._luck) ** seen + 0.12 - 0.03 * min(2, sum(self._arms)),
                "inspiration",
            )
        if view.memory:
            later = max([0.0, *map(self._recalling, view.memory[1:3])])
            yield max(self._recalling(view.memory[0]), 0.5 * later, 0.0), "memory"
        if view.beings[seat]:
            spares = [self._being(card, seat) for card in view.hand if card in self._cards.beings]
            now = self._my_being
            if self._traits.expires == "meditation":  # it goes in any case: keep it, if it served
                acts = (it for it in reversed(view.events) if type(it) in (PlaceEvent, AttackEvent))
                served = next((type(it) is AttackEvent for it in acts if it.seat == seat), False)
                yield 0.03 + 0.4 * now * served, "being"
                return
            yield max(-now, 0.7 * (max(spares, default=0.0) - now) - 0.15) - 0.01, "being"

    def pickup(self, source: Source) -> Pickup:
        view = self.view
        if source == "inspiration":
            return Pickup(self.seat, source)
        if source == "memory":
            store = self.store((*view.hand, view.memory[0]), view.memory[1:])
        else:
            store = self.store(view.hand, view.memory)
        return Pickup(self.seat, source, store)

    def meditation(self) -> tuple[float, Move]:
        """What a Meditation is worth, and its first move."""
        view = self.view
        best = max(self.pickups(), default=None)
        if chi := chi_to_draw(self._traits, view.chi_count):
            return (best[0] if best else 0) + 1.6 * chi * self._chi_price, Meditate(self.seat)
        if best:
            return best[0], self.pickup(best[1])
        return 0.0, Store(self.seat, self.store(view.hand, view.memory))

    # Actions

    @_Lazy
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

    @_Lazy
    def _bargains(self) -> bool:
        """Whether some Being may bring an Attack below its printed cost."""
        beings = [self._cards.traits[being] for being in self.view.beings if being]
        return self._traits.attack_cost < 0 or any(
            min(it.guard, it.guard_hand, it.guard_memory) < 0 for it in beings
        )

    def actions(self) -> list[Option]:
        """Every Action that I can pay for."""
        view, seat, cards, bills = self.view, self.seat, self._cards, self._bills
        options, traits = [], [cards.traits[being] for being in view.beings]
        for name in dict.fromkeys(view.hand):
            if (being := cards.beings.get(name)) and being.cost < len(bills):
                penalty = being_worth(being.effect, self._me) < 0
                for target in range(view.players) if penalty else (seat,):
                    if not view.beings[target]:
                        worth = self._being(name, target) - bills[being.cost]
                        options.append(Option(worth, being, target, being.cost))
            attack = cards.attacks.get(name)
            if not attack or (attack.cost >= len(bills) and not self._bargains):
                continue
            for target in targets_of(attack, seat, view.players):
                theirs = None if target == seat else traits[target]
                cost = attack.cost
                if view.beings[seat] or view.beings[target]:
                    cost = max(0, cost + sum(cost_changes(attack, self._traits, theirs)))
                if cost < len(bills) and not (attack.when and barred(view, attack, seat, target)):
                    worth = self._attack(attack, target, theirs) - bills[cost]
                    if attack.once:
                        worth -= 0.5 * self._use(name)
                    options.append(Option(worth, attack, target, cost))
        if self._cards.fleeting.isdisjoint(view.hand):
            return options
        return [self._as_prelude(option, options) for option in options]

    def _as_prelude(self, option: Option, options: list[Option]) -> Option:
        """A Being that soon leaves is worth what it adds to the Attacks that I can pay for."""
        view, card = self.view, option.card
        if not (isinstance(card, BeingCard) and card.effect.expires and option.target == self.seat):
            return option
        attacks = [it.worth for it in options if isinstance(it.card, AttackCard)]
        turns = (self._purse - card.cost + bool(view.held)) // max(1, 2 + card.effect.attack_cost)
        if max(attacks, default=0.0) <= 0 or turns < 1:
            return option._replace(worth=-1.0)
        out = sum(self.odds.affinities[1:]) - 0.5
        hoped = min(out, view.held + 4 * turns)
        progress = min(1.0, hoped / view.needed) ** 2
        holder = self._me._replace(exposure=hoped * progress)
        return option._replace(
            worth=0.7 * being_worth(card.effect, holder) + progress * max(attacks)
        )

    def action(self, option: Option) -> Place | Attack:
        view, seat, card = self.view, self.seat, option.card
        payment = cheapest(option.cost, payments(self._cards, view.hand), discounts(view, seat))
        assert payment
        if isinstance(card, BeingCard):
            return Place(seat, card.id, option.target, payment.pay, payment.discount)
        choice = own_pick(view, seat, card, option.target, payment.pay)
        if choice and choice.do == "name":
            victims = victims_of(view, seat, card, option.target)
            picked = self.names(card.effect[0], victims)[1] or choice.cards[:1]
        else:
            picked = self.pick(choice) if choice else ()
        return Attack(seat, card.id, option.target, payment.pay, payment.discount, picked)

    def _attack(self, card: AttackCard, target: int, theirs: Traits | None) -> float:
        if card.target == "all":
            return self._on_all(card)
        if theirs is None:
            return sum([self._on_myself(step) for step in card.effect])
        if theirs.blocks:
            return self._blocked(card, target)
        worth = -0.1 * theirs.solace * self._stakes[target]
        for step in card.effect:
            worth += self._on_rival(step, target, theirs)
        return worth

    def _on_all(self, card: AttackCard) -> float:
        worth, victims, naming = 0.0, [], card.effect[0].do == "name"
        for rival in rivals_of(self.seat, self.view.players):
            theirs = self._cards.traits[self.view.beings[rival]]
            if skips(card, theirs):
                continue
            if theirs.blocks:
                worth += self._blocked(card, rival)
                continue
            victims.append(rival)
            for step in card.effect[naming:]:
                worth += self._on_rival(step, rival, theirs)
        return worth + (self.names(card.effect[0], victims)[0] if naming else 0.0)

    def names(self, step: Step, victims: Sequence[int]) -> tuple[float, tuple[str, ...]]:
        """The Affinities to name to those rivals, likeliest first, and what that is worth."""
        most = extent(step, self._traits, None, self.view.players)[1]
        worth, going, names = 0.0, 1.0, list[str]()
        for _, chance, card, harm in self._prospects(tuple(victims)):
            gain = self.gain(card, names) if card in (DARK, LIGHT) else 1.0
            if (gain := chance * gain + harm) > 0:
                worth += going * gain
                going *= min(1.0, chance) if step.until_miss else 1.0
                names.append(card)
                if len(names) == most:
                    break
        return worth * self._hold, tuple(names)

    @_Lazy
    def _hold(self) -> float:
        """What is taken aloud is soon taken back, unless a Being guards it."""
        return 1.0 if self._traits.guard > 1 else 0.8

    def _prospects(self, victims: tuple[int, ...]) -> list[_Prospect]:
        if (found := self._known_prospects.get(victims)) is None:
            found = self._known_prospects[victims] = []
            stakes = [(2 * victim + 1, self._stakes[victim]) for victim in victims]
            for card, row in self.odds.rows.items():
                chance = harm = 0.0
                for hand, stake in stakes:
                    there = row[hand] + row[hand + 1]
                    chance += there
                    harm += there * stake
                if chance > 1e-3:
                    found.append((chance + 0.3 * harm, chance, card, harm))
            found.sort(key=itemgetter(0), reverse=True)
        return found

    def _drawing(self, step: Step) -> float:
        if step.zone == "chi":
            return min(step.pick, self.view.chi_count) * 1.6 * self._chi_price
        return min(step.pick, self.view.inspiration_count) * (self._luck + 0.08)

    def _blocked(self, card: AttackCard, target: int) -> float:
        """It opens the way for the next Attack, but may come back."""
        there, being = self.odds.affinities, self.view.beings[target]
        held = there[place(target, "hand")] + there[place(target, "memory")]
        worth = 0.15 * held - 0.4 * self._being(being, target)
        if self._cards.traits[being].reflect:
            # The fear fades in a long game, or nobody would ever break the last mirror.
            fear = 0.25 * min(1.0, _PATIENCE / self.view.round) ** 3
            worth -= fear * self.view.held * self._profiles[card.id].power
        return worth

    def _on_myself(self, step: Step) -> float:
        view = self.view
        if step.do == "draw":
            return self._drawing(step)
        if step.zone == "being":
            return -self._being(view.beings[self.seat], self.seat)
        see, count = extent(step, self._traits, None, view.players)
        pile = (view.hand if step.zone == "hand" else view.memory)[: see or count]
        if step.do == "take":
            return sum(sorted(max(0.0, self._recalling(card)) for card in pile)[-count:])
        if step.do == "bury":
            return self._shedding(step) if see and self.spare in pile else -0.1
        if step.do == "sink" and step.zone == "hand" and see:
            stored = round(self._me.in_memory * view.held)
            surplus = min(view.held - stored - 1, self._lean(view.held - stored, stored) // 2)
            return 0.3 * max(0, min(count, surplus)) * view.held / view.needed
        return 0.0

    def _shedding(self, step: Step) -> float:
        if step.only not in (None, "affinity"):
            return 0.0
        # Held back, the spare is one that no rival can use: shed it when a win is in sight.
        return 0.4 + 3 * min(1.0, (self.view.held - 1) / self.view.needed) ** 3

    def _on_rival(self, step: Step, target: int, theirs: Traits) -> float:
        view, do, stake = self.view, step.do, self._stakes[target]
        if do == "name":
            return self.names(step, (target,))[0]
        if do == "draw":
            return self._drawing(step)
        if step.zone == "being":
            return self._on_being(step, target)
        if do == "give":
            return self._shedding(step) - stake if self.spare in view.hand else -0.04
        size = (view.hand_counts if step.zone == "hand" else view.memory_counts)[target]
        if not size:
            return 0.0
        if do in ("shuffle", "reverse"):
            return 0.01 * min(size - 1, 3)
        see, count = extent(step, self._traits, theirs, view.players)
        where, reached = place(target, step.zone), min(see or count, size)
        if do == "look":
            return 0.2 * self.odds.doubt(where) * reached / size * min(1.0, max(self._arms))
        count = min(count, reached)
        chi = min(self.odds.chi[where], size) * reached / size
        if step.only == "chi":  # what is buried refills the stack that I draw from
            each = 2 * self._chi_price if do == "take" else 0.3 * self._chi_price
            return min(count, chi) * (CHI * stake + each)
        if step.only not in (None, "affinity"):
            return min(count, 0.25 * reached) * _LOOT * (stake + (do == "take"))

        there = self.odds.affinities[where]
        if not view.clash and do == "take":  # one of Dark and Light may be of no use to me
            if DARK in self._own:
                there -= self.odds.light[where] * (0.8 if see else 1.3)
            elif LIGHT in self._own:
                there -= self.odds.dark[where] * (0.8 if see else 1.3)
        got = there * reached / size
        if see:
            got = expected_pick(got, count)
        others = 0 if step.only else count - got
        loot = others * _LOOT * (1 if see > count else 0.4)
        if do == "take":
            coins = min(others, chi) * (2.2 if see > count else 1.6) * self._chi_price
            return (got + loot) * stake + got + max(loot, coins)
        if do == "bury":
            return (got + loot) * stake
        return (2 * loot + 0.2 * got) * stake + 0.5 * got * max(0, self._arms[1] - self._arms[0])

    def _on_being(self, step: Step, target: int) -> float:
        mine, theirs = self.view.beings[self.seat], self.view.beings[target]
        worth = -self._being(theirs, target)
        if step.do == "swap":
            worth += self._being(theirs, self.seat) - self._being(mine, self.seat)
            return worth + self._being(mine, target)
        if step.do == "take" and theirs:
            return worth + self.gain(theirs)
        return worth if step.do == "bury" else 0.6 * worth
