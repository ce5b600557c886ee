"""The rules of Mind War and Literature. No I/O or clock; the only chance is the deal and coin."""

from bisect import bisect
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from operator import or_
from random import Random, SystemRandom
from typing import Any

from mindtable.core.errors import IllegalMoveError, MalformedError, OutOfTurnError, located
from mindtable.core.parts import on_demand
from mindtable.core.reading import plain, quote
from mindtable.core.record import first_moves, numbered, seat_names
from mindtable.core.rulebook import read_seat
from mindtable.mindwar.engine.cards import (
    BIT,
    HOUSE_CARDS,
    HOUSE_MASK,
    HOUSE_OF,
    TEAMS,
    Deck,
    Owner,
    Team,
    card_name,
    house_name,
    houses_ahead,
    mask_of,
    team_of,
)
from mindtable.mindwar.engine.legal import (
    Legal,
    after_hit,
    leaders,
    legal_lead,
    team_choices,
    with_hand,
)
from mindtable.mindwar.engine.moves import (
    Ask,
    AskEvent,
    Claim,
    ClaimEvent,
    Event,
    Lead,
    Move,
    Sneak,
    SneakEvent,
    read_card,
    read_house,
)
from mindtable.mindwar.engine.record import Record, read_deal
from mindtable.mindwar.engine.rules import Rules, check_table, deck_of, given_rules, preset_of
from mindtable.mindwar.engine.view import Phase, Reason, View, Winner, standing

_NO_MOVES = Legal()
_EVERY_SEAT = 255
_HOUSE_MASK_OF = {card: HOUSE_MASK[house] for card, house in HOUSE_OF.items()}
_named = lru_cache(maxsize=4096)(Deck.cards_in)  # most moves change no hand


class Game:
    """One game, from the deal to the end. It knows every hand: give players `view(seat)`."""

    _redealt: tuple[int, list[int]] | None = None
    """In an imagined game: some cards, and each seat's share of them in place of `_deal`'s."""

    def __init__(
        self, deal: Sequence[Sequence[str]], toss: int, rules: Rules | None = None
    ) -> None:
        self._rules = given_rules(rules)
        self._deck = deck_of(self._rules)
        self._preset = preset_of(self._rules)
        self._deal = read_deal(deal, self._rules, toss)
        self._hands = [mask_of(hand) for hand in self._deal]
        with located("toss"):
            self._toss = read_seat(toss, self.players, MalformedError)
        self._turn = self._toss
        self._phase: Phase = "lead"
        self._houses: dict[str, Owner] = {}
        self._winner: Winner | None = None
        self._reason: Reason | None = None
        self._moves: list[Move] = []
        self._events: list[Event] = []
        self._has_asked = False
        self._repeats = 0
        self._standoff = False
        # The hands again, the other way round: asks are quicker so, and views by masks.
        self._holder = {card: seat for seat, hand in enumerate(self._deal) for card in hand}
        # For each card, a bit for each seat of whom it would be a repeat to ask it.
        self._asked = dict.fromkeys(self._holder, 0)
        self._forget_choices()

    def __repr__(self) -> str:
        return f"<Game: {standing(self.view(None))}>"

    def _repr_html_(self) -> str:
        hands = dict(enumerate(self.hands))
        return str(on_demand("mindwar.art.notebook:of_table")(self.view(None), hands))

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_deck": None, "_preset": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state.copy()
        self._deck, self._preset = deck_of(self._rules), preset_of(self._rules)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> int:
        return len(self._hands)

    @property
    def over(self) -> bool:
        return self._phase == "over"

    @property
    def turn(self) -> int | None:
        """The seat that must move now; None when the game is over."""
        return None if self._phase == "over" else self._turn

    @property
    def winner(self) -> Winner | None:
        return self._winner

    @property
    def reason(self) -> Reason | None:
        return self._reason

    @property
    def houses(self) -> dict[str, Owner]:
        """The Houses won so far, and by whom."""
        return dict(self._houses)

    @property
    def hands(self) -> tuple[tuple[str, ...], ...]:
        """Every seat's cards. Secret."""
        return tuple(map(self._deck.cards_in, self._hands))

    @property
    def legal(self) -> Legal:
        """What the seat on turn may do. It shows which Houses that seat holds."""
        seat = self._turn
        if self._phase != "play":
            return legal_lead(seat, self._hands) if self._phase == "lead" else _NO_MOVES
        if (legal := self._choices[seat]) is None:
            legal = with_hand(self._team_choices[seat & 1], self._deck, self._hands[seat])
            self._choices[seat] = legal
        # An ask closes declaring for the turn, unless nothing else is open.
        if (
            self._has_asked
            and legal.ask
            and not self._standoff
            and self._rules.declare == "turn-start"
        ):
            return Legal(ask=legal.ask)
        return legal

    def _legal_of(self, seat: int | None) -> Legal:
        if seat == self._turn:
            return self.legal
        if seat is None or self._rules.declare != "any-time" or self._phase != "play":
            return _NO_MOVES
        return Legal(claim=self._team_choices[seat & 1].claim)

    def copy(self) -> "Game":
        """An independent game in the same position."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._hands, twin._houses = self._hands.copy(), self._houses.copy()
        twin._moves, twin._events = self._moves.copy(), self._events.copy()
        twin._holder, twin._asked = self._holder.copy(), self._asked.copy()
        twin._choices = self._choices.copy()
        return twin

    def hand_size(self, seat: int) -> int:
        return self._hands[read_seat(seat, self.players, MalformedError)].bit_count()

    def view(self, seat: int | None, *, since: int = 0) -> View:
        """What `seat` knows, or a spectator if None. `since` leaves out that many early events."""
        if seat is not None and not (type(seat) is int and 0 <= seat < len(self._hands)):
            seat = read_seat(seat, self.players, MalformedError)
        counts = tuple(map(int.bit_count, self._hands))
        legal = self._legal_of(seat)
        return View(
            rules=self._rules,
            players=len(counts),
            seat=seat,
            toss=self._toss,
            phase=self._phase,
            turn=self.turn,
            hand=() if seat is None else _named(self._deck, self._hands[seat]),
            counts=counts,
            houses=self._houses.copy(),
            can_declare=legal.claim is not None,
            repeats=self._repeats,
            standoff=self._standoff,
            winner=self._winner,
            reason=self._reason,
            legal=legal,
            events=tuple(self._events[since:]),
        )

    def own_fields(self, seat: int | None) -> dict[str, Any]:
        """Those in which a seat's view may differ from a spectator's."""
        legal = self._legal_of(seat)
        hand = () if seat is None else _named(self._deck, self._hands[seat])
        return {"seat": seat, "hand": hand, "can_declare": legal.claim is not None, "legal": legal}

    def record(self, names: Sequence[str] | None = None) -> Record:
        """The deal and the moves so far. Secret until the game is over."""
        deal = self._deal
        if self._redealt:
            cards, shares = self._redealt
            kept = [mask_of(hand) & ~cards for hand in deal]
            deal = tuple(map(self._deck.cards_in, map(or_, kept, shares)))
        return Record(
            rules=self._rules,
            names=seat_names(names, self.players),
            deal=deal,
            toss=self._toss,
            moves=tuple(self._moves),
        )

    def play(self, move: Move) -> Event:
        """Make a move and return what the table saw. A refused move changes nothing."""
        # Most moves are asks in plain values, and a call costs a tenth of one: so all is here.
        if not (
            type(move) is Ask
            and type(seat := move.seat) is int
            and type(target := move.target) is int
            and type(card := move.card) is str
            and seat == self._turn
            and self._phase == "play"
            and target in self._targets[seat & 1]
            and (holder := self._holder.get(card, seat)) != seat
            and self._hands[seat] & _HOUSE_MASK_OF[card]
        ):
            move = self.check(move)
            if not isinstance(move, Ask):
                return self._lead_or_declare(move)
            seat, target, card, holder = move.seat, move.target, move.card, self._holder[move.card]

        if (asked := self._asked[card]) >> target & 1:
            self._repeats += 1
            if self._repeats == self._rules.standoff:
                self._standoff = True
            if self._repeats == self._rules.limit:
                self._end(self._leader(), "limit")
        else:
            self._repeats = 0
        hit = self._has_asked = holder == target
        if hit:
            self._hand_over(card, target, seat)
        else:
            self._asked[card] = asked | 1 << seat | 1 << target
            self._turn = target
        self._moves.append(move)
        self._events.append(event := AskEvent(seat, target, card, hit))
        return event

    def _lead_or_declare(self, move: Lead | Claim | Sneak) -> Event:
        if isinstance(move, Lead):
            self._phase = "play"
            self._start_turn(move.target)
        event = move if isinstance(move, Lead) else self._declare(move)
        self._moves.append(move)
        self._events.append(event)
        return event

    def check(self, move: Move) -> Move:
        """Raise if `move` is not legal now; else return it as the record would hold it.

        Only the mover's hand and public facts decide, so a refusal tells no secret.
        """
        if not isinstance(move, Move):
            raise MalformedError(f"a move is a Lead, Ask, Claim or Sneak, not {quote(move)}")
        if self._phase == "over":
            raise IllegalMoveError("the game is already over")
        seat = read_seat(move.seat, self.players)
        if seat != self._turn and not (isinstance(move, Claim) and self._legal_of(seat).claim):
            raise OutOfTurnError(f"seat {seat} is out of turn: it is seat {self._turn}'s turn")
        if isinstance(move, Lead):
            return self._check_lead(move)
        if self._phase == "lead":
            who = "your hand is empty: you" if self._moves else "the team that won the toss"
            raise IllegalMoveError(f"{who} must first name who leads")
        return (
            self._check_ask(move) if isinstance(move, Ask) else self._check_declaration(move, seat)
        )

    def _check_lead(self, move: Lead) -> Lead:
        if self._phase != "lead":
            raise IllegalMoveError("the lead has already been chosen")
        target = read_seat(move.target, self.players)
        if not self._hands[target]:
            raise IllegalMoveError(f"the lead cannot go to seat {target}, who has no cards")
        if target not in leaders(self._turn, self._hands):
            who = "a teammate" if self._moves else "you or a teammate"
            raise IllegalMoveError(f"the lead goes to {who}, not to seat {target}")
        return Lead(self._turn, target)

    def _check_ask(self, move: Ask) -> Ask:
        card = read_card(move.card)
        target = self._opponent(move.target, "ask")
        hand, house = self._hands[self._turn], HOUSE_OF[card]
        self._check_in_play(house)
        if hand & BIT[card]:
            raise IllegalMoveError(f"you cannot ask for the {card_name(card)}: you already hold it")
        if not hand & HOUSE_MASK[house]:
            kind = house.replace("-", " ").title()
            raise IllegalMoveError(
                f"you cannot ask for the {card_name(card)}: you hold no {kind} card"
            )
        return Ask(self._turn, target, card)

    def _check_declaration(self, move: Claim | Sneak, mover: int) -> Claim | Sneak:
        if isinstance(move, Sneak) and not self._preset.has_sneaks:
            raise IllegalMoveError(f"{self._preset.title} has no Sneak Attack")
        house = read_house(move.house)
        self._check_in_play(house)
        if not self.legal.claim:
            raise IllegalMoveError(
                "it is too late to declare: claims and Sneak Attacks come at the start of a turn, "
                "before its first ask"
            )
        if isinstance(move, Sneak):
            named = _six_names(house, move.holders, "a Sneak Attack")
            holders = {card: self._opponent(seat, "name") for card, seat in named.items()}
            return Sneak(mover, house, holders)
        if not self._preset.claims_name_holders:
            return Claim(mover, house)
        named = _six_names(house, move.holders or {}, f"a claim in {self._preset.title}")
        return Claim(mover, house, {card: self._ally(seat, mover) for card, seat in named.items()})

    def _check_in_play(self, house: str) -> None:
        if house not in self._deck.houses:
            raise IllegalMoveError(f"{house_name(house)} is not in this game's deck")
        if house in self._houses:
            fate = "made void" if self._houses[house] == "void" else "won"
            raise IllegalMoveError(f"{house_name(house)} has already been {fate}")

    def _ally(self, value: int, mover: int) -> int:
        seat = read_seat(value, self.players)
        if team_of(seat) != team_of(mover):
            raise IllegalMoveError(
                f"you cannot name seat {seat}, an opponent: choose your own team"
            )
        return seat

    def _opponent(self, value: int, verb: str) -> int:
        seat = read_seat(value, self.players)
        if team_of(seat) == team_of(self._turn):
            who = "yourself" if seat == self._turn else f"seat {seat}, a teammate"
            raise IllegalMoveError(f"you cannot {verb} {who}: choose an opponent")
        if not self._hands[seat]:
            raise IllegalMoveError(f"you cannot {verb} seat {seat}, who has no cards")
        return seat

    def _forget_choices(self) -> None:
        """Most asks miss and change no hand, so what each seat may do is kept until one does."""
        rules, hands, won = self._rules, self._hands, self._houses
        self._team_choices = team_choices(rules, 0, hands, won), team_choices(rules, 1, hands, won)
        self._targets = [team.ask.targets if team.ask else () for team in self._team_choices]
        self._choices: list[Legal | None] = [None] * len(hands)

    def _hand_over(self, card: str, target: int, seat: int) -> None:
        self._hands[target] ^= BIT[card]
        self._hands[seat] |= BIT[card]
        self._holder[card], self._asked[card] = seat, _EVERY_SEAT
        known = self._choices[seat]
        self._choices[seat], self._choices[target] = known and after_hit(known, card), None
        if not self._hands[target]:
            self._forget_choices()

    def _declare(self, move: Claim | Sneak) -> ClaimEvent | SneakEvent:
        seat, house = move.seat, move.house
        revealed = {card: self._holder.pop(card) for card in HOUSE_CARDS[house]}
        ours = {holder % 2 for holder in revealed.values()} == {seat % 2}
        right = ours if move.holders is None else move.holders == revealed
        winner = team_of(seat if right else seat + 1)
        void = ours and not right and self._rules.wrong_split == "void"

        self._houses[house] = "void" if void else winner
        self._hands = [hand & ~HOUSE_MASK[house] for hand in self._hands]
        self._forget_choices()
        self._repeats = 0
        self._standoff = False

        realm, left = self._preset.realm_of(house), len(self._deck.houses) - len(self._houses)
        if realm and set(map(self._houses.get, realm)) == {winner}:
            self._end(winner, "realm")
        elif not left or (
            self._rules.stop == "majority" and abs(houses_ahead(self._houses, 0)) > left
        ):
            self._end(self._leader(), "houses")
        elif self._preset.declarer_plays_on:
            self._phase = "play" if self._hands[self._turn] else "lead"
        elif not right or not self._hands[seat]:
            self._start_turn(self._next_with_cards(prefer=winner))

        if isinstance(move, Sneak):
            return SneakEvent(seat, house, dict(move.holders), winner=winner, revealed=revealed)
        holders = move.holders and dict(move.holders)
        return ClaimEvent(seat, house, holders, winner=self._houses[house], revealed=revealed)

    def _next_with_cards(self, prefer: Team) -> int:
        """Clockwise from the seat on turn, itself last: of that team if any has cards."""
        seats = leaders(TEAMS.index(prefer), self._hands)
        return seats[bisect(seats, self._turn) % len(seats)]

    def _start_turn(self, seat: int) -> None:
        self._turn = seat
        self._has_asked = False

    def _leader(self) -> Winner:
        lead = houses_ahead(self._houses, 0)
        return "dawn" if lead > 0 else "dusk" if lead < 0 else "draw"

    def _end(self, winner: Winner, reason: Reason) -> None:
        self._phase = "over"
        self._winner = winner
        self._reason = reason


def _six_names(house: str, holders: Mapping[str, int], deed: str) -> dict[str, int]:
    cards = HOUSE_CARDS[house]
    if not isinstance(holders, Mapping):
        raise MalformedError(f'"holders" gives a seat for each card: it is not {quote(holders)}')
    for card in holders:
        if card not in cards:
            raise IllegalMoveError(f"{quote(card)} is not a card of {house_name(house)}")
    for card in cards:
        if card not in holders:
            raise IllegalMoveError(
                f"{deed} names a holder for all six cards: the {card_name(card)} is missing"
            )
    return {card: holders[card] for card in cards}


def retold(deal: Sequence[Sequence[str]], view: View) -> Game:
    """The view's events from an imagined deal.

    A player with no ask left may declare late. The odds take nothing from that, so it is let pass.
    """
    game = Game(deal, view.toss, view.rules)
    for event in view.events:
        if isinstance(event, Claim | Sneak) and not game.legal.claim:
            game._has_asked = False
        game.play(event)
    return game


def redealt(game: Game, unmoved: int, holders: Sequence[int]) -> Game:
    """A copy in which those cards were dealt to other `holders`, who are listed in deck order.

    The caller answers for it that every move so far would have gone the same way.
    """
    twin, shares = game.copy(), [0] * game.players
    holder = twin._holder
    for number, card, bit in _listed(game._deck, unmoved):
        seat = holder[card] = holders[number]
        shares[seat] |= bit
    twin._hands = [hand & ~unmoved | it for hand, it in zip(game._hands, shares, strict=True)]
    twin._redealt, twin._choices = (unmoved, shares), [None] * len(shares)
    return twin


@lru_cache(maxsize=1)
def _listed(deck: Deck, cards: int) -> list[tuple[int, str, int]]:
    return [(at, card, 1 << at) for at, card in enumerate(deck.cards) if cards >> at & 1]


def deal(players: int = 6, *, seed: int | None = None, rules: Rules | None = None) -> Game:
    """Shuffle, deal and flip the coin: from `seed`, or else from the system's randomness."""
    return deal_with(SystemRandom() if seed is None else Random(plain(seed)), players, rules)


def deal_with(
    chance: Random, players: int, rules: Rules | None, people: Collection[int] = ()
) -> Game:
    rules = given_rules(rules)
    players = check_table(players, rules)
    deck = list(deck_of(rules).cards)
    chance.shuffle(deck)
    team = range(chance.randrange(2), players, 2)
    toss = next((seat for seat in team if seat in people), team[0])
    first = toss if len(deck) % players else 0  # an even deal is the same from any seat
    piles = [deck[(seat - first) % players :: players] for seat in range(players)]
    return Game([sorted(pile, key=BIT.__getitem__) for pile in piles], toss, rules)


def replay(record: Record, at: int | None = None) -> Game:
    """The game after a record's first `at` moves, or after all of them."""
    game = Game(record.deal, record.toss, record.rules)
    numbered(first_moves(record.moves, at), game.play)
    return game
