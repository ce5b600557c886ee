"""Mind Game as arrays, for any card set.

Seats are counted clockwise from the observer, who is 0. Kinds of card are in the set's order.
"""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.encoding import MOST, BaseEncoding, Int8s, Layout, Questions, Shape, pick
from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.core.rulebook import check_players
from mindtable.mindgame.cardsets.cards import MAX_SPEND, PLAYER_COUNTS, CardSet, affinities_needed
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import STACKS
from mindtable.mindgame.effects.triggers import Cue
from mindtable.mindgame.engine.legal import legal_for, own_pick
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Source,
    Store,
)
from mindtable.mindgame.engine.rules import Rules, given_rules
from mindtable.mindgame.engine.table import Phase
from mindtable.mindgame.engine.view import NOTHING_LEGAL, Legal, LegalAction, LegalPick, View
from mindtable.mindgame.inference.sightings import Sightings

PHASES: tuple[Phase, ...] = get_args(Phase)
SOURCES: tuple[Source, ...] = get_args(Source)
TOPICS = ("move", "target", "discount", "pay", "pick", "store")
CUES = tuple(cue for part in get_args(Cue) for cue in get_args(part))


def _rarer_parts(cards: CardSet, players: int) -> dict[str, tuple[Shape, int]]:
    """Each only for a set that can fill it, so that other sets keep their layouts."""
    kinds, seats, parts = len(cards.cards), (players,), dict[str, tuple[Shape, int]]()
    cued = [(cue, it) for card in cards.scripts.values() for cue in card for it in card[cue]]
    if any(_is_unusual_question(cue, order) for cue, order in cued):
        shapes = {"mover": seats, "asking": (kinds,), "asking_cue": (len(CUES),)}
        steps = max(len(script) for card in cards.scripts.values() for script in card.values())
        shapes |= {"asking_step": (steps,), "asking_owner": seats, "asking_receiver": seats}
        parts |= {name: (shape, 1) for name, shape in shapes.items()}
    if any(order.act == "turns" for _, order in cued):
        parts |= {"owed": ((players, 2), 1), "extra_turn": ((), 1)}
    if any("placer" in (order.doer, order.owner, order.receiver) for _, order in cued):
        parts["placers"] = (players, players), 1
    if cards.lays_bare:
        parts["face_up"] = (players, kinds), max(card.copies for card in cards.cards)
    return parts


def _is_unusual_question(cue: Cue, order: Order) -> bool:
    """Whether it can bring a question that `resolving` does not explain."""
    if order.may or order.act == "choose" or cue == "countered":
        return True
    is_usual = cue in ("played", "insight") and order.doer == "you" and not order.group
    return (order.asks or order.act == "name") and not is_usual


class Encoding(BaseEncoding[View, Move]):
    """The observations and actions of one table size and card set."""

    def __init__(self, players: int = 4, rules: Rules | None = None) -> None:
        self._cards = given_rules(rules).cards
        players = self._players = check_players(players, PLAYER_COUNTS, "Mind Game")
        check_playable(self._cards, players)
        self._kinds = {card: number for number, card in enumerate(self._cards.by_id)}
        self._sightings = [Sightings() for _ in range(players)]
        kinds, copies = len(self._kinds), max(card.copies for card in self._cards.cards)
        action = Layout(
            {
                "use": (kinds,),
                "store": (kinds,),
                "pick": (kinds,),
                "target": (players,),
                "draw": (len(STACKS),),
                "pickup": (len(SOURCES),),
                "meditate": (),
                "reveal": (),
                "done": (),
            }
        )
        self._done = action.starts["done"]
        steps = max([3, *(len(card.effect) for card in self._cards.attacks.values())])
        traits = self._cards.traits.values()
        most_needed = affinities_needed(players) + max(it.needed for it in traits)
        super().__init__(
            {
                "hand": ((kinds,), copies),
                "memory": ((kinds,), copies),
                "depth": ((kinds,), MOST),
                "seen": ((kinds,), copies),
                "sighted": ((players - 1, kinds), copies),
                "beings": ((players, kinds), 1),
                "last_shown": ((kinds,), 1),
                "resolving": ((kinds,), 1),
                "resolving_target": ((players,), 1),
                "resolving_step": ((steps,), 1),
                "phase": ((len(PHASES),), 1),
                "topic": ((len(TOPICS),), 1),
                "begun": ((action.size,), MOST),
                "turn": ((players,), 1),
                "first": ((players,), 1),
                "hand_counts": ((players,), MOST),
                "memory_counts": ((players,), MOST),
                "stacks": ((len(STACKS),), MOST),
                "lacking": ((), most_needed),
                "clash": ((), 1),
                "rounds_left": ((), MOST),
                **_rarer_parts(self._cards, players),
            },
            action,
        )

    def _on_turn(self, view: View) -> bool:
        if not isinstance(view, View):
            raise MalformedError(f"expected a Mind Game view, not {quote(view)}")
        if view.seat is None:
            raise MalformedError("an observation needs a seat's view, not a spectator's")
        if view.players != self._players or view.rules.cards != self._cards:
            raise MalformedError(
                "that view is of another table size or card set than this encoding"
            )
        return view.seat == view.turn

    def _describe(
        self, view: View, topic: str, answers: list[int], parts: dict[str, Int8s]
    ) -> None:
        assert view.seat is not None
        seats = [(view.seat + step) % view.players for step in range(view.players)]
        for name, cards in (("hand", view.hand), ("memory", view.memory), ("seen", view.seen)):
            self._tally(parts[name], cards)
        for depth, card in reversed(list(enumerate(view.memory, 1))):
            parts["depth"][self._kinds[card]] = min(depth, MOST)
        sightings = self._sightings[view.seat].recall(view)
        for row, seat in enumerate(seats):
            if row:
                sighted = sightings.cards(seat, "hand") + sightings.cards(seat, "memory")
                if view.resolving and seat == view.mover:  # it is about to return to their Hand
                    sighted.append(view.resolving.card)
                self._tally(parts["sighted"][row - 1], sighted)
            if being := view.beings[seat]:
                parts["beings"][row, self._kinds[being]] = 1
        if view.last_shown:
            parts["last_shown"][self._kinds[view.last_shown]] = 1
        if attack := view.resolving:
            parts["resolving"][self._kinds[attack.card]] = 1
            parts["resolving_target"][seats.index(attack.target)] = 1
            parts["resolving_step"][attack.step] = 1
        parts["phase"][PHASES.index(view.phase)] = 1
        parts["topic"][:] = [topic == other for other in TOPICS]
        for action, times in Counter(answers).items():
            parts["begun"][action] = min(times, MOST)
        parts["turn"][:] = [seat == view.turn for seat in seats]
        parts["first"][seats.index(view.first)] = 1
        parts["hand_counts"][:] = [min(view.hand_counts[seat], MOST) for seat in seats]
        parts["memory_counts"][:] = [min(view.memory_counts[seat], MOST) for seat in seats]
        parts["stacks"][:] = min(view.chi_count, MOST), min(view.inspiration_count, MOST)
        parts["lacking"][...] = max(0, view.needs[view.seat] - view.held)
        parts["clash"][...] = view.clash
        limit = view.rules.round_limit
        parts["rounds_left"][...] = min(limit - view.round, MOST) if limit else MOST
        self._describe_rarer(view, seats, parts)

    def _describe_rarer(self, view: View, seats: list[int], parts: dict[str, Int8s]) -> None:
        if "mover" in parts:
            parts["mover"][seats.index(view.mover)] = 1
        if "asking" in parts and (question := view.question):
            task = question.agenda[-1]
            parts["asking"][self._kinds[question.card]] = 1
            parts["asking_cue"][CUES.index(task.cue)] = parts["asking_step"][task.step] = 1
            parts["asking_owner"][seats.index(question.owner)] = 1
            parts["asking_receiver"][:] = [seat == question.to_seat for seat in seats]
        if "owed" in parts:
            parts["owed"][:] = [(view.owed[seat] > 0, view.owed[seat] < 0) for seat in seats]
            parts["extra_turn"][...] = view.extra_turn
        if "placers" in parts:
            parts["placers"][:] = [[it == view.placers[seat] for it in seats] for seat in seats]
        for pile in view.face_up:
            self._tally(parts["face_up"][seats.index(pile.owner)], pile.cards)

    def _tally(self, part: Int8s, cards: Iterable[str]) -> None:
        for card, count in Counter(cards).items():
            # A card that left unseen may be sighted coming back, and so be counted twice.
            part[self._kinds[card]] = min(count, self._cards.by_id[card].copies)

    def _questions(self, view: View) -> Questions[Move]:
        seat = view.seat or 0
        legal = legal_for(view) if view.legal == NOTHING_LEGAL else view.legal
        if legal.pick and legal.pick.seats:
            answers = {self._target(seat, it): Pick(seat, (), it) for it in legal.pick.seats}
            declining = {} if legal.pick.least else {self._done: Pick(seat)}
            return (yield from pick("pick", answers | declining))
        if legal.pick:
            return Pick(seat, (yield from self._ask_pick(legal.pick)))

        starts = self.action.starts
        openings: dict[int, Move | LegalAction] = {}
        for stack in legal.draw.stacks if legal.draw else ():
            openings[starts["draw"] + STACKS.index(stack)] = Draw(seat, stack)
        for pickup in legal.pickup:
            openings[starts["pickup"] + SOURCES.index(pickup.source)] = Pickup(seat, pickup.source)
        if legal.store:
            choices = self._choices("store", legal.store.cards, not legal.store.required)
            openings |= {action: Store(seat, card) for action, card in choices.items()}
        if legal.meditate:
            openings[starts["meditate"]] = Meditate(seat)
        if legal.reveal:
            openings[starts["reveal"]] = Reveal(seat)
        openings |= {self._card("use", play.card): play for play in legal.actions if play.targets}

        move = yield from pick("move", openings)
        if isinstance(move, LegalAction):
            return (yield from self._ask_action(view, seat, legal, move))
        if isinstance(move, Pickup) and move.source != "inspiration":
            (cards,) = (pickup.store for pickup in legal.pickup if pickup.source == move.source)
            stored = yield from pick("store", self._choices("store", cards or (), True))
            return Pickup(seat, move.source, stored)
        return move

    def _ask_action(
        self, view: View, seat: int, legal: Legal, play: LegalAction
    ) -> Questions[Move]:
        def ways(due: int | None) -> list[Counter[str]]:
            return [] if due is None or due > MAX_SPEND else [*map(Counter, legal.payments[due])]

        target = yield from pick("target", {self._target(seat, it.seat): it for it in play.targets})
        shows = legal.discounts if ways(target.discounted) else ()
        discount = yield from pick("discount", self._choices("use", shows, bool(ways(target.cost))))
        pay = yield from self._ask_pay(ways(target.discounted if discount else target.cost))
        if play.type == "place":
            return Place(seat, play.card, target.seat, pay, discount)
        own = own_pick(view, seat, self._cards.attacks[play.card], target.seat, pay)
        picked = (yield from self._ask_pick(own)) if own else ()
        return Attack(seat, play.card, target.seat, pay, discount, picked)

    def _ask_pay(self, ways: list[Counter[str]]) -> Questions[tuple[str, ...]]:
        """Card by card, as their order under the Chi Stack is the player's to choose."""
        paid: tuple[str, ...] = ()
        while True:
            so_far = Counter(paid)
            more = {card for way in ways if so_far <= way for card in way - so_far}
            card = yield from pick("pay", self._choices("use", more, so_far in ways))
            if card is None:
                return paid
            paid += (card,)

    def _ask_pick(self, choice: LegalPick) -> Questions[tuple[str, ...]]:
        picked: tuple[str, ...] = ()
        while True:
            left = Counter(choice.cards) - Counter(picked) if len(picked) < choice.most else ()
            card = yield from pick("pick", self._choices("pick", left, len(picked) >= choice.least))
            if card is None:
                return picked
            picked += (card,)

    def _choices(self, part: str, cards: Iterable[str], or_none: bool) -> dict[int, str | None]:
        return {self._card(part, card): card for card in [*cards, *[None] * or_none]}

    def _spell(self, view: View, move: Move) -> list[int]:
        starts = self.action.starts
        match move:
            case Draw():
                return [starts["draw"] + STACKS.index(move.stack)]
            case Meditate() | Reveal():
                return [starts["meditate" if isinstance(move, Meditate) else "reveal"]]
            case Pickup():
                source = starts["pickup"] + SOURCES.index(move.source)
                return [source, self._card("store", move.store)]
            case Store():
                return [self._card("store", move.card)]
            case Pick(target=int(target)):
                return [self._target(move.seat, target)]
            case Pick():
                return [self._card("pick", card) for card in (*move.cards, None)]
            case Place() | Attack():
                picked = move.pick if isinstance(move, Attack) else ()
                return [
                    self._card("use", move.card),
                    self._target(move.seat, move.target),
                    *(self._card("use", card) for card in (move.discount, *move.pay, None)),
                    *(self._card("pick", card) for card in (*picked, None)),
                ]
        return []

    def _as_chosen(self, move: Move) -> Move:
        return replace(move, chance=UNSET)

    def _card(self, part: str, card: str | None) -> int:
        return self._done if card is None else self.action.starts[part] + self._kinds[card]

    def _target(self, seat: int, target: int) -> int:
        return self.action.starts["target"] + (target - seat) % self._players
