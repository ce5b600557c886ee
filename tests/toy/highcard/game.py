"""Each player has three cards, and plays one a round. The highest takes the trick."""

from msgspec import Struct

from mindtable import IllegalMoveError, MalformedError, OutOfTurnError
from mindtable.core.record import BaseRecord, seat_names
from mindtable.core.rulebook import read_seat


class Play(Struct, frozen=True):
    seat: int
    card: int


class Record(BaseRecord, frozen=True, kw_only=True):
    game: str = "high-card"
    rules: dict[str, int]
    deal: tuple[tuple[int, ...], ...]
    moves: tuple[Play, ...]


class View(Struct, frozen=True, kw_only=True):
    game: str = "high-card"
    seat: int | None
    turn: int | None
    hand: tuple[int, ...]
    tricks: tuple[int, ...]
    legal: dict[str, tuple[int, ...]]
    events: tuple[Play, ...]


class Game:
    def __init__(self, deal):
        self.deal, self.moves, self.players = deal, [], len(deal)

    @property
    def over(self):
        return len(self.moves) == 3 * self.players

    @property
    def turn(self):
        return None if self.over else len(self.moves) % self.players

    @property
    def tricks(self):
        rounds = zip(*[iter(self.moves)] * self.players, strict=False)
        takers = [max(trick, key=lambda play: play.card).seat for trick in rounds]
        return tuple(map(takers.count, range(self.players)))

    def hand(self, seat):
        return tuple(card for card in self.deal[seat] if Play(seat, card) not in self.moves)

    def check(self, move):
        if self.over:
            raise IllegalMoveError("the game is already over")
        if move.seat != self.turn:
            raise OutOfTurnError(f"it is seat {self.turn}'s turn")
        if move.card not in self.hand(move.seat):
            raise IllegalMoveError("you do not hold that card")
        return move

    def play(self, move):
        self.moves.append(self.check(move))

    def view(self, seat, *, since=0):
        hand = () if seat is None else self.hand(read_seat(seat, self.players, MalformedError))
        return View(
            seat=seat,
            turn=self.turn,
            hand=hand,
            tricks=self.tricks,
            legal={"play": hand if seat == self.turn else ()},
            events=tuple(self.moves[since:]),
        )

    def record(self, names=None):
        names = seat_names(names, self.players)
        return Record(names=names, rules={}, deal=self.deal, moves=tuple(self.moves))
