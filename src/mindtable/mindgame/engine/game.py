"""The rules of Mind Game. No I/O and no clock; every chance outcome is recorded."""

from collections.abc import Sequence
from random import Random, SystemRandom

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.errors import IllegalMoveError, MalformedError, OutOfTurnError
from mindtable.core.parts import on_demand
from mindtable.core.reading import plain, quote
from mindtable.core.record import first_moves, numbered, seat_names
from mindtable.core.rulebook import check_players, read_seat
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS, affinities_needed
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.engine import validation
from mindtable.mindgame.engine.attacks import Dice, Resolution, Resolving
from mindtable.mindgame.engine.events import (
    AttackEvent,
    DrawEvent,
    Event,
    MeditateEvent,
    Outcome,
    Outcomes,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    StoreEvent,
    overheard,
)
from mindtable.mindgame.engine.legal import legal_for
from mindtable.mindgame.engine.luck import Luck
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Store,
    refuse_chance,
)
from mindtable.mindgame.engine.record import Deal, Record, check_deal
from mindtable.mindgame.engine.rules import Rules, given_rules
from mindtable.mindgame.engine.table import Table, chi_to_draw, inspiration_to_see, rivals_of
from mindtable.mindgame.engine.view import Phase, View, Winner, standing

Piles = tuple[tuple[str, ...], ...]


class Game:
    """One game, from the deal to the end. It knows every card: give players `view(seat)`.

    `chance` decides what the moves played leave to luck; by default, the system's randomness.
    """

    def __init__(
        self, deal: Deal, rules: Rules | None = None, chance: Random | None = None
    ) -> None:
        self._rules = given_rules(rules)
        check_deal(deal, self._rules.cards)
        self._deal = deal
        self._chance = Luck(chance)
        players = deal.players
        empty = [()] * players
        table = self._table = Table(
            self._rules.cards, empty, empty, [None] * players, deal.chi, deal.inspiration
        )
        for stack, count in ((table.chi, DEALT_CHI), (table.inspiration, DEALT_INSPIRATION)):
            for place in range(players):
                table.draw((deal.first + place) % players, stack, count)
        self._dealt = self.hands
        self._turn = deal.first
        self._phase: Phase = "draw"
        self._round = 0
        self._resolving: Resolving | None = None
        self._seen: tuple[str, ...] = ()
        self._last_shown: list[str | None] = [None] * players
        self._winner: Winner | None = None
        self._moves: list[Move] = []
        self._events: dict[int | None, list[Event]] = {seat: [] for seat in (None, *range(players))}
        self._glance: View | None = None

    def __repr__(self) -> str:
        return f"<Game: {standing(self._view(None, 0))}>"

    def _repr_html_(self) -> str:
        minds = dict(enumerate(zip(self.hands, self.memories, strict=True)))
        return str(on_demand("mindgame.art.notebook:of_table")(self._view(None, 0), minds))

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> int:
        return self._deal.players

    @property
    def over(self) -> bool:
        return self._phase == "over"

    @property
    def turn(self) -> int | None:
        """The seat that must decide now; None when the game is over."""
        return None if self._phase == "over" else self._turn

    @property
    def round(self) -> int:
        """Counted from 1; 0 during set-up."""
        return self._round

    @property
    def winner(self) -> Winner | None:
        """A seat, or "draw"."""
        return self._winner

    @property
    def beings(self) -> tuple[str | None, ...]:
        return tuple(self._table.beings)

    @property
    def resolving(self) -> Resolving | None:
        """The Attack that waits for a pick, and so is in nobody's Hand."""
        return self._resolving

    @property
    def hands(self) -> Piles:
        """Secret."""
        return tuple(map(self._rules.cards.in_order, self._table.hands))

    @property
    def memories(self) -> Piles:
        """Each from the top. Secret."""
        return tuple(map(tuple, self._table.memories))

    @property
    def chi_stack(self) -> tuple[str, ...]:
        """From the top. Secret."""
        return tuple(self._table.chi)

    @property
    def inspiration_stack(self) -> tuple[str, ...]:
        """From the top. Secret."""
        return tuple(self._table.inspiration)

    def view(self, seat: int | None, *, since: int = 0, legal: bool = True) -> View:
        """What `seat` knows, or a spectator if None. `since` leaves out that many early events.

        `legal=False` leaves `legal` empty, which is quicker. The built-in bots do not need it.
        """
        if seat is not None:
            seat = read_seat(seat, self.players, MalformedError)
        view = self._mover_view() if seat == self._turn and not since else self._view(seat, since)
        return replace(view, legal=legal_for(view)) if legal else view

    def copy(self) -> "Game":
        """An independent game in the same position. If this is seeded, both have the same luck."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._table, twin._moves = self._table.copy(), self._moves.copy()
        twin._last_shown, twin._chance = self._last_shown.copy(), self._chance.copy()
        twin._events = {seat: events.copy() for seat, events in self._events.items()}
        return twin

    def record(self, names: Sequence[str] | None = None) -> Record:
        """The cards, the deal and the moves so far. Secret until the game is over."""
        if not self._deal.inspiration:
            raise MalformedError("an imagined game has no record: how it began is not known")
        return Record(
            rules=self._rules,
            names=seat_names(names, self.players),
            deal=self._deal,
            moves=tuple(self._moves),
        )

    def play(self, move: Move) -> Event:
        """Make a move and return what its player saw. A refused move changes nothing.

        A move from a record brings its own chance outcomes.
        """
        return self._play(self.check(move), self._chance)

    def check(self, move: Move) -> Move:
        """Raise if `move` is not legal now; else return it, with plain integers for seats."""
        if not isinstance(move, Move):
            raise MalformedError(f"expected a Mind Game move, not {quote(move)}")
        if self._phase == "over":
            raise IllegalMoveError("the game is already over")
        seat = read_seat(move.seat, self.players)
        if seat != self._turn:
            raise OutOfTurnError(f"seat {seat} is out of turn: it is seat {self._turn}'s turn")
        if isinstance(move, (Place, Attack, Pick)):
            move = validation.tidied(move, self.players)
        if type(move.seat) is not int:
            move = replace(move, seat=seat)
        validation.check(self._mover_view(), move)
        return move

    def _mover_view(self) -> View:
        """Kept until the next move, as both the player and the referee ask for it."""
        if self._glance is None:
            self._glance = self._view(self._turn, 0)
        return self._glance

    def _view(self, seat: int | None, since: int) -> View:
        table = self._table
        held, clash = (0, False) if seat is None else table.holding(seat)
        return View(
            rules=self._rules,
            players=self._deal.players,
            seat=seat,
            first=self._deal.first,
            phase=self._phase,
            turn=self.turn,
            round=self._round,
            moves=len(self._events[None]),
            needed=affinities_needed(self._deal.players),
            hand_counts=tuple(map(len, table.hands)),
            memory_counts=tuple(map(len, table.memories)),
            beings=tuple(table.beings),
            chi_count=len(table.chi),
            inspiration_count=len(table.inspiration),
            resolving=self._resolving,
            winner=self._winner,
            dealt=() if seat is None else self._dealt[seat],
            hand=() if seat is None else table.cards.in_order(table.hands[seat]),
            memory=() if seat is None else tuple(table.memories[seat]),
            held=held,
            clash=clash,
            last_shown=None if seat is None else self._last_shown[seat],
            seen=self._seen if seat == self._turn else (),
            events=tuple(self._events[seat][since:] if since else self._events[seat]),
        )

    def _play(self, move: Move, chance: Luck | None) -> Event:
        if isinstance(move, Attack) or (isinstance(move, Pick) and self._resolving):
            move = self._attack(move, chance)
        elif isinstance(move, Meditate):
            self._meditate(move.seat)
        elif isinstance(move, Pickup):
            self._pickup(move)
        elif isinstance(move, Store):
            self._store(move)
        elif isinstance(move, Place):
            self._place(move)
        elif isinstance(move, Pick):
            self._keep(move)
        elif isinstance(move, Draw):
            self._draw(move)
        else:
            self._reveal(move.seat)
        self._moves.append(move)
        self._glance = None
        return self._events[move.seat][-1]

    def _announce(self, public: Event, private: dict[int | None, Event] | None = None) -> None:
        for seat, events in self._events.items():
            events.append(private.get(seat, public) if private else public)

    def _end_meditation(
        self, public: PickupEvent | StoreEvent, own: PickupEvent | StoreEvent
    ) -> None:
        """The player's Being acts, if it is still there."""
        table, seat = self._table, public.seat
        traits, private = table.traits(seat), dict[int | None, Event]()
        if traits.spy or traits.exposed or traits.expires:
            outcomes = Outcomes()
            for rival in rivals_of(seat, self.players) if traits.spy else ():
                pile = (self.hands if traits.spy == "hand" else self.memories)[rival]
                outcomes.note(
                    Outcome("see", rival, traits.spy or "hand", len(pile), pile), seat, rival
                )
            if traits.exposed:
                outcomes.note(
                    Outcome("see", seat, "hand", len(table.hands[seat]), self.hands[seat])
                )
            if traits.expires == "meditation":
                outcomes.note(Outcome("expire", seat, "being", 1, (table.retire(seat),)))
            private = {
                it: replace(public, outcomes=outcomes.seen_by(it)) for it in outcomes.witnesses
            }
            public = replace(public, outcomes=outcomes.seen_by(None))
            own = replace(own, outcomes=outcomes.seen_by(seat))
        self._announce(public, {**private, seat: own})
        self._end_turn()

    def _draw(self, move: Draw) -> None:
        table, seat = self._table, move.seat
        (card,) = table.draw(seat, table.chi if move.stack == "chi" else table.inspiration, 1)
        self._announce(DrawEvent(seat, move.stack, None), {seat: DrawEvent(seat, move.stack, card)})
        self._turn = (seat + 1) % self.players
        if self._turn == self._deal.first:
            self._phase = "start"

    def _meditate(self, seat: int) -> None:
        table = self._table
        count = chi_to_draw(table.traits(seat), len(table.chi))
        drawn = tuple(table.draw(seat, table.chi, count))
        self._announce(MeditateEvent(seat, count, None), {seat: MeditateEvent(seat, count, drawn)})
        can_pick_up = table.inspiration or table.memories[seat] or table.beings[seat]
        self._phase = "pickup" if can_pick_up else "store"

    def _pickup(self, move: Pickup) -> None:
        table, seat, source = self._table, move.seat, move.source
        if source == "inspiration":
            count = inspiration_to_see(table.traits(seat), len(table.inspiration))
            cards = tuple(table.inspiration[:count])
            if count > 1:
                self._phase, self._seen = "pick", cards
            else:
                table.draw(seat, table.inspiration, 1)
                self._phase = "store"
        else:
            cards = tuple(table.draw(seat, table.pile(seat, source), 1))
            if source == "being":
                table.beings[seat] = None
            if move.store:
                table.store(seat, move.store)
        stored, shown = move.store is not None, cards if source == "being" else None
        public = PickupEvent(seat, source, len(cards), shown, stored, None)
        own = PickupEvent(seat, source, len(cards), cards, stored, move.store)
        if source == "inspiration":
            self._announce(public, {seat: own})
        else:
            self._end_meditation(public, own)

    def _keep(self, move: Pick) -> None:
        Dice(move.chance or ()).check_used_up()
        seat = move.seat
        self._table.keep(seat, move.cards[0], len(self._seen))
        public, private = (
            PickEvent(seat, None, seat, (Outcome("keep", seat, "inspiration", 1, cards),), True)
            for cards in (None, tuple(move.cards))
        )
        self._announce(public, {seat: private})
        self._phase, self._seen = "store", ()

    def _store(self, move: Store) -> None:
        seat, stored = move.seat, move.card is not None
        if move.card:
            self._table.store(seat, move.card)
        public, own = StoreEvent(seat, stored, None), StoreEvent(seat, stored, move.card)
        if self._phase == "start" and (seat + 1) % self.players != self._deal.first:
            self._announce(public, {seat: own})
            self._turn = (seat + 1) % self.players
        else:
            self._end_meditation(public, own)

    def _place(self, move: Place) -> None:
        self._table.spend(move.seat, move.card, move.pay)
        self._table.beings[move.target] = move.card
        self._last_shown[move.seat] = move.discount or self._last_shown[move.seat]
        self._announce(PlaceEvent(move.seat, move.card, move.target, move.pay, move.discount))
        self._end_turn()

    def _resolve(self, table: Table, move: Attack | Pick, dice: Dice) -> Resolution:
        if isinstance(move, Attack):
            table.spend(move.seat, move.card, move.pay)
            resolution = Resolution(table, move.seat, move.card, dice)
            resolution.begin(move.target, move.pick)
        else:
            assert self._resolving
            resolution = Resolution(table, move.seat, self._resolving.card, dice)
            resolution.resume(self._resolving, move.cards)
        dice.check_used_up()
        return resolution

    def _attack(self, move: Attack | Pick, chance: Luck | None) -> Attack | Pick:
        if chance and move.chance is UNSET:
            table, dice = self._table, Dice(chance)
        else:  # on a copy, as recorded chance may prove impossible half way
            table, dice = self._table.copy(), Dice(move.chance or ())
        resolution = self._resolve(table, move, dice)
        self._table = table

        seat, done = move.seat, resolution.waiting is None
        attack = move if isinstance(move, Attack) else self._resolving
        assert attack
        card, target = attack.card, attack.target

        def event(viewer: int | None) -> Event:
            outcomes = resolution.outcomes.seen_by(viewer)
            if isinstance(move, Pick):
                return PickEvent(seat, card, target, outcomes, done)
            blocked = resolution.blocked
            return AttackEvent(seat, card, target, move.pay, move.discount, blocked, outcomes, done)

        self._announce(event(None), {it: event(it) for it in resolution.outcomes.witnesses})
        if isinstance(move, Attack) and move.discount:
            self._last_shown[seat] = move.discount
        self._resolving, self._seen = resolution.waiting, resolution.seen
        if done:
            self._end_turn()
        else:
            self._phase = "pick"
        return replace(move, chance=dice.results or UNSET)

    def _reveal(self, seat: int) -> None:
        held, clash = self._table.holding(seat)
        won = held >= affinities_needed(self.players) and not clash
        self._announce(RevealEvent(seat, self.hands[seat], self.memories[seat], held, clash, won))
        if won:
            self._phase, self._winner = "over", seat
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self._phase = "turn"
        self._turn = (self._turn + 1) % self._deal.players
        if self._turn != self._deal.first:
            return
        if 0 < self._rules.round_limit <= self._round:
            self._phase, self._winner = "over", "draw"
        else:
            self._round += 1


def settle(game: Game, move: Move, chance: Random) -> Move:
    """A legal move as the record will hold it, with its chance drawn. The game is unchanged."""
    move = game.check(move)
    if isinstance(move, Attack | Pick):
        refuse_chance(move.chance is not UNSET)
        if isinstance(move, Attack) or game.resolving:
            dice = Dice(chance)
            game._resolve(game._table.copy(), move, dice)
            return replace(move, chance=dice.results or UNSET)
    return move


def play_recorded(game: Game, move: Move) -> Event:
    """Make a move that must bring all its own chance outcomes."""
    return game._play(game.check(move), None)


def play_trusted(game: Game, move: Move) -> None:
    """Make a built-in bot's move unchecked, where many games must be played quickly."""
    game._play(move, game._chance)


def affinities_held(game: Game, seat: int) -> int:
    """Secret."""
    return game._table.holding(seat)[0]


def outline(view: View) -> Game:
    """A game with what a view tells of the play so far, but as yet no cards: see `with_cards`."""
    game, seats = object.__new__(Game), range(view.players)
    game._rules, game._chance = view.rules, Luck(None)
    game._deal = Deal(players=view.players, first=view.first, chi=(), inspiration=())
    game._table = Table(view.rules.cards, (), (), (), (), ())
    game._dealt = tuple(view.dealt if seat == view.seat else () for seat in seats)
    game._turn, game._phase, game._round = view.turn or 0, view.phase, view.round
    game._resolving, game._winner, game._glance = view.resolving, view.winner, None
    game._moves, game._last_shown = [], [None] * view.players
    game._events = {
        seat: [it if seat == view.seat else overheard(it, seat) for it in view.events]
        for seat in (None, *seats)
    }
    for event in view.events:
        if isinstance(event, PlaceEvent | AttackEvent) and event.discount:
            game._last_shown[event.seat] = event.discount
    return game


def with_cards(game: Game, table: Table, seen: tuple[str, ...], chance: Random) -> Game:
    twin = game.copy()
    twin._table, twin._seen, twin._chance = table, seen, Luck(chance)
    return twin


def deal(players: int = 4, *, seed: int | None = None, rules: Rules | None = None) -> Game:
    """Shuffle and deal. All the game's chance comes from `seed`, or else from the system."""
    return deal_with(SystemRandom() if seed is None else Random(plain(seed)), players, rules)


def deal_with(chance: Random, players: int, rules: Rules | None) -> Game:
    players, rules = check_players(players, PLAYER_COUNTS, "Mind Game"), given_rules(rules)
    chi, inspiration = (tuple(chance.sample(stack, len(stack))) for stack in rules.cards.stacks())
    first = chance.randrange(players)
    return Game(Deal(players=players, first=first, chi=chi, inspiration=inspiration), rules, chance)


def replay(record: Record, at: int | None = None) -> Game:
    """The game after a record's first `at` moves, or after all of them."""
    game = Game(record.deal, record.rules)
    numbered(first_moves(record.moves, at), lambda move: play_recorded(game, move))
    return game
