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
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.engine import validation
from mindtable.mindgame.engine.events import AttackEvent, Event, PlaceEvent, overheard
from mindtable.mindgame.engine.legal import legal_for
from mindtable.mindgame.engine.luck import Dice, Luck
from mindtable.mindgame.engine.moves import Move, refuse_chance
from mindtable.mindgame.engine.pending import Resolving, resolving
from mindtable.mindgame.engine.play import Play
from mindtable.mindgame.engine.record import Deal, Record, check_deal
from mindtable.mindgame.engine.rules import Rules, given_rules
from mindtable.mindgame.engine.table import Table, Winner
from mindtable.mindgame.engine.view import View, standing

Piles = tuple[tuple[str, ...], ...]
_NO_CARDS: tuple[str, ...] = ()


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
        table.first = table.mover = deal.first
        table.phase, table.round, table.round_limit = "draw", 0, self._rules.round_limit
        self._last_shown: list[str | None] = [None] * players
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
        return self._table.phase == "over"

    @property
    def turn(self) -> int | None:
        """The seat that must decide now; None when the game is over."""
        return self._table.turn

    @property
    def round(self) -> int:
        """Counted from 1; 0 during set-up."""
        return self._table.round

    @property
    def winner(self) -> Winner | None:
        """A seat, or "draw"."""
        return self._table.winner

    @property
    def beings(self) -> tuple[str | None, ...]:
        return self._table.beings

    @property
    def resolving(self) -> Resolving | None:
        """The Attack that waits for a pick, and so is in nobody's Hand."""
        return resolving(self._table.question)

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
        table = self._table
        if seat is not None and not (type(seat) is int and 0 <= seat < table.players):
            seat = read_seat(seat, table.players, MalformedError)
        if since or seat != table.turn:
            view = self._view(seat, since)
        else:  # kept until the next move, as both the player and the referee ask for it
            view = self._glance = self._glance or self._view(seat, 0)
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
        table, kind = self._table, type(move)
        if kind not in validation.CHECKS:
            raise MalformedError(f"expected a Mind Game move, not {quote(move)}")
        if (turn := table.turn) is None:
            raise IllegalMoveError("the game is already over")
        if move.seat is not turn:
            if (seat := read_seat(move.seat, table.players)) != turn:
                raise OutOfTurnError(f"seat {seat} is out of turn: it is seat {turn}'s turn")
            move = replace(move, seat=seat)
        view = self._glance = self._glance or self._view(turn, 0)
        return validation.CHECKS[kind](view, move)

    def _view(self, seat: int | None, since: int) -> View:
        table, events, question = self._table, self._events[seat], self._table.question
        dealt = hand = memory = seen = _NO_CARDS
        held, clash, last_shown = 0, False, None
        if seat is not None:
            dealt, last_shown = self._dealt[seat], self._last_shown[seat]
            hand, memory = table.cards.in_order(table.hands[seat]), tuple(table.memories[seat])
            held, clash = table.holding(seat)
            seen = table.seen if question and seat == question.seat else ()
        # By position, which is several times quicker than by name.
        return View(
            self._rules,
            table.players,
            seat,
            table.first,
            table.phase,
            table.turn,
            table.round,
            len(events),
            table.needed,
            tuple(map(len, table.hands)),
            tuple(map(len, table.memories)),
            table.beings,
            len(table.chi),
            len(table.inspiration),
            resolving(question) if question else None,
            table.winner,
            table.mover,
            question,
            table.needs,
            table.placers,
            table.owed,
            table.extra_turn,
            table.faces_up() if table.cards.lays_bare else (),
            dealt,
            hand,
            memory,
            held,
            clash,
            last_shown,
            seen,
            tuple(events[since:] if since else events),
        )

    def _play(self, move: Move, chance: Luck | None) -> Event:
        if chance and move.chance is UNSET:
            table, dice = self._table, Dice(chance)
        else:  # on a copy, as recorded chance may prove impossible half way
            table, dice = self._table.copy(), Dice(move.chance or ())
        event = Play(table, dice).make(move)
        if dice.results or move.chance is not UNSET:
            dice.check_used_up()
            move = replace(move, chance=dice.results or UNSET)
        self._table, self._glance = table, None
        self._moves.append(move)
        if shown := getattr(move, "discount", None):
            self._last_shown[move.seat] = shown
        public = overheard(event, None)
        private: dict[int | None, Event] = {move.seat: event}
        for fact in event.facts:  # most show a card to everyone, or to the mover alone
            if fact.witnesses is not None and fact.witnesses != (move.seat,):
                insiders = {move.seat}.union(*[it.witnesses or () for it in event.facts])
                private = {seat: overheard(event, seat) for seat in insiders}
                break
        for viewer, events in self._events.items():
            events.append(private.get(viewer, public))
        return private[move.seat]


def settle(game: Game, move: Move, chance: Random) -> Move:
    """A legal move as the record will hold it, with its chance drawn. The game is unchanged."""
    move = game.check(move)
    refuse_chance(move.chance is not UNSET)
    dice = Dice(chance)
    Play(game._table.copy(), dice).make(move)
    return replace(move, chance=dice.results or UNSET)


def play_recorded(game: Game, move: Move) -> Event:
    """Make a move that must bring all its own chance outcomes."""
    return game._play(game.check(move), None)


def play_trusted(game: Game, move: Move) -> Event:
    """Make a built-in bot's move unchecked, where many games must be played quickly."""
    return game._play(move, game._chance)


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
    game._glance = None
    game._moves, game._last_shown = [], [None] * view.players
    game._events = {
        seat: [it if seat == view.seat else overheard(it, seat) for it in view.events]
        for seat in (None, *seats)
    }
    for event in view.events:
        if isinstance(event, PlaceEvent | AttackEvent) and event.discount:
            game._last_shown[event.seat] = event.discount
    return game


def with_cards(game: Game, table: Table, chance: Random) -> Game:
    twin = game.copy()
    twin._table, twin._chance = table, Luck(chance)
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
