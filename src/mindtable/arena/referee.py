"""Playing one game of a match, and judging bots that break the rules."""

import traceback
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from random import Random
from threading import RLock
from time import perf_counter_ns
from typing import Any, Literal

from mindtable.arena.match import Match, Side
from mindtable.arena.outside import Command, ForfeitError, Program, dismiss
from mindtable.arena.timing import bucket
from mindtable.core.errors import IllegalMoveError, MalformedError
from mindtable.core.parts import Bot
from mindtable.core.reading import printable
from mindtable.core.record import BaseRecord
from mindtable.core.rulebook import Game
from mindtable.games import AnyRulebook

# Above any game with a limit. Without one, two timid bots could play for ever.
MAX_MOVES = 200_000

Verdict = Literal["win", "draw", "loss"]


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """One game, from A's side."""

    number: int
    """From 1, as in the name of its record."""
    verdict: Verdict
    reason: str
    moves: int
    forfeit: str | None
    """Who forfeited and why, in a sentence."""


@dataclass(frozen=True)
class Scoresheet:
    """All that a worker sends back of one game."""

    outcome: Outcome
    at_fault: Side | None
    record: BaseRecord | None
    times: dict[Side, Counter[int]]


class Referee:
    """Plays any game of one match. It owns the programs that it starts, until `close`."""

    def __init__(self, match: Match, *, keep_records: bool) -> None:
        self._match, self._keep_records = match, keep_records
        self._programs: dict[tuple[Side, int], Program] = {}
        self._lock = RLock()  # another thread may close it in the middle of a game
        self._closed = False
        match.warm_up()

    def play(self, number: int) -> Scoresheet:
        match, book = self._match, self._match.book
        sides, chance = match.seating(number), match.chance(number)
        game: Game = book.deal(match.players, match.rules, chance, ())
        times: dict[Side, Counter[int]] = {side: Counter() for side in match.entrants}
        bots: list[Bot] = []
        moves, at_fault, forfeit = 0, None, None
        seat = 0
        try:
            for seat in range(match.players):
                bots.append(self._seat(number, sides, seat))
            while game.turn is not None and moves < MAX_MOVES:
                for seat in book.may_interject(game):
                    if (move := _offer(bots[seat], game, seat)) is not None:
                        break
                else:
                    seat = game.turn
                    move = _ask(bots[seat], game.view(seat), times[sides[seat]])
                book.apply(game, _settle(book, game, bots[seat], seat, move, chance))
                moves += 1
        except ForfeitError as fault:
            at_fault = sides[seat]
            who = f"{at_fault.title()} ({match.label(at_fault)}) in seat {seat}"
            forfeit = printable(f"game {number + 1}, move {moves + 1}: {who} {fault}")
        self._dismiss([at_fault] if match.reuse_bots else sides)

        verdict, reason = self._judge(game, sides, at_fault)
        names = [
            f"{match.label(side)[:100]} ({side[0].upper()}{seat})"
            for seat, side in enumerate(sides)
        ]
        return Scoresheet(
            Outcome(
                number=number + 1, verdict=verdict, reason=reason, moves=moves, forfeit=forfeit
            ),
            at_fault,
            game.record(names) if self._keep_records else None,
            times,
        )

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._dismiss(self._match.entrants)

    def _seat(self, number: int, sides: list[Side], seat: int) -> Bot:
        match, side = self._match, sides[seat]
        entrant, seed = match.entrants[side], match.bot_seed(number, seat)
        if isinstance(entrant, str):
            return match.book.bots.make(entrant, seed)
        if not isinstance(entrant, Command):
            try:
                return entrant(seed)
            except Exception as error:
                raise _crash(error) from None
        # Even when reused, a program has one seat a game, or it would see its partners' hands.
        key = side, sides[:seat].count(side)
        with self._lock:
            if self._closed:
                raise SystemExit
            if key not in self._programs:
                self._programs[key] = Program(entrant, seed, match.move_time)
            return self._programs[key]

    def _dismiss(self, sides: Collection[Side | None]) -> None:
        with self._lock:
            leaving = [key for key in self._programs if key[0] in sides]
            dismiss([self._programs[key] for key in leaving])
            for key in leaving:
                del self._programs[key]

    def _judge(self, game: Game, sides: list[Side], at_fault: Side | None) -> tuple[Verdict, str]:
        if at_fault:
            return "win" if at_fault == "b" else "loss", "forfeit"
        if not game.over:
            return "draw", "unfinished"
        book = self._match.book
        winners, summary = book.winners(game), book.summary(game)
        reason = summary.get("reason") if isinstance(summary, dict) else None
        if not winners:
            return "draw", reason or "draw"
        return "win" if sides.index("a") in winners else "loss", reason or "win"


def _ask(bot: Bot, view: object, times: Counter[int]) -> Any:
    starting = isinstance(bot, Program) and not bot.answered
    start = perf_counter_ns()
    move = _guarded(lambda it: bot.choose(it), view)  # it may not even have that method
    if not starting:
        times[bucket(perf_counter_ns() - start)] += 1
    return move


def _offer(bot: Bot, game: Game, seat: int) -> Any:
    """Its move out of turn, if it makes such moves and has one."""
    interject = getattr(bot, "interject", None)
    return interject and _guarded(interject, game.view(seat))


def _guarded(think: Callable[[object], object], view: object) -> Any:
    try:
        return think(view)
    except ForfeitError:
        raise
    except Exception as error:
        raise _crash(error) from None


def _settle(
    book: AnyRulebook, game: Game, bot: Bot, seat: int, move: object, chance: Random
) -> object:
    try:
        if isinstance(move, dict) or isinstance(bot, Program):
            move = book.read_move(move)
        settled: Any = book.settle(game, move, chance)
        if settled.seat != seat:
            raise IllegalMoveError(f"it cannot move for seat {settled.seat}")
        return settled
    except IllegalMoveError as error:
        raise ForfeitError(f"made an illegal move: {error}") from None
    except (MalformedError, TypeError, AttributeError) as error:  # a class can put anything in one
        raise ForfeitError(f"gave a malformed move: {error}") from None


def _crash(error: Exception) -> ForfeitError:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return ForfeitError(
        f"raised {type(error).__name__} at {Path(place.filename).name}:{place.lineno}: "
        f"{str(error)[:300]}"
    )
